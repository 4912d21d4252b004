import type { Price, Prices } from "../../../analysis/price/results.js";
import { formatChance, formatNumber, NO_FIGURE } from "../../../common/numbers.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import {
  dominanceLines,
  formatRange,
  groupsOf,
  howPriced,
  mixOf,
  NOT_IN_THE_PRICE,
  tallyOf,
  unitsBehind,
  unpricedLines,
} from "../../../report/price/wording.js";
import { unmodelledLines } from "../../../report/unmodelled.js";
import { prominentAmong } from "../../../systems/assumptions.js";
import { printLine } from "../terminal/output.js";
import { printTable } from "../terminal/table.js";

const MOST_LINES = 12;

function printSection(heading: string, lines: readonly string[]): void {
  if (lines.length === 0) return;
  printLine(heading);
  for (const line of lines.slice(0, MOST_LINES)) printLine(`  ${line}`);
  if (lines.length > MOST_LINES) printLine(`  … and ${lines.length - MOST_LINES} more, in the report.`);
  printLine();
}

function printGroup(carrier: string | null, prices: readonly Price[], { fights }: Prices): void {
  const rates = new Map(carrier === null ? fights?.winRates.map((rate) => [rate.name, rate]) : []);
  const figures = ["listed", "fair", "range", ...(rates.size > 0 ? ["wins as listed", "wins if fair"] : [])];
  printTable(
    [
      { title: carrier === null ? "unit" : `weapon of ${carrier}` },
      ...figures.map((title) => ({ title, figures: true })),
      { title: "verdict" },
    ],
    prices.map(({ name, weapon, points, suggested, fair, verdict }) => [
      ...[weapon ?? name, formatNumber(points), formatNumber(suggested), formatRange(fair)],
      ...(rates.size > 0 ? [rates.get(name)?.listed, rates.get(name)?.fair] : []).map((rate) =>
        formatChance(rate ?? null),
      ),
      verdict ?? NO_FIGURE,
    ]),
  );
  printLine();
}

export function printPrices(experiment: Experiment, results: Prices): void {
  const { system, isMix } = experiment;
  printLine(results.title);
  printLine(`${system.id}: priced ${howPriced(results)}. ${tallyOf(results)}`);
  printLine();
  for (const { carrier, prices } of groupsOf(results.prices)) printGroup(carrier, prices, results);
  const doubted = results.prices.filter(
    ({ verdict, fair }) => fair && verdict !== "fair" && verdict !== null,
  );
  printSection(
    "Why",
    doubted.map(({ name, why }) => `${name}: ${why}`),
  );
  printSection("Dominance", dominanceLines(results));
  printSection("Left unpriced", unpricedLines(results));
  printSection("Notes", [
    ...unmodelledLines(unitsBehind(experiment)),
    ...results.notes,
    ...(isMix ? [`The mix is ${mixOf(results)}.`] : []),
    ...prominentAmong(results.assumptions, system),
    NOT_IN_THE_PRICE,
  ]);
}
