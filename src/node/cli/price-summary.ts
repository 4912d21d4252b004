import type { Price, Prices } from "../../analysis/price/results.js";
import { formatChance, formatNumber, NO_FIGURE } from "../../common/numbers.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import {
  dominanceLines,
  formatRange,
  groupsOf,
  howPriced,
  mixOf,
  NOT_IN_THE_PRICE,
  tallyOf,
  unpricedLines,
} from "../../report/price/wording.js";
import { prominentAmong } from "../../systems/assumptions.js";
import { sayTable } from "./table.js";
import { say } from "./terminal.js";

const MOST_LINES = 12;

function saySection(heading: string, lines: readonly string[]): void {
  if (lines.length === 0) return;
  say(heading);
  for (const line of lines.slice(0, MOST_LINES)) say(`  ${line}`);
  if (lines.length > MOST_LINES) say(`  … and ${lines.length - MOST_LINES} more, in the report.`);
  say();
}

function sayGroup(carrier: string | null, prices: readonly Price[], { fights }: Prices): void {
  const rates = new Map(carrier === null ? fights?.winRates.map((rate) => [rate.name, rate]) : []);
  const figures = ["listed", "fair", "range", ...(rates.size > 0 ? ["wins as listed", "wins if fair"] : [])];
  sayTable(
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
  say();
}

export function sayPrices({ system, isMix }: Experiment, results: Prices): void {
  say(results.title);
  say(`${system.id}: priced ${howPriced(results)}. ${tallyOf(results)}`);
  say();
  for (const { carrier, prices } of groupsOf(results.prices)) sayGroup(carrier, prices, results);
  const doubted = results.prices.filter(
    ({ verdict, fair }) => fair && verdict !== "fair" && verdict !== null,
  );
  saySection(
    "Why",
    doubted.map(({ name, why }) => `${name}: ${why}`),
  );
  saySection("Dominance", dominanceLines(results));
  saySection("Left unpriced", unpricedLines(results));
  saySection("Notes", [
    ...results.notes,
    ...(isMix ? [`The mix is ${mixOf(results)}.`] : []),
    ...prominentAmong(results.assumptions, system),
    NOT_IN_THE_PRICE,
  ]);
}
