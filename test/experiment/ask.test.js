import { describe, expect, it } from "vitest";
import { readExperiment } from "../../src/experiment/read/experiment.js";
import { withMix } from "../../src/experiment/read/with-mix.js";

const body = { models: 5, points: 50, toughness: 4, wounds: 1, save: "4+" };
const gun = { range: 24, attacks: 1, skill: "3+", strength: 4 };
const FILE = {
  system: "wh40k-10e",
  effects: { Aim: { add: { "weapon.hitModifier": 1 } } },
  weapons: { Rifle: gun, Lance: { ...gun, points: 10 }, Mortar: gun, Blade: { ...gun, range: "melee" } },
  units: {
    Squad: { ...body, faction: "Red", weapons: ["Rifle"], options: { Lance: { take: "Lance" } } },
    Mortar: { ...body, faction: "Blue", weapons: ["Mortar"] },
    Captain: { ...body, models: 1, weapons: ["Rifle"], leads: ["Squad"] },
    Brawlers: { ...body, weapons: ["Blade"] },
    Wall: body,
  },
  armies: { Red: ["Squad"], Blue: ["Mortar"], Mixed: ["Squad", "Mortar"] },
  situations: { Open: { distance: [6, 12] }, Ruins: { cover: true } },
  sweep: { weapon: "Rifle", field: "strength", values: [3, 4] },
};

const read = (ask, more = {}, options = {}) => readExperiment({ ...FILE, ask, ...more }, options);

describe("ask", () => {
  it.each([
    [{ worth: "rifle" }, { worth: { weapons: ["Rifle"] } }],
    [
      { worth: ["Lance", "Captain", "Aim"] },
      { worth: { options: ["Lance"], leaders: ["Captain"], effects: ["Aim"] } },
    ],
    [
      { worth: { weapon: "Mortar" }, "instead of": "rifle" },
      { worth: { weapons: ["Mortar"] }, insteadOf: "Rifle" },
    ],
    [{ worth: "Units" }, { worth: "units" }],
    [{ better: ["Squad", "Mortar"] }, { better: { attackers: ["Squad", "Mortar"] } }],
    [{ better: ["Squad", "Wall"] }, { better: { attackers: ["Squad", "Wall"] } }],
    [{ better: { targets: ["Squad", "Wall"] } }, { better: { targets: ["Squad", "Wall"] } }],
    [
      { better: ["open", "Ruins"], by: "Kills" },
      { better: { situations: ["Open", "Ruins"] }, by: "kills" },
    ],
    [{ better: ["Red", "Mixed"] }, { better: { armies: ["Red", "Mixed"] } }],
    [{ better: "factions" }, { better: "factions" }],
    [
      { sweep: "Open", target: "Wall" },
      { sweep: "distance", against: ["Wall"] },
    ],
    [
      { sweep: "strength", situation: "Ruins" },
      { sweep: "Rifle strength", situation: ["Ruins"] },
    ],
  ])("reads %j, and reads its own data again", (ask, written) => {
    const { data } = read(ask);
    expect(data.ask).toEqual([written]);
    expect(readExperiment(data).data).toEqual(data);
  });

  it.each([
    [{ worth: "Lanse" }, /ask > worth: .*Did you mean "Lance"/],
    [{ worth: "Mortar" }, /"Mortar" is a weapon and a unit. Say which/],
    [{ better: ["Red", "Blue"] }, /names of armies and factions. Say which/],
    [{ better: ["Squad", "Ruins"] }, /"Squad" is an attacker and "Ruins" is a situation/],
    [{ better: ["Rifle", "Lance"] }, /eachWeapon/],
    [{ better: "Squad" }, /at least two/],
    [{ sweep: "distanse" }, /Did you mean "distance"/],
    [{ worth: "Rifle", by: "luck" }, /ask > by: .*kills/],
    [{ worth: "Rifle", sweep: "distance" }, /two questions/],
    [{ better: "targets", insteadOf: "Wall" }, /only with "worth"/],
    [[{ worth: "Rifle" }, { against: "Wall" }], /ask > item 2: ask one of/],
    ["Is it worth it?", /goes under "title"/],
  ])("refuses %j", (ask, message) => {
    expect(() => read(ask)).toThrow(message);
  });

  it("changes nothing else in the experiment's data", () => {
    const { ask: _, ...rest } = read({ worth: "weapons" }).data;
    expect(rest).toEqual(read(undefined).data);
  });

  it("may name what one command leaves out", () => {
    expect(read({ better: ["Squad", "Mortar"] }, {}, { only: ["attacker=Squad"] }).ask).toHaveLength(1);
    for (const situation of ["Default", "Melee", "Default, Rifle strength 3"]) {
      const experiment = read({ better: ["Squad", "Brawlers"], situation }, { situations: undefined });
      expect(withMix(experiment).data.ask).toEqual(experiment.data.ask);
    }
  });
});
