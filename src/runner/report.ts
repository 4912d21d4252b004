import type { Experiment } from "../experiment/model/experiment.js";
import type { EncodedRows } from "../report/rows.js";
import type { ReportSummary } from "../report/run-report.js";
import type { RunOptions } from "./batches.js";
import { headingOf, type RunEnding, runInto } from "./run.js";

export interface ReportOptions extends RunOptions {
  /** Draws each chart as PNG too. */
  readonly png?: boolean;
}

/** Runs an experiment into its report. `also` sees the same rows. */
export async function runIntoReport(
  experiment: Experiment,
  folder: string,
  options: ReportOptions,
  also?: (rows: EncodedRows) => unknown,
): Promise<{ ending: RunEnding; summary: ReportSummary }> {
  const { openRunReport } = await import("../report/run-report.js");
  const report = await openRunReport(experiment, folder, {
    png: options.png,
    heading: headingOf(experiment),
  });
  try {
    const take = async (rows: EncodedRows): Promise<void> => {
      await report.add(rows);
      await also?.(rows);
    };
    const running = runInto(experiment, "encoded", take, options);
    // A failure to load it is told when the charts are drawn.
    import("../report/charts/draw.js").then(({ loadVega }) => loadVega()).catch(() => {});
    const ending = await running;
    return { ending, summary: await report.finish(ending) };
  } finally {
    await report.abandon();
  }
}

/**
 * Does what `pointsmith run` does: runs every matchup, and replaces the report in `folder`, whole or not at all.
 *
 * @example
 * await reportExperiment(await loadExperiment("army.yaml"), "reports/army");
 */
export async function reportExperiment(
  experiment: Experiment,
  folder: string,
  options: ReportOptions = {},
): Promise<{ readonly warnings: readonly string[] }> {
  const { ending } = await runIntoReport(experiment, folder, options);
  return { warnings: ending.warnings };
}
