// Bundled for the browser by core.test.js, which also runs it on Node to compare.
import { price } from "../../src/analysis/price/price.js";
import { readExperiment } from "../../src/experiment/read/experiment.js";
import { THIS_THREAD } from "../../src/jobs/executor.js";
import { Scheduler } from "../../src/jobs/scheduler.js";
import { MemorySink } from "../../src/report/memory-sink.js";
import { reportRun } from "../../src/report/run/report.js";

export async function analyse(data) {
  const experiment = readExperiment(data);
  const scheduler = new Scheduler(THIS_THREAD);
  const sink = new MemorySink();
  await reportRun(experiment, scheduler, sink);
  const documents = sink.documents();
  const textOf = (name) => new TextDecoder().decode(documents.get(name));
  return {
    names: [...documents.keys()],
    results: textOf("results.json"),
    summary: textOf("summary.csv"),
    verdicts: (await price(experiment, scheduler)).prices.map(({ name, suggested, verdict }) => [
      name,
      suggested,
      verdict,
    ]),
  };
}
