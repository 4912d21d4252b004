import { labelOf, type Prices } from "../../../analysis/price/results.js";
import { formatChance, formatNumber, NO_FIGURE } from "../../../common/numbers.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import { settingsLines } from "../../../report/battle/settings.js";
import { factionLine, stepLines, worstLine } from "../../../report/price/battles.js";
import { groupsOf, nameIn, type RowGroup } from "../../../report/price/groups.js";
import { pointsMarkdown } from "../../../report/price/points-table.js";
import {
  dominanceLines,
  formatFair,
  formatRange,
  howPriced,
  leaderLines,
  mixOf,
  notInThePrice,
  tallyOf,
  unitsBehind,
  unpricedLines,
  withdrawnVerdict,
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

function printGroup(group: RowGroup, results: Prices): void {
  const { fights } = results;
  const { kind, owner, prices } = group;
  const rates = new Map(kind === "unit" ? fights?.winRates.map((rate) => [rate.name, rate]) : []);
  const judged = <T>(cell: T): T[] => (kind === "effect" ? [] : [cell]);
  const figures = [
    ...judged("listed"),
    "fair",
    "range",
    ...(rates.size > 0 ? ["wins as listed", "wins if fair"] : []),
  ];
  printTable(
    [
      { title: owner === null ? kind : `${kind} of ${owner}` },
      ...figures.map((title) => ({ title, figures: true })),
      ...judged({ title: "verdict" }),
    ],
    prices.map((price) => {
      const { name, points, fair, verdict } = price;
      const wins = rates.size > 0 ? [rates.get(name)?.listed, rates.get(name)?.fair] : [];
      return [
        ...[
          nameIn(group, price),
          ...judged(formatNumber(points)),
          formatFair(results, price),
          formatRange(fair),
        ],
        ...wins.map((rate) => formatChance(rate ?? null)),
        ...judged(withdrawnVerdict(results, price) ?? verdict ?? NO_FIGURE),
      ];
    }),
  );
  printLine();
}

export function printPrices(experiment: Experiment, results: Prices): void {
  const { system, isMix } = experiment;
  const { battles } = results;
  printLine(results.title);
  printLine(`${system.id}: priced ${howPriced(results)}. ${tallyOf(results)}`);
  for (const line of [worstLine(results), factionLine(results)].filter(Boolean)) printLine(line);
  printLine();
  for (const group of groupsOf(results.prices)) printGroup(group, results);
  printSection("Leaders", leaderLines(results));
  const doubted = results.prices.filter(
    ({ verdict, fair }) => fair && verdict !== "fair" && verdict !== null,
  );
  printSection(
    "Why",
    doubted.map((price) => `${labelOf(price)}: ${price.why}`),
  );
  printSection("The steps up that add most", stepLines(results));
  printSection("Dominance", dominanceLines(results));
  printSection("Left unpriced", unpricedLines(results));
  printSection("Assumed", battles ? settingsLines(experiment, battles.scenarios) : []);
  printSection("Notes", [
    ...unmodelledLines(unitsBehind(experiment, results)),
    ...results.notes,
    ...(isMix && !battles ? [`The mix is ${mixOf(results)}.`] : []),
    ...prominentAmong(results.assumptions, system),
    notInThePrice(results),
  ]);
  if (results.table) printLine(pointsMarkdown(results));
}
