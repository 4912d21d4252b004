import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { describeProblem, InputError } from "../../src/common/errors.js";
import { readSource } from "../../src/experiment/read/experiment.js";
import { parseSource } from "../../src/experiment/source/parse.js";

export const RIFLE = { range: 24, type: "Rapid Fire 1", strength: 4 };
export const TROOPER = { pointsPerModel: 9, bs: "3+", toughness: 3, wounds: 1, save: "4+" };

/** A small experiment. Weapons and units are added to its own; any other key replaces its own. */
export const sample = ({ weapons, units, ...rest } = {}) => ({
  system: "wh40k-9e",
  weapons: {
    Rifle: RIFLE,
    "Fusion gun": { range: 12, type: "Assault 1", strength: 8, ap: -4, damage: "D6", points: 10 },
    ...weapons,
  },
  units: {
    Trooper: TROOPER,
    Squad: { ...TROOPER, models: 10, weapons: { Rifle: 9, "Fusion gun": 1 } },
    Walker: { points: 140, toughness: 7, wounds: 8, save: "3+" },
    ...units,
  },
  ...rest,
});

export const readYaml = (text, options) => readSource(parseSource(text, "army.yaml"), options);

export const names = (list) => list.map(({ name }) => name);

export const carried = ({ parts }) =>
  parts.flatMap(({ weapons }) => weapons.map(({ weapon, copies }) => `${copies} ${weapon.name}`));

export const warningsOf = ({ warnings }) => warnings.map(describeProblem).join("\n");

/** The problems that `read` is refused with, as they are printed. */
export function problemsOf(read) {
  try {
    read();
  } catch (error) {
    if (error instanceof InputError) return error.problems.map(describeProblem);
    throw error;
  }
  return expect.fail("The input was accepted.");
}

/** `read` is refused with one problem for each pattern, and no others. */
export function expectProblems(read, ...patterns) {
  expect(problemsOf(read)).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
}

/** A folder with these files in it, which is removed when the test ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "pointsmith-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
