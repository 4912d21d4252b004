import type { Situation } from "../../experiment/experiment.js";
import type { EvenPrices } from "../duel/even-prices.js";
import type { WinRates } from "../duel/league.js";
import { responseOf, stepsOf } from "../duel/newton.js";
import { pairsOf } from "../duel/scores.js";
import type { Omission, Valuation } from "./estimate.js";
import { inPoints } from "./fit.js";
import { at, sum } from "./pool.js";

// A whole search for each thing left out would take many times as long. Each is one Newton step instead, from the
// win rates without that thing and the slopes that the search measured.

const DAMPING = 0.05;
const SUREST = 0.99;

/** A win rate's distance from a half, stretched towards the ends, where a price moves it less and less. */
function excessOf(rate: number): number {
  const bounded = Math.max(1 - SUREST, Math.min(SUREST, rate));
  return Math.log(bounded / (1 - bounded)) / 4;
}

/** The prices after one step by `units`, whose win rates among themselves have changed. Others keep theirs. */
function moved(
  { pool, fit }: Valuation,
  even: EvenPrices,
  units: readonly number[],
  excesses: readonly number[],
): number[] {
  const slopes = pairsOf(units.length).map(([a, b]) => at(at(even.slopes, at(units, a)), at(units, b)));
  const steps = stepsOf(responseOf(units.length, slopes, DAMPING), excesses);
  const drift = sum(steps) / steps.length;
  const prices = even.prices.map(
    (price, unit) => price * Math.exp((steps[units.indexOf(unit)] ?? drift) - drift),
  );
  return inPoints(pool.entries, fit.active, prices);
}

export function opponentOmissions(start: Valuation, even: EvenPrices): Omission[] {
  const { entries } = start.pool;
  if (entries.length < 3) return [];
  return entries.map(({ force }, out) => {
    const units = [...entries.keys()].filter((unit) => unit !== out);
    const excesses = units.map((unit) => {
      const rate = at(even.winRates, unit).mean;
      const rest = (rate * units.length - at(at(even.pairwise, unit), out)) / (units.length - 1);
      return excessOf(rest) - excessOf(rate);
    });
    return { kind: "opponent", name: force.name, prices: moved(start, even, units, excesses) };
  });
}

export async function situationOmissions(
  start: Valuation,
  even: EvenPrices,
  situations: readonly Situation[],
  playIn: (situation: Situation, index: number) => Promise<WinRates>,
): Promise<Omission[]> {
  const met = situations.filter(({ weight }) => weight > 0);
  if (met.length < 2) return [];
  const rates: WinRates[] = [];
  for (const [index, situation] of met.entries()) rates.push(await playIn(situation, index));
  const units = [...even.prices.keys()];
  const rateOf = (unit: number, out?: number): number => {
    const weights = met.map(({ weight }, index) => (index === out ? 0 : weight));
    return (
      sum(weights.map((weight, index) => weight * at(at(rates, index).winRates, unit).mean)) / sum(weights)
    );
  };
  return met.map(({ name }, out) => {
    const excesses = units.map((unit) => excessOf(rateOf(unit, out)) - excessOf(rateOf(unit)));
    return { kind: "situation", name, prices: moved(start, even, units, excesses) };
  });
}
