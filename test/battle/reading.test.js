import { expect, test } from "vitest";
import { readExperiment } from "../../src/index.js";

const file = (more, squad = {}) => ({
  system: "wh40k-10e",
  armoury: true,
  effects: { Smoke: { while: "attacked", set: { "situation.cover": true } } },
  units: {
    Squad: {
      like: "Line squad",
      move: '7"',
      OC: 2,
      options: { Packs: { points: 10, add: { move: 5 } } },
      ...squad,
    },
    Captain: { like: "Trooper", leads: ["Squad"] },
  },
  ...more,
});

test("an army may be a map, a list or a line of text", () => {
  const { armies } = readExperiment(
    file({
      armies: {
        Map: { Squad: 2, Walker: 1 },
        List: ["2x Squad", "Walker"],
        Text: "2 Squad, Walker",
        Mixed: [{ unit: "Squad", count: 2 }, { Walker: 1 }],
      },
    }),
  );
  for (const army of armies.values())
    expect(army.map(({ name, count }) => `${count} ${name}`)).toEqual(["2 Squad", "1 Walker"]);
});

test("a move may be typed as an aircraft's card has it", () => {
  expect(readExperiment(file({}, { move: '20+"' })).data.units.Squad.move).toBe(20);
});

test("an option can change a move", () => {
  const { roster } = readExperiment(file());
  expect(roster.unit({ unit: "Squad", with: [{ name: "Packs" }] }).parts[0].inBattle).toMatchObject({
    move: 12,
    control: 2,
  });
});

test("scenarios share the settings beside them, and all of it reads back", () => {
  const experiment = readExperiment(
    file(
      {
        armies: { Spear: [{ unit: "Squad", with: ["Packs"], ledBy: "Captain", count: 2, name: "Vanguard" }] },
        battle: {
          budget: 500,
          situation: { hitModifier: -1 },
          Cover: { cover: "90%", weight: 3, situation: { effects: ["Smoke"] } },
          Open: { run: "move" },
        },
      },
      { faction: "League", limit: 2, moraleTest: "7+" },
    ),
  );
  expect(experiment.battle).toMatchObject([
    {
      name: "Cover",
      weight: 0.75,
      budget: 500,
      cover: 0.9,
      situation: { profile: { hitModifier: -1 }, effects: [{ name: "Smoke" }] },
    },
    { name: "Open", weight: 0.25, budget: 500, cover: 0.5, run: "move" },
  ]);
  const again = readExperiment(experiment.data);
  expect(again.data).toEqual(experiment.data);
  expect([again.battle, again.armies]).toEqual([experiment.battle, experiment.armies]);
  expect(again.data.units.Squad).toMatchObject({
    faction: "League",
    move: 7,
    control: 2,
    limit: 2,
    moraleTest: "2D6 >= 7",
  });
});

test("a bare `battle` asks for the game's own table, and a file without one is written without one", () => {
  for (const battle of [null, {}, true]) {
    const experiment = readExperiment(file({ battle }));
    expect(readExperiment(experiment.data).battle).toMatchObject([{ width: 60 }]);
  }
  expect(readExperiment(file()).data).not.toHaveProperty("battle");
});

test.each([
  [{ armies: { Spear: { Sqaud: 1 } } }, {}, /armies > Spear > Sqaud: .*Did you mean "Squad"/],
  [{ armies: { Spear: [] } }, {}, /armies > Spear: an army needs at least one unit/],
  [{ armies: { Spear: { Squad: 150, Walker: 51 } } }, {}, /201 units. The limit is 200/],
  [{ armies: { Spear: [{ unit: "Walker", ledBy: "Captain" }] } }, {}, /"Captain" cannot lead "Walker"/],
  [
    { armies: { Spear: [{ unit: "Squad", with: ["2x Packs"] }] } },
    {},
    /armies > Spear.*may be bought only once/,
  ],
  [{ battle: { widht: 40 } }, {}, /battle > widht: .*Did you mean "width"/],
  [{ battle: { sight: 60 } }, {}, /battle > sight: found 60, expected a share/],
  [{ battle: { gap: 5000 } }, {}, /The limit is 1000/],
  [{ battle: { budget: 0 } }, {}, /points above 0/],
  [{ battle: { situation: { distance: 6 } } }, {}, /a battle works out the "distance"/],
  [{ battle: { Open: { weight: 0 } } }, {}, /every weight is 0/],
  [{ battle: "big" }, {}, /expected a map of settings/],
  [{}, { moraleTest: "2D6" }, /Say what passes/],
  [{}, { moraleTest: 7 }, /moraleTest: found 7, expected the chance to pass/],
])("bad input is refused at its place: %j %j", (more, squad, message) => {
  expect(() => readExperiment(file(more, squad))).toThrow(message);
});

test("a morale test of 4+ needs dice that the game settles", () => {
  const custom = (rolls) => ({
    system: "custom",
    rules: { steps: rolls.map((roll, index) => ({ name: `step ${index}`, roll, passes: "roll >= 3" })) },
    units: { Squad: { moraleTest: "4+" } },
  });
  expect(readExperiment(custom(["D10", "1d10"])).data.units.Squad.moraleTest).toBe("D10 >= 4");
  expect(() => readExperiment(custom(["D10", "D6"]))).toThrow(/Name the dice, as in "D6 >= 4"/);
});

test.each([
  ["Leage", ['no other unit is of the faction "Leage". Did you mean "League"?']],
  ["League.", ['no other unit is of the faction "League.". Did you mean "League"?']],
  ["league ", []],
  ["Brood", []],
])(
  "beside two units of the League, a third of %j gets a warning only if that looks like a slip",
  (third, messages) => {
    const of = (faction) => ({ like: "Line squad", faction });
    const { warnings } = readExperiment(file({ units: { A: of("League"), B: of("League"), C: of(third) } }));
    expect(warnings.map(({ message }) => message)).toEqual(messages);
  },
);
