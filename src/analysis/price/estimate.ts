import type { Situation } from "../../experiment/model/experiment.js";
import { Fit, overall } from "./fit.js";
import { at, type PriceGroup } from "./group.js";
import type { FightsFound } from "./results.js";

/**
 * A group's prices with one situation or one opponent left out. Together these give a fair price its range.
 */
export interface LeaveOneOut {
  readonly kind: "situation" | "opponent";
  readonly name: string;
  readonly prices: readonly number[];
}

/** A group's prices by either method. Lists follow its entries, and a weapon's price includes its carrier's. */
export interface GroupPrices {
  readonly group: PriceGroup;
  readonly fit: Fit;
  readonly prices: readonly number[];
  /** The 95% margin of sampling on the logarithm of each price, before scaling. */
  readonly errors: readonly number[];
  readonly leaveOneOuts: readonly LeaveOneOut[];
  /** For each situation, the estimates if it were the only one. */
  readonly alone: readonly (readonly (number | null)[])[];
  /** Only for prices that were found by fights. */
  readonly winRates?: FightsFound["winRates"];
  /** Likewise: how fast each unit's win rate falls with the logarithm of its own price. */
  readonly slopes?: readonly number[];
}

/** With less weight than this left over, there is nothing to price by. */
const LEAST_REST = 1e-9;

const leavesSome = (weight: number): boolean => weight > 0 && 1 - weight > LEAST_REST;

export function estimate(group: PriceGroup, situations: readonly Situation[]): GroupPrices {
  const { entries, opponents } = group;
  const weights = situations.map(({ weight }) => weight);
  const means = entries.map(({ dealt }) => dealt.map((shares) => overall(shares, weights)));
  const table = (cell: (entry: number, opponent: number) => number): number[][] =>
    entries.map((_, entry) => opponents.map((_, opponent) => cell(entry, opponent)));
  const mean = (entry: number, opponent: number) => at(at(means, entry), opponent);
  const single = (entry: number, opponent: number, situation: number): number =>
    at(at(at(entries, entry).dealt, opponent), situation).mean;

  const active = entries.map(({ attacks }) => attacks.includes(true));
  const fit = new Fit(
    group,
    table((entry, opponent) => mean(entry, opponent).mean),
    active,
  );
  const leaveOneOuts: LeaveOneOut[] = [];
  for (const [out, { name, weight }] of situations.entries()) {
    const still = entries.map(({ attacks }) => attacks.some((able, situation) => able && situation !== out));
    if (!leavesSome(weight) || !still.includes(true)) continue;
    const rest = table(
      (entry, opponent) =>
        (mean(entry, opponent).mean - weight * single(entry, opponent, out)) / (1 - weight),
    );
    leaveOneOuts.push({ kind: "situation", name, prices: new Fit(group, rest, still).prices() });
  }
  for (const [out, { unit }] of opponents.entries()) {
    if (leavesSome(at(fit.weights, out)))
      leaveOneOuts.push({ kind: "opponent", name: unit.name, prices: fit.prices(out) });
  }
  const alone = situations.map((_, situation) => {
    const able = entries.map(({ attacks }) => at(attacks, situation));
    if (able.filter(Boolean).length < 2) return entries.map(() => null);
    const prices = new Fit(
      group,
      table((entry, opponent) => single(entry, opponent, situation)),
      able,
    ).prices();
    return prices.map((price, entry) => (able[entry] ? price : null));
  });
  const errors = fit.errors(table((entry, opponent) => mean(entry, opponent).margin));
  return { group, fit, prices: fit.prices(), errors, leaveOneOuts, alone };
}
