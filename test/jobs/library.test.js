import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import * as library from "../../src/index.js";
import { folderWith } from "../support/command.js";
import { skirmish, twiceTheShots } from "../support/skirmish.js";

const { createWorkerPool, readExperiment, runExperiment } = library;

/** Each call would take hours. */
const endless = (edit) =>
  readExperiment({ ...skirmish(edit), engine: "dice", trials: 1e11, expect: [{ kills: { max: 9 } }] });
const DICE = { engine: "dice", trials: 1e11 };

const CALLS = {
  runExperiment: (options) => runExperiment(endless(), options),
  streamResults: (options) => library.streamResults(endless(), options).next(),
  reportExperiment: (options) => library.reportExperiment(endless(), join(folderWith({}), "report"), options),
  duel: (options) => library.duel(endless(), "Reds", "Blues", options),
  tournament: (options) => library.tournament(endless(), { ...DICE, ...options }),
  "priceExperiment by estimate": (options) => library.priceExperiment(endless(), { ...DICE, ...options }),
  "priceExperiment by fights": (options) =>
    library.priceExperiment(endless(), { method: "fights", trials: 1e11, ...options }),
  diffExperiments: (options) =>
    library.diffExperiments(endless(), endless(twiceTheShots), { ...DICE, ...options }),
  checkExperiment: (options) => library.checkExperiment(endless(), { ...DICE, ...options }),
};

describe.each(Object.entries(CALLS))("%s", (_, call) => {
  test("does not begin once its signal is aborted", async () => {
    await expect(call({ signal: AbortSignal.abort(new Error("too late")) })).rejects.toThrow("too late");
  });

  test("stops in the middle of its work", async () => {
    await expect(call({ signal: AbortSignal.timeout(600) })).rejects.toMatchObject({ name: "TimeoutError" });
  });
});

test("a report that is stopped leaves no folder", async () => {
  const folder = join(folderWith({}), "report");
  await expect(
    library.reportExperiment(endless(), folder, { signal: AbortSignal.timeout(300) }),
  ).rejects.toThrow();
  expect(existsSync(folder)).toBe(false);
});

test("one pool serves many experiments with the same bytes, and outlives a call that is stopped", async () => {
  const pool = createWorkerPool({ workers: 2 });
  const versions = [skirmish(), skirmish(twiceTheShots)].map((data) => readExperiment(data));
  const calls = [];
  for (const experiment of versions) {
    for (const call of [runExperiment, library.priceExperiment, library.tournament])
      calls.push({ experiment, call, unpooled: JSON.stringify(await call(experiment)) });
  }
  const expectSame = async () => {
    for (const { experiment, call, unpooled } of calls)
      expect(JSON.stringify(await call(experiment, { pool }))).toBe(unpooled);
  };
  await expectSame();
  await expect(CALLS.checkExperiment({ pool, signal: AbortSignal.timeout(300) })).rejects.toThrow();
  await expectSame();
  expect(pool.workers).toBe(2);
  await pool.close();
  await expect(runExperiment(versions[0], { pool })).rejects.toThrow("closed");
});

test("progress never falls, and ends at 1", async () => {
  const shares = [];
  await library.priceExperiment(readExperiment(skirmish()), { onProgress: (share) => shares.push(share) });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares.length > 2, shares.at(-1)]).toEqual([true, 1]);
});
