import { doubles, mapped } from "../../common/arrays.js";
import { exactly } from "../../common/statistics.js";
import type { Estimate } from "../../matchup/results.js";
import type { Figures } from "./figures.js";

export const ZERO = exactly(0);

/** A running weighted mean. Matchups are sampled independently, so their margins add as squares. */
export class Blend {
  #weight = 0;
  #sum = 0;
  #below = 0;
  #above = 0;

  /** What has no figure is left out, and the other weights are scaled up. */
  add(estimate: Estimate | null | undefined, weight: number): void {
    if (!estimate) return;
    const below = weight * (estimate.mean - estimate.low);
    const above = weight * (estimate.high - estimate.mean);
    this.#weight += weight;
    this.#sum += weight * estimate.mean;
    this.#below += below * below;
    this.#above += above * above;
  }

  /** Of what had a figure. */
  get weight(): number {
    return this.#weight;
  }

  get estimate(): Estimate | null {
    const weight = this.#weight;
    if (weight === 0) return null;
    const mean = this.#sum / weight;
    return {
      mean,
      low: mean - Math.sqrt(this.#below) / weight,
      high: mean + Math.sqrt(this.#above) / weight,
    };
  }
}

export type Weighted = readonly { readonly weight: number }[];

export function blendOf<T>(
  items: readonly T[],
  weights: Weighted,
  pick: (item: T) => Estimate | null | undefined,
): Estimate | null {
  const blend = new Blend();
  for (let index = 0; index < items.length; index++)
    blend.add(pick(items[index] as T), weights[index]?.weight ?? 0);
  return blend.estimate;
}

function blendExtras(all: readonly Figures[], weights: Weighted): Figures["extras"] {
  const keys = new Set(all.flatMap(({ extras = {} }) => Object.keys(extras)));
  // An attack that cannot hurt its attacker, or change its counters, leaves them at 0.
  const extra = (key: string) => [key, blendOf(all, weights, ({ extras }) => extras?.[key] ?? ZERO) ?? ZERO];
  return Object.fromEntries([...keys].map(extra));
}

function blendLevels(all: readonly Figures[], weights: Weighted): number[] {
  const shares = doubles(all[0]?.levels.length ?? 0);
  for (let level = 0; level < shares.length; level++) {
    let share = 0;
    for (let index = 0; index < all.length; index++)
      share += (all[index]?.levels[level] ?? 0) * (weights[index]?.weight ?? 0);
    shares[level] = share;
  }
  return shares;
}

/** The weighted mean of every figure. The weights sum to 1. */
export function blendFigures(all: readonly Figures[], weights: Weighted): Figures {
  const over = (pick: (figures: Figures) => Estimate | null | undefined): Estimate | null =>
    blendOf(all, weights, pick);
  return {
    extras: all.some(({ extras }) => extras) ? blendExtras(all, weights) : undefined,
    kills: over(({ kills }) => kills) ?? ZERO,
    damage: over(({ damage }) => damage) ?? ZERO,
    share: over(({ share }) => share) ?? ZERO,
    wipe: over(({ wipe }) => wipe) ?? ZERO,
    pointsDamaged: over(({ pointsDamaged }) => pointsDamaged),
    efficiency: over(({ efficiency }) => efficiency),
    price: over(({ price }) => price),
    levels: blendLevels(all, weights),
    events: mapped(all[0]?.events ?? [], (_, event) => over(({ events }) => events[event]) ?? ZERO),
  };
}
