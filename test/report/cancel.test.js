import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FUNNEL_JOB } from "../../src/analysis/explain/jobs.js";
import { readExperiment, reportExperiment } from "../../src/index.js";
import { THIS_THREAD } from "../../src/jobs/executor.js";
import { Scheduler } from "../../src/jobs/scheduler.js";
import { withReportFolder } from "../../src/node/report-folder/report-folder.js";
import { MemorySink } from "../../src/report/memory-sink.js";
import { reportRun } from "../../src/report/run/report.js";
import { HUGE_MATCHUP } from "../support/experiments.js";
import { plain, reportOn } from "./examples.js";
import { contents, scratch } from "./scratch.js";

const REASON = new Error("No longer wanted.");

test("a signal that comes after the last matchup still leaves the last report as it was", async () => {
  const parent = scratch();
  const folder = await reportOn(plain, parent);
  const before = contents(folder);
  const controller = new AbortController();
  const onProgress = (share) => share === 1 && setImmediate(() => controller.abort(REASON));
  const edited = readExperiment({ ...plain, title: "Edited" });
  await expect(reportExperiment(edited, folder, { signal: controller.signal, onProgress })).rejects.toBe(
    REASON,
  );
  expect(contents(folder)).toEqual(before);
  expect(readdirSync(parent)).toEqual(["report"]);
});

test.each([
  ["the first funnel", 1, 0],
  // Two attackers against two targets make four funnels.
  ["the last funnel", 4, 0],
  ["the first PNG", 4, 1],
])("a signal during %s stops the report there", async (_, funnels, pictures) => {
  const controller = new AbortController();
  const seen = { funnels: 0, pictures: 0 };
  const note = (kind) => {
    seen[kind]++;
    if (seen.funnels === funnels && seen.pictures === pictures) setImmediate(() => controller.abort(REASON));
  };
  const executor = {
    workers: 0,
    async run(job, ...rest) {
      const done = await THIS_THREAD.run(job, ...rest);
      if (job === FUNNEL_JOB) note("funnels");
      return done;
    },
  };
  const sink = new MemorySink(() => {
    note("pictures");
    return new Promise((drawn) => setImmediate(drawn, new Uint8Array()));
  });
  const scheduler = new Scheduler(executor, { signal: controller.signal });
  await expect(reportRun(readExperiment(plain), scheduler, sink)).rejects.toBe(REASON);
  expect(seen).toEqual({ funnels, pictures });
  expect(sink.documents().has("index.html")).toBe(false);
});

test("a signal after the last document stops the swap", async () => {
  const parent = scratch();
  const controller = new AbortController();
  const writing = withReportFolder(join(parent, "report"), controller, (sink) => {
    sink.write("index.html", "new");
    controller.abort(REASON);
  });
  await expect(writing).rejects.toBe(REASON);
  expect(readdirSync(parent)).toEqual([]);
});

test("the funnel of a huge matchup is sampled from few trials, and says so", async () => {
  const files = contents(await reportOn({ ...HUGE_MATCHUP, trials: 100 }, scratch()));
  const { title, data } = JSON.parse(files["charts/funnel-host.vl.json"]);
  expect(title.subtitle.join(" ")).toMatch(/Rough: from as few as 10\d trials\./);
  // 2,000 guns fire 2 shots in each of 5 rounds. They hit on 3+, wound on 4+, and are saved on 3+.
  expect(data.values.slice(0, 4).map(({ text }) => text)).toEqual([
    "about 20000",
    "about 13000 (67%)",
    "about 6700 (50%)",
    "about 2200 (33%)",
  ]);
});
