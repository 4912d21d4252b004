import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { median } from "simple-statistics";
import { expect, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { fitCostFormula } from "../../src/index.js";
import { folderWith, pointsmith } from "../support/command.js";
import { GAME, pasted, read } from "./support.js";

const QUICK = { variants: 20, trials: 150, workers: 1 };
const only = (...names) => Object.fromEntries(names.map((name) => [name, GAME.units[name]]));

test("the command reports a formula whose prices a file then gets, whatever the workers", async () => {
  const NAME = "=<b>Riders";
  const { Riders, ...others } = GAME.units;
  const game = { ...GAME, trials: 150, units: { ...others, [NAME]: Riders } };
  const folder = folderWith({ "game.json": game });
  const words = "formula game.json --variants 20 --trials 150 --workers 2".split(" ");
  const { stdout } = await pointsmith(folder, ...words);
  const file = (name) => readFileSync(join(folder, "reports", "game-formula", name), "utf8");
  const results = JSON.parse(file("results.json"));
  expect(JSON.stringify(await fitCostFormula(read(game), QUICK))).toBe(file("results.json").trim());

  for (const costFormula of [results.costFormula, parseYaml(file("cost-formula.yaml")).costFormula]) {
    const { roster } = pasted(game, costFormula);
    expect(results.units.map(({ name }) => roster.unit({ unit: name }).points)).toEqual(
      results.units.map(({ formula }) => formula),
    );
  }
  const misses = results.units.map(({ unseen, battles }) => Math.abs(unseen / battles.mean - 1));
  expect(results.unseen.units).toEqual({ count: 6, median: median(misses), worst: Math.max(...misses) });
  for (const { formula, battles } of results.breakers)
    expect(formula < battles.low || formula > battles.high).toBe(true);

  expect(stdout).toMatch(/^Points = /m);
  expect(stdout).toMatch(/^Assumed: .*3 rounds/m);
  expect(file("index.html")).toContain("A worked example: Riflemen");
  expect(file("index.html")).not.toContain(NAME);
  expect(parse(file("units.csv"), { columns: true }).at(-1)).toMatchObject({
    name: `'${NAME}`,
    formula: `${results.units.at(-1).formula}`,
  });
});

test("two units are refused", async () => {
  await expect(fitCostFormula(read({ ...GAME, units: only("Gun", "Riders") }))).rejects.toThrow(
    /only 2 units.*at least 3/,
  );
});

test("with few units, no error is claimed", async () => {
  const results = await fitCostFormula(read({ ...GAME, units: only("Riflemen", "Gun", "Riders") }), QUICK);
  expect(results.costFormula).not.toBeNull();
  expect(results).toMatchObject({
    unseen: null,
    warnings: expect.arrayContaining([expect.stringMatching(/^Nothing is known/)]),
  });
  expect(results.units.map(({ error }) => error)).toEqual([null, null, null]);
});

test.each([
  [
    "a stalemate",
    { units: only("Riflemen", "Gun", "Riders"), battle: { rounds: 1, gap: 500, objectives: 0 } },
    /stalemate/,
  ],
  [
    "units that are all alike",
    {
      weapons: { Cannon: GAME.weapons.Cannon },
      units: { A: GAME.units.Gun, B: GAME.units.Gun, C: GAME.units.Gun },
    },
    /differ in too little/,
  ],
])("%s: no formula, and the reason", async (_, changes, reason) => {
  const results = await fitCostFormula(read({ ...GAME, ...changes }), QUICK);
  expect(results).toMatchObject({
    costFormula: null,
    unseen: null,
    warnings: [expect.stringMatching(reason)],
  });
});

test("with more units than are priced together, all get a price, and the pin sets the scale", async () => {
  const kinds = Object.values(GAME.units);
  const units = Object.fromEntries(
    Array.from({ length: 42 }, (_, place) => [
      `Unit ${place}`,
      { ...kinds[place % kinds.length], move: 3 + Math.floor(place / kinds.length) },
    ]),
  );
  // An even spread of 40 passes over this one.
  units["Unit 10"].points = 400;
  const game = { ...GAME, units, pin: ["Unit 10"], battle: { rounds: 3 } };
  const results = await fitCostFormula(read(game), { ...QUICK, trials: 30 });
  expect(results.units.filter(({ battles }) => !battles)).toEqual([]);
  expect(results.units[10].battles.mean).toBeCloseTo(400);
  expect(results.variants).toHaveLength(20);
});
