import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkExperiment, readExperiment } from "../../src/index.js";
import { game, harmless, read, squad } from "../lists/rosters.js";
import { folderWith, pointsmith } from "../support/command.js";

const FACTIONS = { factions: { min: "45%", max: "55%" } };
const BEST_LIST = { bestList: { max: "65%" } };
const BATTLE = { budget: 200, rounds: 2 };

/** Two factions of one unit, which is the same but for its price. */
const rivals = (points, expectations) =>
  game(
    { Reds: squad("Red", { points, limit: 4 }), Blues: squad("Blue") },
    { battle: BATTLE, expect: expectations },
  );

const check = (json, trials = 3000) => checkExperiment(read(json), { trials, workers: 1 });

test("mirrored factions hold, with no doubt", async () => {
  const { passed, doubts, expectations, assumptions } = await check(rivals(100, [FACTIONS, BEST_LIST]));
  expect([passed, doubts]).toEqual([true, []]);
  expect(expectations.map(({ text, checked }) => [text, checked])).toEqual([
    ["Each faction wins from 45% to 55%", 2],
    ["Each faction's best list wins at most 65%", 2],
  ]);
  expect(assumptions.join()).toContain("one fixed policy");
});

test("a faction at half its price fails both, and the command says where", async () => {
  const folder = folderWith({ "game.json": rivals(50, [FACTIONS, BEST_LIST]) });
  const { status, stdout } = await pointsmith(
    folder,
    "check",
    "game.json",
    "--trials",
    "1000",
    "--workers",
    "1",
  );
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /game.json:1: Red wins [\d.]+% against the other factions, expected from 45% to 55%/,
  );
  expect(stdout).toMatch(/The best list of Red at 200 points \(4x Reds\) wins [\d.]+% against random lists/);
  const file = (name) => readFileSync(join(folder, "reports", "game-check", name), "utf8");
  const { failures } = JSON.parse(file("check.json"));
  expect(failures.map(({ kind, faction }) => `${kind} ${faction}`).sort()).toEqual([
    "bestList Red",
    "factions Blue",
    "factions Red",
  ]);
  // Half its battles are against itself, and it wins at most all of the others.
  expect(failures.at(-1).winRate.low).toBeLessThan(0.5 * 0.5 + 0.5);
  expect(file("win-rates.csv").trim().split("\n")).toHaveLength(1 + 4);
  expect(file("index.html")).toContain("does each faction win from 45% to 55%?");
});

test("too few battles to tell are said to be", async () => {
  // The interval of 40 battles is about 30 points wide, so near a half it takes in a bound.
  const { doubts, failures } = await check(rivals(100, [FACTIONS]), 40);
  const findings = [...doubts, ...failures];
  expect(findings.map(({ uncertain }) => uncertain)).toEqual([true, true]);
  expect(findings[0].message).toContain("takes in the bound");
});

test("a stalemate fails, though every battle is even", async () => {
  const { failures } = await check(harmless({ expect: [{ ...FACTIONS, ...BEST_LIST }] }), 100);
  expect(failures).toMatchObject(
    Array(4).fill({ winRate: null, message: expect.stringContaining("stalemate") }),
  );
});

test("one faction has no rival to be even with", async () => {
  const { failures } = await check(game({ Reds: squad("Red") }, { expect: [FACTIONS] }));
  expect(failures).toMatchObject([{ kind: "empty", message: expect.stringContaining("two factions") }]);
});

test("a unit that the battles left out is a doubt", async () => {
  const json = rivals(100, [FACTIONS]);
  json.units.New = squad("Red", { points: undefined });
  expect((await check(json)).doubts).toMatchObject([{ message: expect.stringContaining("no price: New") }]);
});

test("they are stored as they were read", () => {
  const { data } = readExperiment(rivals(100, [FACTIONS, { "best list": { "at most": 0.65 } }]));
  expect(data.expect).toEqual([{ factions: { min: 0.45, max: 0.55 } }, { bestList: { max: 0.65 } }]);
});

test.each([
  [{ factions: { min: 45, max: 55 } }, /factions is a chance.*% sign/],
  [{ factions: { min: "55%", max: "45%" } }, /"min" \(0.55\) is above/],
  [{ bestList: {} }, /bestList.*give a "min", a "max" or both/],
  [{ ...BEST_LIST, attacker: "Reds" }, /take no attacker/],
])("%j is refused", (expectation, message) => {
  expect(() => readExperiment(rivals(100, [expectation]))).toThrow(message);
});
