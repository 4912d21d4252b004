import { expect, test } from "vitest";
import { readExperiment } from "../../src/experiment/read/experiment.js";
import { situationLines, situationName } from "../../src/report/situations.js";
import { plain } from "./examples.js";

test("each situation is said once, with what differs from the defaults", () => {
  const { system, situations } = readExperiment({
    ...plain,
    units: { ...plain.units, Trooper: { ...plain.units.Trooper, ws: "4+", strength: 3, attacks: 1 } },
    effects: { Smoke: { add: { "weapon.hitModifier": -1 } } },
    situations: {
      Open: { distance: [6, 12, 18] },
      Ruins: { distance: 1, building: true, rounds: 2, hitModifier: -1, effects: ["Smoke"] },
      Melee: { phase: "melee", distance: 30 },
    },
  });
  expect(situationLines(system, situations)).toEqual([
    "Open: shooting at 6, 12 or 18 inches",
    "Ruins: shooting at 1 inch, 2 rounds, hit modifier -1, target in a building, with Smoke",
    "Melee",
  ]);
});

test("the situation of a file that has none is called by what it is", () => {
  const sweep = { weapon: "Rifle", field: "strength", values: [3, 4] };
  const experiment = readExperiment({ ...plain, situations: undefined, sweep });
  expect(experiment.situations.map(({ name }) => situationName(experiment, name))).toEqual([
    "Shooting at 12 inches, Rifle strength 3",
    "Shooting at 12 inches, Rifle strength 4",
  ]);
  expect(situationLines(experiment.system, experiment.situations)).toEqual(["Shooting at 12 inches"]);
});
