import { type LeftOut, labelOf, type Price, type Prices } from "../../analysis/price/results.js";
import { pinnedNonAttackers } from "../../analysis/price/scale.js";
import { formatChance, formatNumber, NO_FIGURE } from "../../common/numbers.js";
import { counted, listed } from "../../common/words.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import type { Estimate } from "../../matchup/results.js";
import type { Unit } from "../../systems/unit.js";
import { withRemedy } from "../command-line.js";
import { isLeader } from "./groups.js";

export const VERDICTS = {
  under: "too cheap",
  over: "too dear",
  depends: "depends",
  fair: "fair",
  unusable: "never attacks",
} as const;

export const notInThePrice = ({ battles }: Prices): string =>
  battles
    ? "A price is what a unit adds to a random list, played by one plain policy. It leaves out terrain, clever play, and lists that are built around a combination."
    : "A price pays only for the harm that is dealt and withstood. It leaves out movement, objectives and support.";

export const leaderWorth = ({ battles }: Prices): string =>
  battles
    ? "A leader is worth what it adds to a random list, whether it leads a unit there or stands alone."
    : "A leader is worth what it adds to the units that it can lead, on average.";

/** Whether a change's range leaves out 0. */
export const isClear = ({ low, high }: Estimate): boolean => low > 0 || high < 0;

/** The figure under "fair". With a points table, the suggested price is rounded too far to stand for it. */
export const formatFair = ({ table }: Prices, { fair, suggested }: Price): string =>
  table ? formatPoints(fair?.mean) : formatNumber(suggested);

/** Whole points, or tenths below 10, where a whole point is a large step. */
export const formatPoints = (points: number | null | undefined): string =>
  points === null || points === undefined
    ? NO_FIGURE
    : formatNumber(Number(points.toFixed(Math.abs(points) < 10 ? 1 : 0)) + 0);

/** Empty where both ends round alike. */
export function formatRange(range: Estimate | null): string {
  const [low, high] = [formatPoints(range?.low), formatPoints(range?.high)];
  return low === high ? "" : `${low} to ${high}`;
}

export const formatChange = (points: number): string => {
  const text = formatPoints(points);
  return points > 0 && text !== "0" ? `+${text}` : text;
};

export const isFlagged = ({ verdict }: Price): boolean => verdict === "under" || verdict === "over";

/** What is shown in place of a verdict that a warning takes back. */
export function withdrawnVerdict({ tooFar, battles }: Prices, price: Price): string | undefined {
  if (price.verdict === null || price.verdict === "unusable") return undefined;
  if (price.pinned)
    return battles?.outlierPins.some(({ name }) => name === price.name) ? "outlier" : undefined;
  return tooFar.includes(price.unit ?? price.name) ? "cannot tell" : undefined;
}

export function howPriced({ method, engine, fights, battles, seed }: Prices): string {
  if (battles) {
    const budgets = listed([...new Set(battles.scenarios.map(({ budget }) => formatPoints(budget)))]);
    return `by ${counted(battles.trials, "battle")} of random lists at ${budgets} points a side, seed ${seed}`;
  }
  if (fights) return `by fights at ${formatNumber(fights.budget)} points a side, seed ${seed}`;
  return `by ${method}, ${engine === "exact" ? "from exact chances" : `sampled with seed ${seed}`}`;
}

function countFair(results: Prices): string {
  const { prices, tolerance, method, battles } = results;
  const judged = prices.filter(({ verdict }) => verdict !== null && verdict !== "unusable");
  if (prices.length === 0) return "Nothing could be priced.";
  if (battles?.converged === false) return "No price can be judged: see the warning.";
  if (judged.length === 0) return "There is no listed price to judge.";
  const fair = judged.filter((price) => price.verdict === "fair" && !withdrawnVerdict(results, price)).length;
  const isByShare = method === "estimate" && judged.every(({ kind }) => kind !== "option");
  const margin = isByShare ? `within ${formatNumber(tolerance * 100)}% of fair` : "fair";
  if (fair === judged.length) return `Every listed price is ${margin}.`;
  if (judged.length === 1) return `The one listed price is not ${margin}.`;
  return `${fair} of ${counted(judged.length, "listed price")} ${fair === 1 ? "is" : "are"} ${margin}.`;
}

export function tallyOf(results: Prices): string {
  const untrusted = results.prices.filter(
    ({ name, unit, fair }) => fair && unit === null && results.tooFar.includes(name),
  );
  const names = listed(untrusted.map(({ name }) => name));
  return `${countFair(results)}${names && ` Do not trust the figures for ${names}: see the warning.`}`;
}

export const warningsOf = ({ warnings, remedies }: Prices): string[] =>
  warnings.map((text) =>
    withRemedy(
      text,
      remedies.find(({ warning }) => warning === text),
    ),
  );

/** `Captain adds 40 to Squad and 25 to Scouts.` */
export const leaderLines = ({ prices }: Prices): string[] =>
  prices.filter(isLeader).map(({ name, leads }) => {
    const each = leads.map(({ unit, fair }) => `${formatPoints(fair.mean)} to ${unit}`);
    return `${name} adds ${listed(each, 8)}.`;
  });

export const dominanceLines = ({ dominated, equivalent }: Prices): string[] => [
  ...dominated.map(({ name, by }) => `${name} is dominated by ${by}.`),
  ...equivalent.map(({ names }) => `${listed(names, 8)} are equivalent.`),
];

/** Those that share a reason share a line. */
export function unpricedLines({ unpriced }: Prices): string[] {
  const names = new Map<string, string[]>();
  for (const row of unpriced) names.set(row.reason, [...(names.get(row.reason) ?? []), labelOf(row)]);
  return [...names].map(([reason, all]) => `${all.join(", ")}: ${reason}`);
}

export const idleOf = ({ idleAbilities }: LeftOut): string =>
  idleAbilities?.join("; ") ?? "not tried, to save time";

export const mixOf = ({ situations }: Prices): string =>
  listed(
    situations.map(({ name, weight }) => `${name} (${formatChance(weight).replace(/\.0+%/, "%")})`),
    8,
  );

/** Every unit that the prices rest on. */
export const unitsBehind = (experiment: Experiment, { battles }: Prices): Unit[] => [
  ...experiment.attackers,
  ...(battles ? experiment.units.values() : [...pinnedNonAttackers(experiment), ...experiment.targets]),
];
