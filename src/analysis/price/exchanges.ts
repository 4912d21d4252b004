import type { Engine, Experiment } from "../../experiment/model/experiment.js";
import { keyOf } from "../../experiment/model/unit-keys.js";
import { floored } from "./fit.js";
import { at, type Entry } from "./group.js";
import type { Share, SharesWanted, Variant } from "./shares.js";

// A stat, an option, a leader and an effect are all priced by changing one unit, while its opponents stay as they are.

/** However long the list, a changed unit meets at least this many of them. */
export const LEAST_OPPONENTS = 4;

/** At most `count` opponents, spread from the cheapest to the dearest. */
export function sampleOpponents(
  opponents: readonly number[],
  prices: readonly number[],
  count: number,
): readonly number[] {
  if (count >= opponents.length) return opponents;
  const sorted = opponents.toSorted((a, b) => at(prices, a) - at(prices, b));
  return Array.from({ length: count }, (_, place) =>
    at(sorted, Math.floor(((place + 0.5) * sorted.length) / count)),
  );
}

/** Equal figures came from the same dice and the same rules, so their errors cancel. */
export const marginBetween = (before: Share, after: Share): number =>
  before.mean === after.mean ? 0 : before.margin / floored(before.mean) + after.margin / floored(after.mean);

/** For each opponent in turn: what a changed unit deals to it, and then what it takes from it. */
export function exchangesOf(
  experiment: Experiment,
  engine: Engine,
  own: Variant,
  opponents: readonly Entry[],
): SharesWanted[] {
  return opponents.flatMap(({ unit, attacks }) => {
    const opponent = { key: keyOf(experiment, unit) };
    return [
      { engine, attacker: own, target: opponent },
      { engine, attacker: opponent, target: own, situations: attacks },
    ];
  });
}
