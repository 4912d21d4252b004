import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { matchupAt } from "../../../src/experiment/model/matchups.js";
import { readExperiment } from "../../../src/experiment/read/experiment.js";
import { dataFromJson } from "../../../src/fields/data.js";
import { prepare } from "../../../src/matchup/prepare.js";
import { weapon } from "../../../src/systems/confrontation/fields.js";
import { STAND_IN, woundTable } from "../../../src/systems/confrontation/wound-table.js";
import { always } from "./support.js";

const range = (typed) => weapon.range.kind.read(dataFromJson(typed));
const table = (rows) => woundTable.read(dataFromJson(rows));
const [ROW] = always("light").woundTable;

test.each(
  ["10/15/20", "10-15-20", "10 – 15 – 20 cm", "10, 15, 20", [10, "15cm", 20]].map((typed) => [typed]),
)("the range %j is read", (typed) => expect(range(typed)).toEqual([10, 15, 20]));

test("a range may have decimals, and reads back", () => {
  expect(range(weapon.range.kind.write(range("7,5/15/20")))).toEqual([7.5, 15, 20]);
});

test.each([
  [20, /three limits/],
  ["10/15", /three limits/],
  ["10//20", /three limits/],
  ["20/15/10", /rise from short to long/],
  ["10/far/20", /centimetres/],
])("the range %j is refused", (typed, message) => expect(() => range(typed)).toThrow(message));

test("a table is read as a sheet gives it", () => {
  const typed = {
    From: "-2",
    Legs: "-",
    ARMS: "None",
    Abdomen: "Stunned",
    Chest: "Light wound",
    Head: "killed",
  };
  expect(table([typed]).rows).toEqual([
    { from: -2, legs: "none", arms: "none", abdomen: "stunned", chest: "light", head: "killed" },
  ]);
  expect(table(woundTable.write(STAND_IN))).toEqual(STAND_IN);
});

test.each([
  [[], /no rows/],
  [[ROW, ROW], /rising order/],
  [[{ ...ROW, head: "" }], /nothing for head/],
  [[{ from: 0, legs: "light" }], /nothing for arms, abdomen, chest, head/],
  [[{ ...ROW, from: "-" }], /nothing for from/],
  [[{ ...ROW, head: "serius" }], /Did you mean "serious"/],
  [[{ ...ROW, tail: "light" }], /unknown field "tail"/],
])("the table %j is refused", (rows, message) => expect(() => table(rows)).toThrow(message));

test.each([
  [{}, true],
  [always("light"), false],
])("a saved experiment with rules %j keeps saying whose table it has", (rules, standIn) => {
  const { data } = readExperiment({ system: "confrontation-3", armoury: true, rules });
  const { attack } = prepare(matchupAt(readExperiment(JSON.parse(JSON.stringify(data))), 0));
  expect(attack.assumptions.includes("standInWoundTable")).toBe(standIn);
});

test("the manual shows the stand-in that is used", () => {
  const page = readFileSync(new URL("../../../docs/games/confrontation-3.md", import.meta.url), "utf8");
  expect(page).toContain(STAND_IN.rows.map((row) => `| ${Object.values(row).join(" | ")} |`).join("\n"));
});
