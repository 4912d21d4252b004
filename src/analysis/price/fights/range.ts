import { sum } from "../../../common/statistics.js";
import type { Situation } from "../../../experiment/model/experiment.js";
import { pairsOf } from "../../duel/scores.js";
import type { GroupPrices, LeaveOneOut } from "../estimate.js";
import { inPoints } from "../fit.js";
import { at } from "../group.js";
import type { EvenPrices } from "./even-prices.js";
import { responseOf, stepsOf } from "./newton.js";
import type { WinRates } from "./round-robin.js";

// A fair price's range is what it would be with one situation, or one opponent, left out. Leaving out a large
// share of the fights takes a new search. For a small share one Newton step will do, from the win rates without
// that share and the slopes that the main search measured.

const LARGE_SHARE = 0.1;
const DAMPING = 0.05;
const SUREST = 0.99;

/** A win rate's distance from a half, stretched towards the ends, where a price moves it less and less. */
function excessOf(rate: number): number {
  const bounded = Math.max(1 - SUREST, Math.min(SUREST, rate));
  return Math.log(bounded / (1 - bounded)) / 4;
}

/**
 * The prices after one Newton step on the win rates of `units` among themselves. Any other unit keeps its
 * price.
 */
function moved(
  { group, fit }: GroupPrices,
  even: EvenPrices,
  units: readonly number[],
  excesses: readonly number[],
): number[] {
  const slopes = pairsOf(units.length).map(([a, b]) => at(at(even.slopes, at(units, a)), at(units, b)));
  const steps = stepsOf(responseOf(units.length, slopes, DAMPING), excesses);
  const drift = sum(steps) / steps.length;
  const prices = even.prices.map(
    (price, index) => price * Math.exp((steps[units.indexOf(index)] ?? drift) - drift),
  );
  return inPoints(group.entries, fit.active, prices);
}

export function withoutEachOpponent(start: GroupPrices, even: EvenPrices): LeaveOneOut[] {
  const { entries } = start.group;
  if (entries.length < 3) return [];
  return entries.map(({ unit }, out) => {
    const units = [...entries.keys()].filter((index) => index !== out);
    const excesses = units.map((index) => {
      const rate = at(even.winRates, index).mean;
      const rest = (rate * units.length - at(at(even.pairwise, index), out)) / (units.length - 1);
      return excessOf(rest) - excessOf(rate);
    });
    return { kind: "opponent", name: unit.name, prices: moved(start, even, units, excesses) };
  });
}

/** Rough fights in some of the situations, from the even prices. */
export interface RoughFights {
  play(situations: readonly Situation[]): Promise<WinRates>;
  search(situations: readonly Situation[]): Promise<EvenPrices>;
  onProgress(share: number): void;
}

/** `all` are the experiment's situations, and `situations` those that were fought in. */
export async function withoutEachSituation(
  start: GroupPrices,
  even: EvenPrices,
  all: readonly Situation[],
  situations: readonly Situation[],
  rough: RoughFights,
): Promise<LeaveOneOut[]> {
  const { entries } = start.group;
  const met = situations.filter(({ weight }) => weight > 0);
  const weightOf = (some: readonly Situation[]): number => sum(some.map(({ weight }) => weight));
  const units = [...entries.keys()];
  const rates = new Map<Situation, WinRates>();
  const rateOf = (index: number, among: readonly Situation[]): number =>
    sum(among.map((situation) => situation.weight * (rates.get(situation)?.winRates[index]?.mean ?? 0))) /
    weightOf(among);

  async function pricesWithout(out: Situation): Promise<number[]> {
    const rest = met.filter((situation) => situation !== out);
    // A unit that is left with no attack has no even price to search for.
    const allAttack = entries.every(({ attacks }) =>
      rest.some((situation) => attacks[all.indexOf(situation)]),
    );
    if (allAttack && out.weight >= LARGE_SHARE * weightOf(met))
      return inPoints(entries, start.fit.active, (await rough.search(rest)).prices);
    for (const situation of rates.size > 0 ? [] : met) rates.set(situation, await rough.play([situation]));
    return moved(
      start,
      even,
      units,
      units.map((index) => excessOf(rateOf(index, rest)) - excessOf(rateOf(index, met))),
    );
  }

  const leaveOneOuts: LeaveOneOut[] = [];
  for (const out of met.length > 1 ? met : []) {
    leaveOneOuts.push({ kind: "situation", name: out.name, prices: await pricesWithout(out) });
    rough.onProgress(leaveOneOuts.length / met.length);
  }
  return leaveOneOuts;
}
