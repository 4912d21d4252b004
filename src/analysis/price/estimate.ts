import type { Situation } from "../../experiment/model/experiment.js";
import { Fit, overall } from "./fit.js";
import { at, type PriceGroup } from "./group.js";
import type { FightsFound } from "./results.js";

/** A group's prices with one thing left out. */
export interface Omission {
  readonly kind: "situation" | "opponent";
  readonly name: string;
  readonly prices: readonly number[];
}

/** A group's prices by either method. Lists follow its entries, and a weapon's price includes its carrier's. */
export interface Valuation {
  readonly group: PriceGroup;
  readonly fit: Fit;
  readonly prices: readonly number[];
  /** The 95% margin of sampling on the logarithm of each price, before scaling. */
  readonly errors: readonly number[];
  readonly omissions: readonly Omission[];
  /** For each situation, the estimates if it were the only one. */
  readonly alone: readonly (readonly (number | null)[])[];
  /** Where fights settled the prices. */
  readonly winRates?: FightsFound["winRates"];
}

/** With less weight than this left over, there is nothing to price by. */
const LEAST_REST = 1e-9;

const leavesSome = (weight: number): boolean => weight > 0 && 1 - weight > LEAST_REST;

export function estimate(group: PriceGroup, situations: readonly Situation[]): Valuation {
  const { entries, foes } = group;
  const weights = situations.map(({ weight }) => weight);
  const means = entries.map(({ dealt }) => dealt.map((shares) => overall(shares, weights)));
  const table = (cell: (entry: number, foe: number) => number): number[][] =>
    entries.map((_, entry) => foes.map((_, foe) => cell(entry, foe)));
  const mean = (entry: number, foe: number) => at(at(means, entry), foe);
  const single = (entry: number, foe: number, situation: number): number =>
    at(at(at(entries, entry).dealt, foe), situation).mean;

  const active = entries.map(({ attacks }) => attacks.includes(true));
  const fit = new Fit(
    group,
    table((entry, foe) => mean(entry, foe).mean),
    active,
  );
  const omissions: Omission[] = [];
  for (const [out, { name, weight }] of situations.entries()) {
    const still = entries.map(({ attacks }) => attacks.some((able, situation) => able && situation !== out));
    if (!leavesSome(weight) || !still.includes(true)) continue;
    const rest = table(
      (entry, foe) => (mean(entry, foe).mean - weight * single(entry, foe, out)) / (1 - weight),
    );
    omissions.push({ kind: "situation", name, prices: new Fit(group, rest, still).prices() });
  }
  for (const [out, { force }] of foes.entries()) {
    if (leavesSome(at(fit.weights, out)))
      omissions.push({ kind: "opponent", name: force.name, prices: fit.prices(out) });
  }
  const alone = situations.map((_, situation) => {
    const able = entries.map(({ attacks }) => at(attacks, situation));
    if (able.filter(Boolean).length < 2) return entries.map(() => null);
    const prices = new Fit(
      group,
      table((entry, foe) => single(entry, foe, situation)),
      able,
    ).prices();
    return prices.map((price, entry) => (able[entry] ? price : null));
  });
  const errors = fit.errors(table((entry, foe) => mean(entry, foe).margin));
  return { group, fit, prices: fit.prices(), errors, omissions, alone };
}
