import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { importFrom } from "../../src/import/import.js";
import { loadExperimentFrom } from "../../src/import/load.js";
import { memoryFiles } from "../../src/import/memory-files.js";
import { readResultsFrom } from "../../src/import/results/read-results.js";
import { importFiles, loadExperiment, readResults } from "../../src/index.js";
import { ARMY_FILES, REEVE } from "./army-files.js";
import { catalogue, model, roster, selection } from "./battlescribe/build.js";
import { folderOf, workbook } from "./support.js";

const REASON = new Error("No longer wanted.");

test.each([
  ["loadExperiment", (options) => loadExperiment("missing.yaml", options)],
  ["importFiles", (options) => importFiles(["missing.csv"], options)],
  ["readResults", (options) => readResults("missing.json", options)],
])("%s rejects with the reason of a signal that is already aborted, and reads nothing", async (_, call) => {
  await expect(call({ signal: AbortSignal.abort(REASON) })).rejects.toBe(REASON);
});

test("saved results give no row after their signal is aborted", async () => {
  const controller = new AbortController();
  const folder = folderOf({ "results.json": ARMY_FILES["reports/army/results.json"] });
  const saved = await readResults(folder, { signal: controller.signal });
  const rows = saved.rows()[Symbol.asyncIterator]();
  await rows.next();
  controller.abort(REASON);
  await expect(rows.next()).rejects.toBe(REASON);
  await expect(saved.assumptions()).rejects.toBe(REASON);
});

test("an experiment opens no further sheet after its signal is aborted", async () => {
  const folder = folderOf({ "army.yaml": "system: wh40k-9e\nweapons: a.csv\nunits: b.csv", "a.csv": "" });
  const controller = new AbortController();
  const opened = [];
  function onFile(path) {
    opened.push(path);
    if (path.endsWith("a.csv")) controller.abort(REASON);
  }
  await expect(loadExperiment(join(folder, "army.yaml"), { onFile, signal: controller.signal })).rejects.toBe(
    REASON,
  );
  expect(opened).toEqual([join(folder, "army.yaml"), join(folder, "a.csv")]);
});

describe("long work", () => {
  const ITEMS = 200;
  const many = (make) => Array.from({ length: ITEMS }, (_, index) => make(index));
  const units = [["Name", "BS", "T", "W", "Weapons"], ...many((index) => [`Unit ${index}`, 3, 3, 1, "Gun"])];
  const stored = JSON.parse(ARMY_FILES["reports/army/results.json"]);
  const files = memoryFiles({
    ...ARMY_FILES,
    "army.yaml": `system: wh40k-9e
weapons: { Gun: { range: 24, type: Assault 1, strength: 4 } }
units: units.csv
targets: [Unit 1]`,
    "units.csv": units.join("\n"),
    "units.xlsx": workbook({ Units: units }),
    "patrol.ros": roster(10, ...many((index) => selection("model", 1, `Reeve ${index}`, ...REEVE))),
    "data/marsh.cat": catalogue("Marsh", ...many((index) => model(`Reeve ${index}`, ...REEVE))),
    "miners/Datasheets.csv": `${ARMY_FILES["miners/Datasheets.csv"]}${many((index) => `${index + 2}|Ruin||\n`).join("")}`,
    "results.json": JSON.stringify({ ...stored, results: many(() => stored.results[0]) }),
  });

  /** Counts the event loop's turns during the work, which is cancelled in turn `last`. */
  async function turnsDuring(work, last = Number.POSITIVE_INFINITY) {
    const controller = new AbortController();
    let turns = 0;
    let next = setImmediate(function count() {
      if (++turns === last) controller.abort(REASON);
      next = setImmediate(count);
    });
    const outcome = await work({ signal: controller.signal }).catch((error) => error);
    clearImmediate(next);
    return { turns, outcome };
  }

  test.each([
    ["loading sheets", (options) => loadExperimentFrom(files, "army.yaml", options)],
    ["importing CSV", (options) => importFrom(files, ["units.csv"], { ...options, system: "wh40k-9e" })],
    [
      "importing a workbook",
      (options) => importFrom(files, ["units.xlsx"], { ...options, system: "wh40k-9e" }),
    ],
    ["importing a roster", (options) => importFrom(files, ["patrol.ros"], options)],
    ["importing a catalogue", (options) => importFrom(files, ["data"], options)],
    ["importing Wahapedia's export", (options) => importFrom(files, ["miners"], options)],
    [
      "reading results",
      async (options) => (await readResultsFrom(files, "results.json", options)).assumptions(),
    ],
  ])("lets the event loop turn, and stops in the turn that cancels it: %s", async (_, work) => {
    // Loading the reader's modules takes turns of its own, so that is done first.
    await work({});
    // With a clock by which every item takes a second, the turns do not depend on the machine.
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
    onTestFinished(() => clock.mockRestore());

    const whole = await turnsDuring(work);
    expect(whole.outcome).not.toBeInstanceOf(Error);
    expect(whole.turns).toBeGreaterThanOrEqual(ITEMS);
    for (const last of [5, ITEMS / 2, Math.floor(whole.turns * 0.9)]) {
      const { turns, outcome } = await turnsDuring(work, last);
      expect(outcome).toBe(REASON);
      expect(turns).toBe(last);
    }
  });
});
