import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { defineJob } from "../../src/jobs/job.js";
import { JoiningExecutor } from "../../src/node/workers/joining-executor.js";

/** One thread that answers only when it is told to, and a record of where each input went. */
function joined() {
  const [sent, here, replies] = [[], [], []];
  const thread = {
    workers: 1,
    run(_job, _experiment, input) {
      sent.push(input);
      return new Promise((resolve, reject) => replies.push({ resolve, reject }));
    },
  };
  const job = defineJob("doubling", (_, input) => {
    here.push(input);
    if (input < 0) throw new Error(`cannot double ${input}`);
    return 2 * input;
  });
  const executor = new JoiningExecutor(thread);
  return { executor, sent, here, replies, run: (input) => executor.run(job, {}, input) };
}

test("a thread has two jobs in hand, and this thread runs the rest", async () => {
  const { executor, sent, here, replies, run } = joined();
  const [first, , third, fourth] = [1, 2, 3, 4].map(run);
  expect([(await third).output, (await fourth).output]).toEqual([6, 8]);
  expect([executor.workers, sent, here]).toEqual([2, [1, 2], [3, 4]]);
  replies[0].resolve({ output: "from the thread" });
  expect((await first).output).toBe("from the thread");
});

test("a thread that has answered is given the next job before this thread takes it", async () => {
  const { sent, here, replies, run } = joined();
  const jobs = [1, 2, 3, 4].map(run);
  replies[0].resolve({});
  await jobs[3];
  expect([sent, here]).toEqual([[1, 2, 3], [4]]);
});

test("a failure on either side is that job's alone", async () => {
  const { replies, run } = joined();
  const [first, , third, fourth] = [1, 2, -3, 4].map(run);
  await expect(third).rejects.toThrow("cannot double -3");
  expect((await fourth).output).toBe(8);
  replies[0].reject(new Error("it died"));
  await expect(first).rejects.toThrow("it died");
});

test("once it is closed, no waiting job runs here", async () => {
  const { executor, sent, here, run } = joined();
  for (const input of [1, 2, 3, 4]) run(input);
  executor.close();
  await nextTurn();
  await nextTurn();
  expect([sent, here]).toEqual([[1, 2, 3, 4], []]);
});
