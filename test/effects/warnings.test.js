import { expect, test } from "vitest";
import { describeProblem } from "../../src/common/errors.js";
import { readExperiment } from "../../src/index.js";
import { army } from "./support.js";

const warningsOf = (Rule, more) =>
  readExperiment(army({ effects: { Rule }, ...more })).warnings.map(describeProblem);
const when = (condition) => ({ when: condition, add: { "weapon.attacks": 1 } });

test("a keyword that is nearly one of the file's is warned of", () => {
  expect(warningsOf(when("not has(target, Vehicel)"))).toEqual([
    'effects > Rule > when: no unit here has "Vehicel". Did you mean "Vehicle"?',
  ]);
  expect(warningsOf([when("true"), when("has(attacker, Charcter)")])).toEqual([
    'effects > Rule > item 2 > when: no unit here has "Charcter". Did you mean "Character"?',
  ]);
});

test.each(["has(target, vehicle)", "has(target, Monster)", "has(weapon, Melta 3)", "has(target, Vehicles)"])(
  "%s is not",
  (condition) => {
    const weapons = { Gun: { range: 12, attacks: 1, skill: 4, strength: 8, abilities: ["Melta 2"] } };
    const units = { Squad: { options: { Convoy: { add: { keywords: ["Vehicles"] } } } } };
    expect(warningsOf(when(condition), { weapons, units })).toEqual([]);
  },
);

test("an effect that improves its owner's target is warned of, unless it states its role", () => {
  const improve = { "target.feelNoPain": 5 };
  expect(warningsOf({ improve })).toEqual([expect.stringMatching(/target.feelNoPain: .*"while: attacked"/)]);
  for (const role of ["attacking", "attacked"]) expect(warningsOf({ while: role, improve })).toEqual([]);
});
