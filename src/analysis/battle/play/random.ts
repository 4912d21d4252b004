import { WordPool } from "../../../engines/random/word-pool.js";

const WORDS = 2 ** 32;

/** The random choices that come before a battle: its scenario and its lists. The battle goes on from the same pool. */
export class Random {
  readonly pool = new WordPool();

  /** From 0 up to, but not including, 1. */
  uniform(): number {
    return (this.pool.next() >>> 0) / WORDS;
  }

  chance(share: number): boolean {
    return this.uniform() < share;
  }

  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number {
    return bound <= 2 ** 15 ? this.pool.below(bound) : Math.floor(this.uniform() * bound);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]!;
  }

  /** One of some items whose weights sum to 1. */
  pickByWeight<T extends { readonly weight: number }>(items: readonly T[]): T {
    let left = items.length > 1 ? this.uniform() : 0;
    for (const item of items) {
      left -= item.weight;
      if (left < 0) return item;
    }
    return items.findLast(({ weight }) => weight > 0)!;
  }

  shuffle<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[other]!;
      items[other] = items[last]!;
      items[last] = item;
    }
    return items;
  }
}
