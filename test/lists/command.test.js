import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse as parseCsv } from "csv-parse/sync";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { folderWith, pointsmith } from "../support/command.js";
import { game, harmless, squad } from "./rosters.js";

async function lists(json, ...words) {
  const folder = folderWith({ "game.json": json });
  const printed = await pointsmith(
    folder,
    "lists",
    "game.json",
    "--trials",
    "300",
    "--workers",
    "1",
    ...words,
  );
  const file = (name) => readFileSync(join(folder, "reports", "game-lists", name), "utf8");
  return { ...printed, file, csv: (name) => parseCsv(file(name), { columns: true, bom: true }) };
}

const NAME = '<b>"Reds": cheap</b>';
const UNEVEN = game(
  { Blues: squad("Blue", { limit: 1 }), [NAME]: squad("Red", { points: 50 }) },
  { battle: { budget: 150, rounds: 2 } },
);

test("the summary, the page and the files tell of the same lists", async () => {
  const { status, stdout, file, csv } = await lists(UNEVEN);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^1\. Red +150 .* 3x <b>"Reds": cheap<\/b>$/m);
  expect(stdout).toMatch(/When the best lists meet, Red beats Blue in >?9\d/);
  expect(stdout).toMatch(/Assumed: .*2 rounds/);
  const results = JSON.parse(file("results.json"));
  expect(csv("lists.csv").map((row) => [row.faction, +row.points, +row.win_rate_mean])).toEqual(
    results.lists.map(({ faction, points, winRate }) => [faction, points, winRate.mean]),
  );
  const page = file("index.html");
  expect(page).not.toContain(NAME);
  const pasted = /<code>(armies:.*?)<\/code>/s
    .exec(page)[1]
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  expect(parse(pasted).armies).toEqual({
    "Best Red": [{ unit: NAME, count: 3 }],
    "Best Blue": [{ unit: "Blues", count: 1 }],
  });
});

test("--json prints what the flags ask for", async () => {
  const { stdout } = await lists(UNEVEN, "--json", "--faction", "Red", "--budget", "100", "--top", "1");
  expect(JSON.parse(stdout).lists).toMatchObject([
    { faction: "Red", units: [{ unit: NAME, count: 2 }], points: 100 },
  ]);
});

test("a stalemate shows no win rate", async () => {
  const { stdout, file, csv } = await lists(harmless());
  expect(stdout).toMatch(/^1\. Red +100 +stalemate/m);
  expect(stdout.split("Assumed")[0]).not.toContain("%");
  expect(file("index.html")).not.toMatch(/>50(\.0)?%<small>/);
  expect([...csv("lists.csv"), ...csv("pairs.csv")].map((row) => row.win_rate_mean)).toEqual(["", "", ""]);
});
