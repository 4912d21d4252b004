import { headingOf } from "../analysis/heading.js";
import type { RunSettings } from "../analysis/run/batches.js";
import { type RunEnding, runInto } from "../analysis/run/run.js";
import type { Experiment } from "../experiment/model/experiment.js";
import type { Scheduler } from "../jobs/scheduler.js";
import { type EncodedRows, REPORT_ROWS } from "../report/rows.js";
import type { ReportSummary } from "../report/run-report.js";

export interface ReportSettings extends RunSettings {
  /** Draws each chart as PNG too. */
  readonly png?: boolean;
}

/** Runs an experiment into its report. `also` sees the same rows. */
export async function runIntoReport(
  experiment: Experiment,
  folder: string,
  scheduler: Scheduler,
  settings: ReportSettings,
  also?: (rows: EncodedRows) => unknown,
): Promise<{ ending: RunEnding; summary: ReportSummary }> {
  const { openRunReport } = await import("../report/run-report.js");
  const report = await openRunReport(experiment, folder, {
    png: settings.png,
    heading: headingOf(experiment),
  });
  try {
    const take = async (rows: EncodedRows): Promise<void> => {
      await report.add(rows);
      await also?.(rows);
    };
    const running = runInto(experiment, REPORT_ROWS, take, scheduler, settings);
    // A failure to load it is told when the charts are drawn.
    import("../report/charts/draw.js").then(({ loadVega }) => loadVega()).catch(() => {});
    const ending = await running;
    return { ending, summary: await report.finish(ending) };
  } finally {
    await report.abandon();
  }
}
