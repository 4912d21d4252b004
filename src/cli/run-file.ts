import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import type { Experiment } from "../experiment/experiment.js";
import { matchupCount } from "../experiment/matchups.js";
import { openResultsFile } from "../report/results-file.js";
import type { EncodedRows } from "../report/rows.js";
import type { ReportSummary } from "../report/run-report.js";
import { runIntoReport } from "../runner/report.js";
import { assumptionTexts, headingOf, runInto } from "../runner/run.js";
import { type CommonFlags, reportFolder } from "./options.js";
import { withProgress } from "./progress.js";
import { Spool } from "./spool.js";
import { say, warn } from "./terminal.js";

const MOST_WARNINGS = 20;

const MANY_MATCHUPS = 5000;

/**
 * Many short matchups spend a fifth of their time in V8's compiler, which every worker runs for itself. Less
 * inlining halves that. It is a setting of the whole process, so the command makes it and the library does not.
 */
function suitCompilerTo(experiment: Experiment): void {
  if (experiment.engine === "dice" || matchupCount(experiment) < MANY_MATCHUPS) return;
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
}

/** Runs one file's experiment as the flags ask. It gives the summary of the report, if one was written. */
export async function runFile(
  file: string,
  experiment: Experiment,
  flags: CommonFlags,
): Promise<ReportSummary | undefined> {
  warn(experiment.warnings);
  suitCompilerTo(experiment);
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
