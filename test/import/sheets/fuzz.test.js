import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, it } from "vitest";
import { InputError } from "../../../src/common/errors.js";
import { readExperiment, readSource } from "../../../src/experiment/read/experiment.js";
import { parseSource } from "../../../src/experiment/source/parse.js";
import { importFiles } from "../../../src/node/files/import-files.js";
import { loadExperiment } from "../../../src/node/files/load-experiment.js";
import { folderOf, workbook, worksheet } from "../support.js";

const RUNS = { seed: 20_200_615, numRuns: 100 };
const EXPERIMENT =
  "system: wh40k-9e\nweapons: sheet\nunits: { Scout: { bs: 3, toughness: 3, wounds: 1, weapons: [Rifle] } }";
const WEAPONS = [
  ["Name", "Mode", "Range", "Type", "S", "AP", "D", "Abilities", "pts"],
  ["Rifle", "", "24", "Rapid Fire 1", "4", "0", "1", "", "1"],
  ["Cannon", "Low", "36", "Heavy D3", "6", "-1", "2", "Blast, Melta 2", "10"],
  ["Cannon", "High", "18", "Heavy 1", "9", "-3", "D6", "", "10"],
];
const UNITS = [
  ["Name", "Models", "BS", "WS", "S", "A", "T", "W", "Sv", "pts", "Weapons", "Includes", "Like"],
  ["Squad", "5", "3+", "4+", "3", "1", "3", "1", "4+", "50", "4x Rifle, Cannon", "", ""],
  ["Veterans", "", "2+", "", "", "", "", "", "", "", "", "", "Squad"],
  ["Platoon", "", "", "", "", "", "", "", "", "", "", "Squad, Veterans", ""],
];

const ODD = [
  '"',
  ",",
  ";",
  "\n",
  "-",
  "=A1",
  "#REF!",
  "1-Mar",
  "__proto__",
  "constructor",
  "1e999",
  "999D999",
  "0x Rifle",
  "9999x Rifle",
  "melee",
  "600",
];
const cell = fc.oneof(
  fc.constantFrom("", ...ODD, ...WEAPONS.flat(), ...UNITS.flat()),
  fc.string({ unit: "binary", maxLength: 6 }),
);

/** The table with a few cells replaced. */
const changed = (table) =>
  fc
    .array(fc.tuple(fc.nat(table.length - 1), fc.nat(table[0].length - 1), cell), { maxLength: 4 })
    .map((changes) =>
      changes.reduce((rows, [row, column, value]) => rows.with(row, rows[row].with(column, value)), table),
    );

/** The text or bytes with a few pieces cut out or put in. */
const spliced = (whole, piece) =>
  fc
    .array(fc.tuple(fc.nat(whole.length), fc.nat(8), piece), { maxLength: 3 })
    .map((cuts) =>
      cuts.reduce((items, [at, length, added]) => items.toSpliced(at, length, ...added), [...whole]),
    );

/** Holds that each sheet ends in a result or a refusal that names a file, and that both ends were reached. */
async function fuzz(sheets, read) {
  const folder = folderOf({ "army.yaml": EXPERIMENT });
  const ends = new Set();
  const property = fc.asyncProperty(sheets, async (files) => {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    const error = await read(folder).then(
      () => undefined,
      (thrown) => thrown,
    );
    if (error && !(error instanceof InputError)) throw error;
    expect(error?.message ?? "").not.toMatch(/undefined|\[object/);
    ends.add(error ? "refused" : "read");
  });
  await fc.assert(property, RUNS);
  return [...ends].sort();
}

const loading = (folder) => loadExperiment(join(folder, "army.yaml"));
const bytes = fc.uint8Array({ maxLength: 4 });

it.each(
  Object.entries({
    "odd cells": fc
      .tuple(changed(WEAPONS), fc.constantFrom(",", ";", "\t", "|"))
      .map(([rows, mark]) => rows.map((row) => row.join(mark)).join("\n")),
    "damaged text": spliced(Buffer.from(stringify(WEAPONS)), bytes).map((items) => Buffer.from(items)),
    "a damaged worksheet": spliced(
      worksheet(WEAPONS),
      fc.constantFrom("", "<", "/>", "<f>", "9999", '"', "&x;", "<c>", "<row>"),
    ).map((xml) => workbook({ A: xml.join("") })),
    "a damaged workbook": spliced(workbook({ A: WEAPONS }), bytes).map((items) => Buffer.from(items)),
  }),
)("reads or refuses %s", async (_, sheet) => {
  expect(await fuzz(fc.record({ sheet }), loading)).toEqual(["read", "refused"]);
});

it("imports an experiment that runs, or refuses", async () => {
  const sheets = fc.record({
    weapons: changed(WEAPONS).map((rows) => stringify(rows)),
    units: changed(UNITS).map((rows) => stringify(rows)),
  });
  const ends = await fuzz(sheets, async (folder) => {
    const { experiment, yaml } = await importFiles([join(folder, "weapons"), join(folder, "units")], {
      system: "wh40k-9e",
    });
    const reading = () => [readExperiment(experiment), readSource(parseSource(yaml, "army.yaml"))];
    expect(reading).not.toThrow();
    const [json, text] = reading().map(({ weapons, units }) => [weapons, new Set(units.keys())]);
    expect(text).toEqual(json);
  });
  expect(ends).toContain("read");
});
