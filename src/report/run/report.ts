import type { RunSettings } from "../../analysis/run/batches.js";
import { type RunEnding, runInto } from "../../analysis/run/run.js";
import { formatNumber } from "../../common/numbers.js";
import { counted, listed } from "../../common/words.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { matchupCount } from "../../experiment/model/matchups.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import { assumedSituation } from "../assumed-situation.js";
import type { Chart } from "../charts/chart.js";
import { loadVega } from "../charts/draw.js";
import { type FlagValues, fileNameOf, runFlags } from "../command-line.js";
import { byteOrderMarkFor } from "../csv.js";
import { methodologyOf } from "../page/methodology.js";
import type { ReportSink } from "../sink.js";
import { type OpenReport, writeReport } from "../write-report.js";
import { meanOver } from "./cases.js";
import { closerCharts } from "./closer-charts.js";
import { Digest } from "./digest.js";
import { extraKeysOf, withExtraCells } from "./extra-columns.js";
import { unpackRows } from "./figures.js";
import { findingsOf } from "./findings.js";
import { killCharts } from "./kill-charts.js";
import { openMatchupTable } from "./matchup-table.js";
import { overallCharts } from "./overall-charts.js";
import { openResultsFile } from "./results-file.js";
import { DISTRIBUTIONS_HEADER, type EncodedRows, REPORT_ROWS, summaryHeader } from "./rows.js";
import { sweepCharts } from "./sweep-story.js";
import { summaryTables } from "./tables.js";

export interface RunListeners {
  /** Takes the next rows, in matchup order, as `REPORT_ROWS` encodes them. */
  readonly onRows: (rows: EncodedRows) => void;
}

const FILES = ["summary.csv", "distributions.csv", "results.json"] as const;

/** All the text that could reach a CSV file. */
function namesIn(experiment: Experiment): string {
  const { attackers, targets, situations, system } = experiment;
  const parts = [...attackers, ...targets].flatMap(({ parts }) => parts);
  const weapons = parts.flatMap(({ weapons }) => weapons.flatMap(({ weapon }) => [weapon, ...weapon.modes]));
  return (
    summaryHeader(system, extraKeysOf(experiment)) +
    [attackers, targets, situations, parts, weapons]
      .flat()
      .map(({ name }) => name)
      .join("")
  );
}

export function methodOf({ engines, trials: { least, most }, count, experiment }: Digest): string {
  if (engines.exact === count) return "Every figure is worked out exactly, so none has a sampling error.";
  const shares = Object.entries(engines).filter(([, rows]) => rows > 0);
  const by = listed(
    shares.map(([engine, rows]) => (rows < count ? `${engine} (${counted(rows, "matchup")})` : engine)),
  );
  const each = least < most ? `${formatNumber(least)} to ${counted(most, "trial")}` : counted(most, "trial");
  return `The ${shares.length > 1 ? "engines were" : "engine was"} ${by}, with ${each} for each sampled matchup and seed ${experiment.seed}. Intervals are 95% intervals. Two figures are called too close to tell apart when their intervals overlap; more trials, or the exact engine, will settle it.`;
}

function subtitleOf({ experiment: { attackers, targets, situations }, scope, sweeps }: Digest): string {
  const sizes = `${counted(attackers.length, "attacker")} against ${counted(targets.length, "target")}`;
  const which = new Set(targets.map(({ weight }) => weight)).size > 1 ? "most often met" : "listed first";
  return [
    situations.length > 1
      ? `${sizes}. A figure that names no situation is the ${meanOver(situations, "situations")}.`
      : `${sizes}.`,
    scope.charted.length < targets.length &&
      `Kills are charted for the ${scope.charted.length} targets ${which}.`,
    scope.sweeps < sweeps.length && `Only the first ${scope.sweeps} of ${sweeps.length} sweeps are drawn.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export const answerCharts = ({ answers }: Digest): Chart[] =>
  answers.answered.answers.map(({ chart }) => chart);

/** Rows go to the sink as they come, and only what the page needs stays in memory. */
export function openRunReport(
  experiment: Experiment,
  sink: ReportSink,
  scheduler: Scheduler,
): OpenReport<Pick<RunEnding, "assumptions">, RunListeners> & { readonly digest: Digest } {
  const { system, title } = experiment;
  const [summaryCsv, distributionsCsv] = [sink.stream(FILES[0]), sink.stream(FILES[1])];
  const results = openResultsFile(experiment, sink.stream(FILES[2]));
  const digest = new Digest(experiment);
  const matchups = openMatchupTable(digest.experiment, sink);
  const mark = byteOrderMarkFor(namesIn(experiment));
  const extraKeys = extraKeysOf(experiment);
  summaryCsv(mark + summaryHeader(system, extraKeys));
  distributionsCsv(mark + DISTRIBUTIONS_HEADER);

  function onRows(rows: EncodedRows): void {
    // It loads while the workers are busy, and not sooner, which would hold up their start. A failure is reported
    // when the charts are drawn.
    if (digest.count === 0) loadVega().catch(() => {});
    summaryCsv(withExtraCells(rows.summary, extraKeys, rows.extras));
    distributionsCsv(rows.distributions);
    results.add(rows);
    for (const row of unpackRows(system, rows)) {
      matchups.add({ index: digest.count, row });
      digest.add(row);
    }
  }

  return {
    digest,
    listeners: { onRows },
    async finish({ assumptions }) {
      const expected = matchupCount(experiment);
      if (digest.count !== expected)
        throw new Error(`The report has ${digest.count} of its ${expected} rows.`);
      results.finish(assumptions);
      return {
        title,
        subtitle: subtitleOf(digest),
        findings: findingsOf(digest),
        charts: [
          ...answerCharts(digest),
          ...overallCharts(digest),
          ...sweepCharts(digest),
          ...killCharts(digest),
          ...(await closerCharts(digest, scheduler)),
        ],
        tables: [...summaryTables(digest), matchups.finish()],
        methodology: methodologyOf(experiment, {
          assumptions,
          defaults: assumedSituation(experiment),
          situations: experiment.situations,
          method: methodOf(digest),
        }),
        streamed: FILES,
      };
    },
  };
}

/** Runs every matchup, and gives the sink the whole report. `moreFlags` end the command that its page shows. */
export async function reportRun(
  experiment: Experiment,
  scheduler: Scheduler,
  sink: ReportSink,
  settings: RunSettings = {},
  moreFlags: FlagValues = {},
): Promise<RunEnding> {
  const { listeners, finish } = openRunReport(experiment, sink, scheduler.quiet());
  const ending = await runInto(experiment, REPORT_ROWS, listeners.onRows, scheduler, settings);
  const command = {
    name: "run",
    args: [fileNameOf(experiment)],
    flags: { ...runFlags(experiment), ...moreFlags },
  };
  await writeReport(sink, await finish(ending), command, scheduler.signal);
  return ending;
}
