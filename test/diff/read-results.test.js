import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { diffExperiments, InputError, readExperiment, readResults } from "../../src/index.js";
import { folderWith, inProject } from "../support/command.js";
import { skirmish, twiceTheShots } from "../support/skirmish.js";

// Written by release 0.1.0. It must open in every later one, so it is never made again.
const STORED = inProject("test/diff/stored/format-1.json");
const text = readFileSync(STORED, "utf8");
const stored = JSON.parse(text);

async function whole(path) {
  const { file: _, rows, assumptions, ...heading } = await readResults(path);
  const results = [];
  for await (const row of rows()) results.push(row);
  return { ...heading, results, assumptions: await assumptions() };
}

function fileOf(content) {
  const file = join(folderWith(), "saved.json");
  writeFileSync(file, content);
  return file;
}

test("results stored in format 1 open, and compare with today's experiment", async () => {
  expect(await whole(STORED)).toEqual(stored);
  const diff = await diffExperiments(await readResults(STORED), readExperiment(skirmish(twiceTheShots)));
  expect(diff.counts).toMatchObject({ matchups: 9, moved: 3 });
  expect(diff.edits).toHaveLength(1);
  expect(diff.prices[0].fair.after).toBeCloseTo(100 * Math.SQRT2, 9);
});

test("a report's folder stands for its results", async () => {
  expect(await whole(folderWith({ "results.json": text }))).toEqual(stored);
});

// Enough rows that escapes, brackets and letters of several bytes fall across the ends of many chunks.
const awkward = {
  ...stored,
  assumptions: ["Said, [once]."],
  results: Array.from({ length: 1200 }, (_, row) => ({
    ...stored.results[0],
    attacker: `${row}${'\\"é}],:😀\\'.repeat(40 + (row % 7))}`,
  })),
};
const backwards = Object.fromEntries(Object.entries(awkward).reverse());
const utf16 = (value) => Buffer.from(`\ufeff${JSON.stringify(value)}\r\n`, "utf16le");

test.each([
  ["on one line", () => JSON.stringify(awkward)],
  ["indented, with its keys in another order", () => JSON.stringify(backwards, null, "\t")],
  ["with a byte order mark", () => `\ufeff${JSON.stringify(awkward)}`],
  ["in UTF-16", () => utf16(awkward)],
  ["in big-endian UTF-16", () => utf16(backwards).swap16()],
  ["with a key from a later release", () => JSON.stringify({ extra: { results: [1] }, ...awkward })],
])("a large file is read %s", async (_, content) => {
  expect(await whole(fileOf(content()))).toEqual(awkward);
});

test.each([
  [JSON.stringify({ format: 2, rows: [] }), "in format 2, and this release reads format 1"],
  [JSON.stringify({ ...backwards, results: [0], format: 7 }), "in format 7"],
  [text.slice(0, -300), "damaged: after row 8, it ends too soon"],
  [text.slice(0, 200), "damaged: it ends too soon"],
  [text.trimEnd().slice(0, -1), "it ends too soon"],
  [text + text, "more text follows"],
  [text.replace('"wipe"', '"swipe"'), 'in row 1, "wipe" is missing'],
  [JSON.stringify({ ...stored, results: undefined }), '"results" is missing'],
  [JSON.stringify(skirmish()), "not saved results"],
  ["system: wh40k-9e", "not saved results"],
  ["", "not saved results"],
])("a bad file is refused by name (%#)", async (content, cause) => {
  const file = fileOf(content);
  const error = await whole(file).catch((failure) => failure);
  expect(error).toBeInstanceOf(InputError);
  expect(error.problems).toEqual([{ file, message: expect.stringContaining(cause) }]);
});
