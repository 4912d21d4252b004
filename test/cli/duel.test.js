import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { casesIn } from "../support/cases.js";
import { folderWith, pointsmith } from "../support/command.js";

const [{ experiment, expected }] = casesIn("duels");
const read = (folder, name) => readFileSync(join(folder, "reports", "army-duel", name), "utf8");

test("--json prints the duel, and writes no report", async () => {
  const folder = folderWith({ "army.json": experiment });
  const words = ["duel", "army.json", "guard", "GUARD", "--first", "a", "--engine", "exact", "--json"];
  const { status, stdout } = await pointsmith(folder, ...words);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    a: "Guard",
    b: "Guard",
    winA: { mean: expect.closeTo(expected.winA, 9) },
  });
  expect(readdirSync(folder)).toEqual(["army.json"]);
});

test("a duel's report has its charts, and CSV that agrees with its JSON, and names stay text", async () => {
  const name = "=<b>1";
  const folder = folderWith({
    "army.json": { ...experiment, units: { ...experiment.units, [name]: experiment.units.Line } },
  });
  const { status, stdout } = await pointsmith(folder, "duel", "army.json", name, "Guard", "--trials", "2000");
  expect(status).toBe(0);
  expect(stdout).toContain("Guard first");
  const { winA, halves } = JSON.parse(read(folder, "results.json"));
  const rows = parse(read(folder, "summary.csv"), { columns: true });
  expect(rows.map((row) => [row.a, row.first, Number(row.win_a_mean)])).toEqual([
    [`'${name}`, "", winA.mean],
    [`'${name}`, "a", halves.aFirst.winA.mean],
    [`'${name}`, "b", halves.bFirst.winA.mean],
  ]);
  expect(read(folder, "index.html")).not.toContain(name);
  for (const chart of ["wins", "rounds", "survivors-a", "survivors-b"])
    expect(read(folder, `charts/${chart}.svg`)).toContain("<svg");
});

test("with no names, every pair fights, and the report has a heat map", async () => {
  const folder = folderWith({ "army.json": experiment });
  const { status } = await pointsmith(folder, "duel", "army.json", "--budget", "300", "--trials", "200");
  expect(status).toBe(0);
  expect(parse(read(folder, "standings.csv"), { columns: true })).toHaveLength(6);
  expect(JSON.parse(read(folder, "charts/pairs.vl.json")).data.values).toHaveLength(36);
});

const ONE_WAY = `system: wh40k-9e
weapons:
  Gun: { range: 24, type: Assault 1, strength: 4 }
units:
  Shooter: { points: 10, bs: 3+, weapons: [Gun] }
  Post: { toughness: 3, wounds: 1 }
  Guard: { points: 10, bs: 3+, toughness: 3, wounds: 1, weapons: [Gun] }
attackers: [Shooter, { hazard: wall-breach }]
targets: [Post]
`;

test.each([
  [["Shooter", "Guard"], /army\.yaml:5: units > Shooter: "toughness" is missing/],
  [["Gaurd", "Post"], /Did you mean "Guard"/],
  [["Guard"], /name two units, or none/],
  [["Guard", "wall-breach"], /hazard/],
  [["Guard", "Guard", "--situation", "Defualt"], /Did you mean "Default"/],
  [["Guard", "Post", "--budget", "50"], /army\.yaml:6: .*Post has no price/],
  [["Guard", "Guard", "--budget", "9"], /buys no whole model of Guard/],
  [["Guard", "Guard", "--budget", "1e8"], /the limit is 5000/],
  [["Guard", "Guard", "--rounds", "0"], /from 1 to 100/],
])("%j is refused, and no report is written", async (words, message) => {
  const folder = folderWith({ "army.yaml": ONE_WAY });
  const { status, stdout, stderr } = await pointsmith(folder, "duel", "army.yaml", ...words);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
  expect(existsSync(join(folder, "reports"))).toBe(false);
});
