import { resolve } from "node:path";
import { formatNumber } from "../common/numbers.js";
import { counted, listed } from "../common/words.js";
import type { Experiment } from "../experiment/model/experiment.js";
import { matchupCount } from "../experiment/model/matchups.js";
import type { Only } from "../experiment/read/matchups/only.js";
import type { ResultsHeading } from "../matchup/results.js";
import { ReportFolder } from "../node/report-folder/report-folder.js";
import { byteOrderMarkFor } from "./csv.js";
import { basisOf, fileNameOf, settingFlags } from "./page/basis.js";
import { type Html, html } from "./page/html.js";
import { openResultsFile } from "./results-file.js";
import { DISTRIBUTIONS_HEADER, type EncodedRows, summaryHeader } from "./rows.js";
import { meanOver } from "./run/cases.js";
import { closerCharts } from "./run/closer-charts.js";
import { Digest } from "./run/digest.js";
import { unpackRows } from "./run/figures.js";
import { findingsOf } from "./run/findings.js";
import { killCharts } from "./run/kill-charts.js";
import { openMatchupTable } from "./run/matchup-table.js";
import { overallCharts } from "./run/overall-charts.js";
import { sweepCharts } from "./run/sweep-story.js";
import { summaryTables } from "./run/tables.js";
import { finishReport } from "./write-report.js";

/** What the index of a batch says of one report. */
export interface ReportSummary {
  readonly folder: string;
  readonly title: string;
  readonly game: string;
  readonly matchups: number;
  readonly headline: Html;
}

/** If `add` or `finish` fails, the report has abandoned itself. */
export interface RunReport {
  /** The next rows, in matchup order. */
  add(rows: EncodedRows): Promise<void>;
  /** Takes the assumed rules that the rows rest on. */
  finish(ending: { readonly assumptions: readonly string[] }): Promise<ReportSummary>;
  /** Leaves any earlier report as it was. It does nothing after `finish`. */
  abandon(): Promise<void>;
}

const FILES = ["summary.csv", "distributions.csv", "results.json"] as const;

/** All the text that could reach a CSV file. */
function namesIn({ attackers, targets, situations, system }: Experiment): string {
  const parts = [...attackers, ...targets].flatMap(({ parts }) => parts);
  const weapons = parts.flatMap(({ weapons }) => weapons.flatMap(({ weapon }) => [weapon, ...weapon.modes]));
  return (
    summaryHeader(system) +
    [attackers, targets, situations, parts, weapons]
      .flat()
      .map(({ name }) => name)
      .join("")
  );
}

function methodOf({ engines, trials: { least, most }, count, experiment }: Digest): string {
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

function commandOf(experiment: Experiment): string[] {
  const { precision } = experiment;
  const flags = precision === null ? [] : ["--precision", `${Number((precision * 100).toPrecision(12))}%`];
  const picks = Object.entries((experiment.data.only ?? {}) as Only).flatMap(([kind, names]) =>
    names.flatMap((name) => ["--only", `${kind.slice(0, -1)}=${name}`]),
  );
  return ["run", fileNameOf(experiment), ...settingFlags(experiment), ...flags, ...picks];
}

/** Starts the report of `run`. Rows go to disk as they come, and only what the page needs stays in memory. */
export async function openRunReport(
  experiment: Experiment,
  path: string,
  { png, heading }: { readonly png?: boolean; readonly heading: ResultsHeading },
): Promise<RunReport> {
  const { system, title } = experiment;
  const folder = await ReportFolder.open(path, ["index.html", ...FILES]);
  return folder.orAbandon(() => {
    const [summary, distributions] = [folder.stream(FILES[0]), folder.stream(FILES[1])];
    const results = openResultsFile(heading, folder.stream(FILES[2]));
    const [digest, matchups] = [new Digest(experiment), openMatchupTable(experiment, folder)];
    const mark = byteOrderMarkFor(namesIn(experiment));
    summary(mark + summaryHeader(system));
    distributions(mark + DISTRIBUTIONS_HEADER);

    async function add(rows: EncodedRows): Promise<void> {
      summary(rows.summary);
      distributions(rows.distributions);
      for (const row of unpackRows(system, rows)) {
        matchups.add({ index: digest.count, row });
        digest.add(row);
      }
      await results.add(rows);
    }

    async function finish(assumptions: readonly string[]): Promise<ReportSummary> {
      const expected = matchupCount(experiment);
      if (digest.count !== expected)
        throw new Error(`The report has ${digest.count} of its ${expected} rows.`);
      const basis = basisOf(experiment, {
        assumptions,
        command: commandOf(experiment),
        method: methodOf(digest),
      });
      await results.finish(assumptions);
      const findings = findingsOf(digest);
      const charts = [overallCharts, sweepCharts, killCharts, closerCharts].flatMap((chartsOf) =>
        chartsOf(digest),
      );
      const tables = [...summaryTables(digest), matchups.finish()];
      await finishReport(
        folder,
        { title, subtitle: subtitleOf(digest), findings, charts, tables, basis, png },
        FILES,
      );
      return {
        folder: resolve(path),
        title,
        game: system.name,
        matchups: expected,
        headline: html`${findings[0]}`,
      };
    }

    return {
      add: (rows: EncodedRows) => folder.orAbandon(() => add(rows)),
      finish: ({ assumptions }: { readonly assumptions: readonly string[] }) =>
        folder.orAbandon(() => finish(assumptions)),
      abandon: async () => folder.abandon(),
    };
  });
}
