import { median } from "simple-statistics";
import { sum } from "../../common/statistics.js";
import { at, type Entry, type PriceGroup } from "./group.js";
import type { Share } from "./shares.js";

/** The least share that counts, so that a unit which cannot hurt another is not worth nothing beside it. */
export const FLOOR = 0.001;
/** What the middle entry costs where nothing has a listed price. */
export const DEFAULT_SCALE = 100;

export const floored = (share: number): number => Math.max(FLOOR, share);

/** The square law: the logarithm of how many of its foe a unit is worth. */
export const logWorth = (dealt: number, taken: number): number =>
  Math.log(floored(dealt) / floored(taken)) / 2;

/** The mean over situations. Matchups share their dice, so their margins are added, not their squares. */
export function overall(shares: readonly Share[], weights: readonly number[]): Share {
  let [mean, margin] = [0, 0];
  for (const [situation, share] of shares.entries()) {
    mean += at(weights, situation) * share.mean;
    margin += at(weights, situation) * share.margin;
  }
  return { mean, margin };
}

/** The entries that set the scale: those that are pinned, or else all that have a listed price. */
export function anchorsOf(entries: readonly Entry[], active: readonly boolean[]): number[] {
  const priced = [...entries.keys()].filter(
    (index) => at(active, index) && at(entries, index).listed !== null,
  );
  const pinned = priced.filter((index) => at(entries, index).pinned);
  return pinned.length > 0 ? pinned : priced;
}

/** Relative values as points. */
export function inPoints(
  entries: readonly Entry[],
  active: readonly boolean[],
  values: readonly number[],
): number[] {
  const ratios = anchorsOf(entries, active).map(
    (index) => at(values, index) / (at(entries, index).listed as number),
  );
  const unit =
    ratios.length > 0 ? median(ratios) : median(values.filter((_, index) => active[index])) / DEFAULT_SCALE;
  return values.map((value) => value / unit);
}

/**
 * A group's prices under one set of mean shares. Where a pair counts for the product of its two weights, least
 * squares puts a unit's logarithm at the weighted mean of its `logWorth` against every unit, itself included.
 */
export class Fit {
  /** Each foe's weight. They sum to 1. */
  readonly weights: readonly number[];
  private readonly terms: readonly (readonly number[])[];
  private readonly means: readonly number[];

  /** An entry that is not `active` never attacks, so it is no yardstick for the others. */
  constructor(
    private readonly group: PriceGroup,
    readonly shares: readonly (readonly number[])[],
    readonly active: readonly boolean[],
  ) {
    const { carrier, foes } = group;
    const counts = foes.map((_, foe) => (carrier || active[foe] ? 1 : 0));
    const given = foes.map(({ weight }, foe) => weight * at(counts, foe));
    const weights: number[] = sum(given) > 0 ? given : counts;
    const total = sum(weights);
    this.weights = weights.map((weight) => weight / total);
    this.terms = shares.map((row, entry) =>
      row.map((share, foe) => (carrier ? floored(share) : logWorth(share, shares[foe]?.[entry] ?? share))),
    );
    this.means = this.terms.map((row) => sum(row.map((term, foe) => term * at(this.weights, foe))));
  }

  /** With their carrier, for weapons. */
  prices(withoutFoe?: number): number[] {
    const values = this.means.map((mean, entry) => {
      const weight = withoutFoe === undefined ? 0 : at(this.weights, withoutFoe);
      const rest = (mean - weight * at(at(this.terms, entry), withoutFoe ?? 0)) / (1 - weight);
      return this.group.carrier ? Math.sqrt(rest) : Math.exp(rest);
    });
    return inPoints(this.group.entries, this.active, values);
  }

  /** How far sampling may have moved the logarithm of each entry's value, given the margins of the shares. */
  errors(margins: readonly (readonly number[])[]): number[] {
    const relative = (entry: number, foe: number): number =>
      at(at(margins, entry), foe) / floored(at(at(this.shares, entry), foe));
    return this.means.map((mean, entry) => {
      const parts = this.weights.map((weight, foe) => {
        if (this.group.carrier) return (weight * at(at(margins, entry), foe)) / mean;
        return weight === 0 || foe === entry ? 0 : weight * (relative(entry, foe) + relative(foe, entry));
      });
      return sum(parts) / 2;
    });
  }
}
