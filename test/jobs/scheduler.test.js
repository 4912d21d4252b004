import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { OBJECT_ROWS } from "../../src/analysis/run/rows.js";
import { defineSystem, readExperiment, shared, step } from "../../src/index.js";
import { THIS_THREAD } from "../../src/jobs/executor.js";
import { defineJob } from "../../src/jobs/job.js";
import { runOnWorker } from "../../src/jobs/messages.js";
import { Scheduler } from "../../src/jobs/scheduler.js";
import { JOBS } from "../../src/worker/jobs.js";
import { jobServer } from "../../src/worker/serve.js";
import { inProject } from "../support/command.js";
import { skirmish } from "../support/skirmish.js";

const experiment = readExperiment(skirmish());
/** Several jobs are under way at once, and so may end in any order. */
const overlapping = { ...THIS_THREAD, workers: 3 };
const upTo = (count) => Array.from({ length: count }, (_, index) => index);

test("a worker can find every job that the source defines", async () => {
  const names = readdirSync(inProject("src"), { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => readFileSync(join(inProject("src"), file), "utf8"))
    .flatMap((text) =>
      [...text.matchAll(/= define(?:Job|BattleJob|RowFormat)\b[^(]*\(\s*"([^"]+)"/g)].map(([, name]) => name),
    );
  expect(names.sort()).toEqual(Object.keys(JOBS).sort());
  for (const name of names) expect((await JOBS[name]()).name).toBe(name);
});

test("outputs come in the order of their inputs, and progress rises to 1", async () => {
  const doubling = defineJob("doubling", async (_, items) => {
    await sleep(items[0] % 3);
    return items.map((item) => 2 * item);
  });
  const shares = [];
  const scheduler = new Scheduler(overlapping, { onProgress: (share) => shares.push(share) });
  expect(await scheduler.stage(0.5, 1).map(doubling, experiment, upTo(500))).toEqual(
    upTo(500).map((item) => 2 * item),
  );
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0] > 0.5, shares.at(-1)]).toEqual([true, 1]);
});

test("short inputs go to a worker several at a time, and their outputs come one by one, in order", async () => {
  const names = [];
  const noting = {
    ...overlapping,
    async run(job, _, inputs) {
      names.push(job.name);
      return { output: await job.run(experiment, inputs), milliseconds: 10 * inputs.length };
    },
  };
  const doubling = defineJob("doubling", (_, item) => 2 * item);
  const done = [];
  for await (const each of new Scheduler(noting).eachShort(doubling, experiment, upTo(600))) done.push(each);
  expect(done).toEqual(upTo(600).map((input) => ({ input, output: 2 * input })));
  // Six fill a job's time. The first and the last jobs have fewer.
  expect(names.length).toBeGreaterThan(100);
  expect(names.length).toBeLessThan(130);
});

test("of several failures, the one reported is that of the first input, though it ends last", async () => {
  const failing = defineJob("failing", async (_, [item]) => {
    await sleep(item === 0 ? 30 : 0);
    throw new Error(`item ${item}`);
  });
  await expect(new Scheduler(overlapping).map(failing, experiment, upTo(5))).rejects.toThrow("item 0");
});

test("a worker keeps its tables when the experiment is edited", async () => {
  let replays = 0;
  const shot = shared(() =>
    step((lost, dice) => {
      replays++;
      return dice.roll(6) >= 5 ? 1 : lost;
    }),
  );
  const attack = () => ({
    health: [1],
    start: () => 0,
    round: () => [shot()],
    wounds: (lost) => ({ lost: [lost] }),
    uses: [{ part: 0, weapon: null, copies: 1, explain: () => [] }],
    notes: [],
    assumptions: [],
  });
  // As after a real import, each call gives a game of its own.
  const gameAt = async () => defineSystem({ id: "coin", name: "Coin", unit: {}, weapon: {}, attack });
  const serve = jobServer(gameAt);
  const killsOf = async (points) => {
    const data = { system: "coin.mjs", engine: "exact", units: { Squad: { points } } };
    const edited = readExperiment(data, { system: await gameAt() });
    const { output } = await runOnWorker(
      serve,
      OBJECT_ROWS.job,
      edited,
      { from: 0, to: 1, simd: true },
      "coin.mjs",
    );
    return [output.rows[0].attackerPoints, output.rows[0].kills.mean];
  };
  expect(await killsOf(10)).toEqual([10, expect.closeTo(1 / 3, 12)]);
  const first = replays;
  expect(first).toBeGreaterThanOrEqual(6);
  expect(await killsOf(20)).toEqual([20, expect.closeTo(1 / 3, 12)]);
  expect(replays).toBe(first);
});
