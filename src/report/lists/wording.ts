// The sentences that the terminal and the report share.

import type { Earnings, FactionLists, FoundList, ListsResults, Take } from "../../analysis/lists/results.js";
import { VERDICT_LINES } from "../../analysis/lists/summarise.js";
import { formatChance, formatChanceInterval, formatEstimate, formatNumber } from "../../common/numbers.js";
import { sum } from "../../common/statistics.js";
import { counted, listed } from "../../common/words.js";

const MOST_NAMED = 8;
/** A unit stands out once its share of the score is this many times its share of the points. */
const STANDS_OUT = 1.1;
/** A unit is often taken from this mean number in a strong list. */
const OFTEN = 0.5;
/** From this share of draws, a win rate near a half may be no sign of balance. */
const MANY_DRAWS = 0.1;

export const STALEMATE = "stalemate";

export const percent = (share: number): string => `${formatNumber(Math.round(100 * share))}%`;

export const takeName = ({ unit, option }: Take): string =>
  option === undefined ? unit : `${option} on ${unit}`;

export const howPlayed = ({ engine, trials, seed }: ListsResults): string =>
  `${engine}, ${counted(trials, "fresh battle")} for each list, seed ${seed}`;

export function termsText({ budget, opponents: { factions, points } }: ListsResults): string {
  const among = factions.length > 1 ? ` of ${listed(factions, MOST_NAMED)} in turn` : "";
  return (
    `Lists of up to ${formatNumber(budget)} points, against random legal lists${among}, ` +
    `which spend ${formatNumber(Math.round(points))} on average. A draw counts half.`
  );
}

/** Each entry's share of its list's points, and of the score that the list won. */
export function sharesOf({ earnings, points }: FoundList) {
  const scoreOf = ({ count, fromKills, fromObjectives }: Earnings) => count * (fromKills + fromObjectives);
  const score = sum(earnings.map(scoreOf));
  return earnings.map((entry) => ({
    entry,
    ofPoints: (entry.count * entry.points) / points,
    ofScore: score > 0 ? scoreOf(entry) / score : 0,
  }));
}

export function winText({ best: { winRate, draw }, verdict }: FactionLists): string {
  if (verdict === STALEMATE)
    return "Its battles are a stalemate, which says nothing of balance: most were draws, or no one was hurt.";
  const judged =
    verdict === "ordinary" ? "" : ` Past ${percent(VERDICT_LINES[verdict])}, a list counts as ${verdict}.`;
  const draws = draw.mean >= MANY_DRAWS ? `, and ${formatChance(draw)} are draws` : "";
  return `Its win rate is ${formatChance(winRate)} (${formatChanceInterval(winRate)})${draws}.${judged}`;
}

function worthText({ best, worth, edge }: FactionLists): string {
  if (!worth || !edge)
    return "Its worth in points could not be measured, since no size of random list clearly draws level with it.";
  const apart =
    (edge.low <= 0 && edge.high >= 0) || Math.abs(edge.mean) < 0.01
      ? "much the same"
      : `${percent(Math.abs(edge.mean))} ${edge.mean > 0 ? "more" : "less"}`;
  return `It costs ${formatNumber(best.points)} points and plays like about ${formatEstimate(worth)} points of random lists: ${apart}.`;
}

function earningsText({ best }: FactionLists): string[] {
  const [first, ...others] = sharesOf(best);
  if (!first || first.ofScore === 0) return [];
  const { entry, ofPoints, ofScore } = first;
  const killing = entry.fromKills / (entry.fromKills + entry.fromObjectives);
  const how =
    killing > 2 / 3
      ? "mostly by killing"
      : killing < 1 / 3
        ? "mostly by holding objectives"
        : "by both killing and holding";
  if (others.length === 0) return [`It scores ${how}.`];
  if (ofScore < STANDS_OUT * ofPoints)
    return ["No unit in it scores much more than its share of the points."];
  return [
    `The most score for the price comes from ${entry.name}, ${how}: ${percent(ofScore)} of the list's score for ${percent(ofPoints)} of the points.`,
  ];
}

function takesText({ strong, tried, takes }: FactionLists): string[] {
  const isOftenTaken = (name: string) =>
    takes.some(({ unit, option, mean }) => unit === name && !option && mean >= OFTEN);
  const always = takes
    .filter(({ least }) => least > 0)
    .map(
      (take) =>
        `${takeName(take)}${take.least === take.limit && take.limit > 1 ? ` (all ${take.limit} allowed)` : ""}`,
    );
  // That a rare unit never has an option says little of the option.
  const never = takes
    .filter(({ unit, option, most }) => most === 0 && (!option || isOftenTaken(unit)))
    .map(takeName);
  const of = `Of ${counted(tried, "list")} tried`;
  if (strong === 1) {
    if (tried === 1) return ["The search found no other list to try."];
    return [
      `${of}, no other is strong.${never.length > 0 ? ` It leaves out ${listed(never, MOST_NAMED)}.` : ""}`,
    ];
  }
  return [
    `${of}, ${formatNumber(strong)} are strong.`,
    always.length > 0
      ? `They always take ${listed(always, MOST_NAMED)}.`
      : "There is nothing that they all take.",
    never.length > 0 ? `They never take ${listed(never, MOST_NAMED)}.` : "Every unit is in at least one.",
  ];
}

/** What makes a faction's best list strong. A stalemate chose its lists by chance, and so has nothing to tell. */
export const reasonsFor = (faction: FactionLists): string[] =>
  faction.verdict === STALEMATE
    ? []
    : [worthText(faction), ...earningsText(faction), takesText(faction).join(" ")];
