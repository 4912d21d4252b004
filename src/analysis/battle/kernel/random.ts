import { host } from "./host.js";
import { bit, type FixedList, fractionOf, newList, type Real, type Whole } from "./platform.js";

/** A copy of the host's pool of random words. */
export class Random {
  readonly words: FixedList<Whole>;
  used: Whole = 0;

  constructor(private readonly size: Whole) {
    this.words = newList<Whole>(size);
  }

  /** The next word, which is used up if `condition` is 1, and left if it is 0. */
  private nextIf(condition: Whole): Whole {
    if (this.used === this.size) host.refill();
    const used = this.used;
    this.used = used + condition;
    return this.words.get(used);
  }

  next(): Whole {
    return this.nextIf(1);
  }

  uniform(): Real {
    return fractionOf(this.next());
  }

  chance(share: Real): boolean {
    return this.uniform() < share;
  }

  /** 1 with this chance, or else 0. If `condition` is 0 and not 1, it is 0, and no word is used. */
  chanceIf(condition: Whole, share: Real): Whole {
    return bit(fractionOf(this.nextIf(condition)) < share) & condition;
  }

  /** From 0 to `bound - 1`, as `WordPool` draws it. */
  below(bound: Whole): Whole {
    let product = (this.next() >>> 16) * bound;
    while ((product & 0xffff) < bound && (product & 0xffff) < 0x10000 % bound)
      product = (this.next() >>> 16) * bound;
    return product >> 16;
  }

  /** Shuffles the items from `start` up to `end`. */
  shuffle<T>(items: FixedList<T>, start: Whole, end: Whole): void {
    for (let last = end - 1; last > start; last--) {
      const other = start + this.below(last + 1 - start);
      const item = items.get(other);
      items.set(other, items.get(last));
      items.set(last, item);
    }
  }
}
