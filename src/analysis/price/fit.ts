import { median } from "simple-statistics";
import { sum } from "../../common/statistics.js";
import { at, type Entry, type PriceGroup } from "./group.js";
import type { Share } from "./shares.js";

/** The least share that counts, so that a unit which cannot hurt another is not worth nothing beside it. */
export const FLOOR = 0.001;
/** What the middle entry costs where nothing has a listed price. */
export const DEFAULT_SCALE = 100;

export const floored = (share: number): number => Math.max(FLOOR, share);

/**
 * The square law: the logarithm of how many of an opponent one unit is worth. A unit that removes 40% of an
 * opponent's health a round, and loses 10% of its own, is worth the root of 40/10, or 2 of them.
 */
export const logWorth = (dealt: number, taken: number): number =>
  Math.log(floored(dealt) / floored(taken)) / 2;

/**
 * The weighted mean over situations. Matchups share their dice, so their errors are not independent, and the
 * margins are simply added.
 */
export function overall(shares: readonly Share[], weights: readonly number[]): Share {
  let [mean, margin] = [0, 0];
  for (const [situation, share] of shares.entries()) {
    mean += at(weights, situation) * share.mean;
    margin += at(weights, situation) * share.margin;
  }
  return { mean, margin };
}

/**
 * The entries that set the scale: those that are pinned, or a carrier's free weapon, or else all that have a
 * listed price. Leaders count only if nothing else does.
 */
export function anchorsOf(entries: readonly Entry[], active: readonly boolean[]): number[] {
  const priced = [...entries.keys()].filter(
    (index) => at(active, index) && at(entries, index).listed !== null,
  );
  const pinned = priced.filter((index) => at(entries, index).pinned || at(entries, index).isZero);
  const ordinary = priced.filter((index) => !at(entries, index).isLeader);
  return [pinned, ordinary].find(({ length }) => length > 0) ?? priced;
}

/** Scales relative values to points, so that the median anchor is at its listed price. */
export function inPoints(
  entries: readonly Entry[],
  active: readonly boolean[],
  values: readonly number[],
): number[] {
  const ratios = anchorsOf(entries, active).map(
    (index) => at(values, index) / (at(entries, index).listed as number),
  );
  const scale =
    ratios.length > 0 ? median(ratios) : median(values.filter((_, index) => active[index])) / DEFAULT_SCALE;
  return values.map((value) => value / scale);
}

/**
 * A group's prices under one set of mean shares. Where a pair counts for the product of its two weights, least
 * squares puts a unit's logarithm at the weighted mean of its `logWorth` against every unit, itself included.
 */
export class Fit {
  /** Each opponent's weight. They sum to 1. */
  readonly weights: readonly number[];
  private readonly terms: readonly (readonly number[])[];
  private readonly means: readonly number[];

  /** An entry that is not `active` never attacks, so the others are not compared with it. */
  constructor(
    private readonly group: PriceGroup,
    readonly shares: readonly (readonly number[])[],
    readonly active: readonly boolean[],
  ) {
    const { carrier, opponents } = group;
    const counts = opponents.map((_, opponent) => (carrier || active[opponent] ? 1 : 0));
    const given = opponents.map(({ weight }, opponent) => weight * at(counts, opponent));
    const weights: number[] = sum(given) > 0 ? given : counts;
    const total = sum(weights);
    this.weights = weights.map((weight) => weight / total);
    this.terms = shares.map((row, entry) =>
      row.map((share, opponent) =>
        carrier ? floored(share) : logWorth(share, shares[opponent]?.[entry] ?? share),
      ),
    );
    this.means = this.terms.map((row) => sum(row.map((term, opponent) => term * at(this.weights, opponent))));
  }

  /** Each entry's price, perhaps with one opponent left out. A weapon's includes its carrier's. */
  prices(withoutOpponent?: number): number[] {
    const values = this.means.map((mean, entry) => {
      const weight = withoutOpponent === undefined ? 0 : at(this.weights, withoutOpponent);
      const rest = (mean - weight * at(at(this.terms, entry), withoutOpponent ?? 0)) / (1 - weight);
      return this.group.carrier ? Math.sqrt(rest) : Math.exp(rest);
    });
    return inPoints(this.group.entries, this.active, values);
  }

  /** How far sampling may have moved the logarithm of each entry's value, given the margins of the shares. */
  errors(margins: readonly (readonly number[])[]): number[] {
    const relative = (entry: number, opponent: number): number =>
      at(at(margins, entry), opponent) / floored(at(at(this.shares, entry), opponent));
    return this.means.map((mean, entry) => {
      const parts = this.weights.map((weight, opponent) => {
        if (this.group.carrier) return (weight * at(at(margins, entry), opponent)) / mean;
        return weight === 0 || opponent === entry
          ? 0
          : weight * (relative(entry, opponent) + relative(opponent, entry));
      });
      return sum(parts) / 2;
    });
  }
}
