import { expect, test } from "vitest";
import { oneAtATime } from "../../src/jobs/one-at-a-time.js";

function logged() {
  const log = [];
  const serve = oneAtATime(async (name) => {
    log.push(`${name} begins`);
    await null;
    log.push(`${name} ends`);
    if (name === "faulty") throw new Error("it failed");
    return name;
  });
  /** A reply passes through several promises before a worker posts it. */
  async function ask(name) {
    const reply = await serve(name).catch(({ message }) => message);
    for (let hop = 0; hop < 20; hop++) await null;
    log.push(`posted: ${reply}`);
  }
  return { log, ask };
}

test("of two jobs that arrive together, the first is answered before the second begins", async () => {
  const { log, ask } = logged();
  await Promise.all([ask("a"), ask("b")]);
  expect(log).toEqual(["a begins", "a ends", "posted: a", "b begins", "b ends", "posted: b"]);
});

test("a job that fails does not stop the next", async () => {
  const { log, ask } = logged();
  await Promise.all([ask("faulty"), ask("b")]);
  expect(log.slice(2)).toEqual(["posted: it failed", "b begins", "b ends", "posted: b"]);
});
