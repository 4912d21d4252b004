import { join } from "node:path";
import type { Experiment } from "../../experiment/model/experiment.js";
import { openResultsFile } from "../../report/results-file.js";
import type { EncodedRows } from "../../report/rows.js";
import type { ReportSummary } from "../../report/run-report.js";
import { runIntoReport } from "../../runner/report.js";
import { assumptionTexts, headingOf, runInto } from "../../runner/run.js";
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
    const { ending, summary } = await withProgress(experiment.title, async (onProgress) => {
      const options = { workers: flags.workers, png: flags.png, onProgress };
      if (folder !== undefined) return runIntoReport(experiment, folder, options, toJson);
      return { ending: await runInto(experiment, "json", toJson, options), summary: undefined };
    });
    const unsaid = ending.warnings.length - MOST_WARNINGS;
    warn(ending.warnings.slice(0, MOST_WARNINGS), file);
    if (unsaid > 0) warn([`and ${unsaid} more like those, in the results' notes.`], file);
    if (json) {
      await json.finish(assumptionTexts(experiment.system, ending.assumptions));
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
