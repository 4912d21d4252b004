import type { DiffListeners } from "../../analysis/diff/compare.js";
import type { DiffInput } from "../../analysis/diff/input.js";
import { FALSE_ALARM } from "../../analysis/diff/noise.js";
import type { Diff, PriceMove } from "../../analysis/diff/types.js";
import { describeNames } from "../../analysis/figures.js";
import { labelOf } from "../../analysis/price/results.js";
import { formatEstimate, formatNumber } from "../../common/numbers.js";
import type { Json } from "../../fields/data.js";
import { assumptionsCalled } from "../../systems/assumptions.js";
import { CsvStream } from "../csv.js";
import { type Methodology, methodologyOf } from "../page/methodology.js";
import type { ReportSink } from "../sink.js";
import type { OpenReport, Report } from "../write-report.js";
import { assumedByDiff } from "./assumed.js";
import { diffCharts } from "./charts.js";
import { diffTables, unpairedTables } from "./tables.js";
import { byMeasure, formatBoth, formatValue, nameOfMeasure, summaryOf } from "./words.js";

const [CHANGES, UNPAIRED] = ["changes.csv", "added-and-removed.csv"] as const;
const NAMES = ["attacker", "target", "situation"];
const MOST_ROWS = 20;
const MOST_PRICE_FINDINGS = 3;
const METHOD = `Matchups are paired by name, and worked out exactly wherever their tables fit. A sampled difference counts only if it is too large for luck: over the whole comparison, noise passes for a change less than once in ${formatNumber(1 / FALSE_ALARM)} runs. Fair prices are those of the price command, by battles for a file that has "battle" and otherwise by estimate, and are relative to the rest of the roster.`;

function priceSentence({ points, fair, ...named }: PriceMove): string {
  const [before, after] = [points.before, points.after].map((price) =>
    price === null ? "none" : formatNumber(price),
  );
  const listing = before === after ? `stayed at ${after}` : `from ${before} to ${after}`;
  const moved = `The fair price of ${labelOf(named)} went from ${formatEstimate(fair.before)} to ${formatEstimate(fair.after)}`;
  return named.kind === "effect" ? `${moved}.` : `${moved}, and its listed price ${listing}.`;
}

function findingsOf(diff: Diff): string[] {
  const largest = byMeasure(diff.changes)
    .filter(([measure], place) => place === 0 || measure === "efficiency")
    .flatMap(([, changes]) => changes.slice(0, 1))
    .map((change) => {
      const [before, after] = formatBoth(change);
      return `The largest change in ${nameOfMeasure(change.measure)} is for ${describeNames(change)}, from ${before} to ${after}.`;
    });
  const prices = diff.prices.filter(
    ({ edited, fair, withinError }) => edited && !withinError && fair.before !== null && fair.after !== null,
  );
  return [
    ...summaryOf(diff),
    ...largest,
    ...prices.slice(0, MOST_PRICE_FINDINGS).map(priceSentence),
    ...diff.notes,
  ];
}

function methodologyFor(diff: Diff, inputs: readonly DiffInput[]): Methodology {
  const experiments = inputs.flatMap(({ experiment }) => experiment ?? []);
  const latest = experiments.at(-1);
  const games = inputs.map(({ experiment, heading }) => experiment?.system.name ?? heading.system);
  const units = experiments.flatMap(({ attackers, targets }) => [...attackers, ...targets]);
  return {
    unmodelled: [],
    leftOut: [],
    ...(latest && methodologyOf(latest, { assumptions: [], units })),
    game: [...new Set(games)].join(" to "),
    assumptions: assumptionsCalled(diff.assumptions, ...experiments.map(({ system }) => system)),
    defaults: assumedByDiff(diff, inputs),
    method: METHOD,
  };
}

function csvOf({ edits, prices }: Diff): Report["csv"] {
  const cell = (value: Json) => (value === null || typeof value === "number" ? value : formatValue(value));
  const both = (name: string) => [`${name}_before`, `${name}_after`];
  return {
    "edits.csv": [
      ["kind", "name", "field", "before", "after"],
      ...edits.map(({ kind, name, field, before, after }) => [kind, name, field, cell(before), cell(after)]),
    ],
    "prices.csv": [
      ["name", "kind", "edited", ...["points", "fair", "verdict"].flatMap(both), "within_error", "unit"],
      ...prices.map(({ name, kind, edited, points, fair, verdict, withinError, unit }) => [
        ...[name, kind, `${edited}`],
        ...[points, fair, verdict].flatMap(({ before, after }) => [before, after]),
        `${withinError}`,
        unit,
      ]),
    ],
  };
}

/** `old` and `now` are what the page calls the two versions. Every change goes to the CSV file as it is found. */
export function openDiffReport(
  inputs: readonly DiffInput[],
  [old, now]: readonly [string, string],
  sink: ReportSink,
): OpenReport<Diff, DiffListeners> {
  const names = JSON.stringify(inputs.map(({ data }) => data));
  const changes = new CsvStream(
    sink,
    CHANGES,
    [...NAMES, "measure", "before", "after", "change", "margin"],
    names,
  );
  const unpaired = new CsvStream(sink, UNPAIRED, [...NAMES, "status"], names);
  return {
    listeners: {
      onChanges(some) {
        for (const { attacker, target, situation, measure, before, after, margin } of some)
          changes.add([attacker, target, situation, measure, before, after, after - before, margin]);
      },
      onUnpaired: (kind, { attacker, target, situation }) =>
        unpaired.add([attacker, target, situation, kind]),
    },
    finish(diff) {
      for (const stream of [changes, unpaired]) stream.flush();
      return {
        title: diff.after.title,
        kind: "What changed",
        subtitle: `From ${old} to ${now}.`,
        findings: findingsOf(diff),
        charts: diffCharts(diff),
        tables: [...diffTables(diff, MOST_ROWS), ...unpairedTables(diff, MOST_ROWS)],
        methodology: methodologyFor(diff, inputs),
        csv: csvOf(diff),
        json: { "diff.json": diff },
        streamed: [CHANGES, UNPAIRED],
      };
    },
  };
}
