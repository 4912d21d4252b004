import { join } from "node:path";
import { headingOf } from "../../analysis/heading.js";
import { runInto } from "../../analysis/run/run.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { JSON_ROWS, openResultsFile } from "../../report/results-file.js";
import type { EncodedRows } from "../../report/rows.js";
import type { ReportSummary } from "../../report/run-report.js";
import { runIntoReport } from "../report-run.js";
import { withScheduler } from "../workers/schedule.js";
import { type CommonFlags, reportFolder } from "./options.js";
import { withProgress } from "./progress.js";
import { Spool } from "./spool.js";
import { say, warn } from "./terminal.js";
import { tuneV8For } from "./tune.js";

const MOST_WARNINGS = 20;

/** Runs one file's experiment as the flags ask. It gives the summary of the report, if one was written. */
export async function runFile(
  file: string,
  experiment: Experiment,
  flags: CommonFlags,
): Promise<ReportSummary | undefined> {
  warn(experiment.warnings);
  tuneV8For(experiment);
  const folder = reportFolder(file, flags);
  const spool = new Spool();
  const json = flags.json ? openResultsFile(headingOf(experiment), spool.write) : undefined;
  const toJson = (rows: Pick<EncodedRows, "json">) => json?.add(rows);
  try {
    const { ending, summary } = await withProgress(experiment.title, (onProgress) =>
      withScheduler({ workers: flags.workers, onProgress }, async (scheduler) => {
        if (folder !== undefined) return runIntoReport(experiment, folder, scheduler, flags, toJson);
        return { ending: await runInto(experiment, JSON_ROWS, toJson, scheduler), summary: undefined };
      }),
    );
    const unsaid = ending.warnings.length - MOST_WARNINGS;
    warn(ending.warnings.slice(0, MOST_WARNINGS), file);
    if (unsaid > 0) warn([`and ${unsaid} more like those, in the results' notes.`], file);
    if (json) {
      await json.finish(ending.assumptions);
      await spool.print();
    } else if (folder !== undefined) {
      (await import("./run-summary.js")).saySummary(experiment, ending);
      say(`Report: ${join(folder, "index.html")}`);
    }
    return summary;
  } finally {
    spool.discard();
  }
}
