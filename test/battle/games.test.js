import { describe, expect, test } from "vitest";
import { CHARGING, IN_COVER, MELEE, MOVED, UNSEEN } from "../../src/analysis/battle/kernel/stances.js";
import { BattleTurns } from "../../src/analysis/battle/play/battle-turns.js";
import { UnitTypes } from "../../src/analysis/battle/play/unit-types.js";
import { scenariosOf } from "../../src/experiment/model/battle.js";
import { battle, readExperiment, replayBattle } from "../../src/index.js";
import { BUILT_IN_SYSTEMS } from "../../src/systems/built-in.js";
import { meanDamage } from "./means.js";

const read = (json, options) =>
  readExperiment({ armies: { A: ["A"], B: ["B"] }, ...json }, { defaultSituations: "mix", ...options });

/** Unit A as a battle sees it, and its mean damage to unit B. */
function inBattle(experiment, attacker = "A", farthest = 60) {
  const types = new UnitTypes(new BattleTurns(experiment, scenariosOf(experiment)[0].situation, farthest));
  const [a, b] = [attacker, "B"].map((name) => types.of(experiment.units.get(name)));
  return {
    ...a.unhurt,
    at: (stance, distance = 0) => Number(meanDamage(types, a, b, stance, distance).toFixed(9)),
  };
}

const nine = (value) => Number(value.toFixed(9));

const attacksOfA = async (experiment, seed = 1) =>
  (await replayBattle(experiment, "A", "B", { seed })).events.filter(
    ({ kind, unit }) => kind === "attack" && unit === 0,
  );

test.each([
  [
    "wh40k-9e",
    { width: 60, gap: 24, rounds: 5, run: 3.5, charge: 7, shootAndCharge: true, strikeBack: true },
  ],
  [
    "wh40k-11e",
    { objectives: 3, hold: 4, objectiveShare: 0.5, cover: 0.5, sight: 0.6, turns: "units", morale: "shaken" },
  ],
  [
    "warpath-2",
    { width: 72, rounds: 6, run: "move", charge: "move", shootAndCharge: false, strikeBack: false },
  ],
  ["warzone-1", { width: 48, rounds: 6, run: "move", charge: 1, shootAndCharge: false, strikeBack: false }],
  [
    "halo-tactics",
    { width: 48, rounds: 6, run: 6, charge: 1, budget: 400, shootAndCharge: false, strikeBack: false },
  ],
  [
    "confrontation-3",
    { width: 120, gap: 50, hold: 10, rounds: 6, run: "move", charge: "move", strikeBack: true },
  ],
])("%s has its own table", (id, settings) => {
  const system = BUILT_IN_SYSTEMS.find((each) => each.id === id);
  expect(scenariosOf({ system, battle: null })[0]).toMatchObject(settings);
});

describe("40k", () => {
  const tenth = (abilities, more = {}) =>
    read({
      system: "wh40k-10e",
      weapons: { Gun: { range: 24, attacks: 1, skill: "4+", strength: 4, abilities, ...more } },
      units: {
        A: { points: 10, toughness: 4, wounds: 1, save: "4+", weapons: ["Gun"], moraleTest: "7+" },
        B: { points: 10, toughness: 4, wounds: 20, save: "4+", move: 0 },
      },
      battle: { width: 0, objectives: 0, sight: 1 },
    });

  test("moving costs Heavy its bonus, and cover helps the save", () => {
    // To hit, to wound on 4+, and to fail a save of 4+ or 3+.
    const { at } = inBattle(tenth(["Heavy"]));
    expect([at(0, 24), at(MOVED, 24), at(IN_COVER, 24), at(0, 25)]).toEqual(
      [(4 / 6) * 0.25, 0.125, (4 / 6) * 0.5 * (2 / 6), 0].map(nine),
    );
  });

  test("only Indirect Fire shoots at what it does not see, at -1 and with cover", () => {
    expect(inBattle(tenth([])).at(UNSEEN, 12)).toBe(0);
    expect(inBattle(tenth(["Indirect Fire"])).at(UNSEEN, 12)).toBe(nine((2 / 6) * 0.5 * (2 / 6)));
  });

  test("a charge gives Lance its bonus", () => {
    const { at } = inBattle(tenth(["Lance"], { range: "melee" }));
    expect([at(MELEE), at(CHARGING)]).toEqual([0.125, 0.5 * (4 / 6) * 0.5].map(nine));
  });

  test("a morale test of 7+ is on 2D6", () => {
    expect(inBattle(tenth([])).morale).toBeCloseTo(21 / 36, 12);
  });

  test("a One Shot weapon is spent for the whole battle", async () => {
    const { units } = await battle(tenth(["One Shot", "Torrent"], { strength: 8, ap: -4 }), "A", "B", {
      trials: 2000,
    });
    // One wound on 2+, of the 20 that 10 points buy. Five rounds of it would give five times as much.
    expect(Math.abs(units[0].destroyed - (5 / 6) * 0.5)).toBeLessThan(0.025);
  });
});

test("Warpath: cover is soft, Reload needs a halt, and a run or a charge is a second move", async () => {
  const warpath = (weapons, table) =>
    read({
      system: "warpath-2",
      weapons: { Gun: { range: 24, abilities: ["Reload"] } },
      units: {
        A: { points: 10, hit: "3+", defence: "4+", move: 5, weapons },
        B: { points: 10, hit: "4+", attacks: 0, defence: "4+", tough: 9, move: 0 },
      },
      battle: { width: 0, objectives: 0, ...table },
    });
  const { at } = inBattle(warpath(["Gun"]));
  expect([at(0, 12), at(IN_COVER, 12), at(MOVED, 12)]).toEqual([(4 / 6) * 0.5, 0.25, 0].map(nine));
  // It runs 10 in the first round, and can charge 10 in the second.
  expect(await attacksOfA(warpath([], { gap: 20, rounds: 2 }))).toHaveLength(1);
  expect(await attacksOfA(warpath([], { gap: 21, rounds: 2 }))).toHaveLength(0);
});

describe("Warzone", () => {
  const warzone = (a = {}, table = {}, units = {}) =>
    read({
      system: "warzone-1",
      rules: { chargeBonus: 4 },
      weapons: { Gun: { closeRange: 24, maxRange: 24, damage: 14 }, Blade: { kind: "melee", damage: 14 } },
      units: {
        A: { points: 10, cc: 10, mw: 10, ld: 13, armour: 24, weapons: ["Gun", "Blade"], ...a },
        B: { points: 10, ld: 13, armour: 24, wounds: 9, move: 0 },
        ...units,
      },
      battle: table,
    });

  test("a unit that moves or charges has one action fewer", () => {
    // Each action hits on 10 of 20 and is saved on 10. The first of a charge hits on 14, and is saved on 6.
    const { at } = inBattle(warzone());
    expect([at(0, 12), at(MOVED, 12), at(MELEE), at(CHARGING)]).toEqual(
      [0.75, 0.5, 0.75, 0.7 * 0.7 + 0.25].map(nine),
    );
  });

  test("a run spends every action, and night halves a move", () => {
    expect(inBattle(warzone())).toMatchObject({ move: 3, runningMove: 9 });
    expect(inBattle(warzone({ move: 4, actions: 4 }, { situation: { night: true } }))).toMatchObject({
      move: 2,
      runningMove: 8,
    });
  });

  test("morale is the ld check, unless the unit is Immune to Panic or has its own test", () => {
    expect(inBattle(warzone()).morale).toBeCloseTo(13 / 20, 12);
    expect(inBattle(warzone({}, { situation: { night: true } })).morale).toBeCloseTo(10 / 20, 12);
    expect(inBattle(warzone({ abilities: ["Immune to Panic"] })).morale).toBe(1);
    expect(inBattle(warzone({ moraleTest: "25%" })).morale).toBe(0.25);
  });
});

describe("Halo Tactics", () => {
  const halo = (move, weapons = ["Gun"], table = {}) =>
    read({
      system: "halo-tactics",
      weapons: { Gun: { range: 24 }, Grenade: { range: 8, damage: 4, abilities: ["Grenade"] } },
      units: {
        A: { points: 10, attack: 8, defence: 14, damage: 1, health: 4, move, weapons },
        B: { points: 10, attack: 0, defence: 15, damage: 0, health: 50, move: 0 },
      },
      battle: table,
    });

  test("a unit that moves has moved its whole move", () => {
    // 2D6 + 8 reaches 15 on 7 or more, in cover on 8, and after more than 4 inches on 10.
    // A double 6 does 1 more damage, which adds 1 in 36.
    const [slow, quick] = [inBattle(halo(4)), inBattle(halo(5))];
    expect([slow.at(MOVED, 12), slow.at(IN_COVER, 12), quick.at(MOVED, 12)]).toEqual(
      [22 / 36, 16 / 36, 7 / 36].map(nine),
    );
  });

  test("a grenade is thrown once, when its unit comes into range", async () => {
    const experiment = halo(4, ["Grenade", "Gun"], { width: 0, gap: 12, objectives: 0, sight: 1, cover: 0 });
    const thrown = [];
    for (let seed = 1; seed <= 10; seed++)
      thrown.push((await attacksOfA(experiment, seed)).filter(({ damage }) => damage >= 4).length);
    expect(Math.max(...thrown)).toBe(1);
  });
});

test("Confrontation: moving and cover each make a shot harder, as the situation's fields do", () => {
  const experiment = read({
    system: "confrontation-3",
    weapons: { Bow: { strength: 6, range: "20/40/60" } },
    units: { A: { points: 10, aim: 0, resilience: 4, weapons: ["Bow"] }, B: { points: 10, resilience: 4 } },
  });
  const { at, move, runningMove } = inBattle(experiment, "A", 130);
  // A D6 must reach 4, 5 and 6. What a hit then does is the same each time.
  expect(
    [at(MOVED, 20) / at(0, 20), at(MOVED + IN_COVER, 20) / at(0, 20)].map((ratio) => ratio.toFixed(6)),
  ).toEqual(["0.666667", "0.333333"]);
  // Neither has the fields for melee, and that is no error.
  expect([move, runningMove, at(MELEE)]).toEqual([10, 20, 0]);
});

describe("a custom game", () => {
  const custom = (damage, a = {}, more = {}) =>
    read({
      system: "custom",
      rules: { health: "target.hp", damage },
      weapons: { Any: {} },
      units: { A: { points: 10, hp: 1, weapons: ["Any"], ...a }, B: { points: 10, hp: 99, ...a } },
      battle: {},
      ...more,
    });

  test("has cover, moved and charged set to 1, and the table's own fields", () => {
    const damage = "1 + situation.cover + 2 * situation.moved + 4 * situation.charged + situation.fog";
    const { at } = inBattle(custom(damage, {}, { battle: { situation: { fog: 8 } } }));
    expect([at(0, 5), at(IN_COVER, 5), at(MOVED, 5), at(MELEE), at(CHARGING)]).toEqual([9, 10, 11, 9, 13]);
  });

  test("that reads a move of its own keeps it, and moves by it", () => {
    const { at, move } = inBattle(custom("attacker.move", { move: 9 }));
    expect([at(0, 5), move]).toEqual([9, 9]);
  });
});

// A game's `rangeLimits` only saves time, so leaving them out must change nothing.
test.each(BUILT_IN_SYSTEMS)("$id declares every distance at which a shot changes", (system) => {
  const { units, weapons } = system.armoury;
  const carrier = Object.keys(units).find((name) => !/Marine \(|Elite$/.test(name));
  const bearers = Object.keys(weapons).map((name) => [
    `With ${name}`,
    { like: carrier, models: 1, weapons: [name], ...(system.id === "warzone-1" && { vision: "floodlight" }) },
  ]);
  const json = {
    system: system.id,
    armoury: true,
    units: {
      ...Object.fromEntries(bearers),
      B: { like: carrier, models: 1, ...(system.id === "warzone-1" && { abilities: ["Fear"] }) },
    },
    armies: {},
    battle: system.id === "warzone-1" ? { situation: { night: true } } : {},
  };
  const [declared, plain] = [system, { ...system, battle: { ...system.battle, rangeLimits: undefined } }].map(
    (each) => {
      const experiment = read(json, { system: each });
      return bearers.map(([name]) => {
        const { at } = inBattle(experiment, name, 50);
        return Array.from({ length: 50 }, (_, distance) => at(0, distance + 1));
      });
    },
  );
  expect(declared).toEqual(plain);
  expect(new Set(plain.flat()).size).toBeGreaterThan(3);
});
