import { hashOf, sameContent } from "./content-map.js";

/**
 * What a factory gave for each list of arguments, compared by content. It does a `ContentMap`'s job in two flat lists,
 * since a large run looks up millions of steps, and each object on the way to one must be fetched from memory.
 */
export class Memo<A extends readonly unknown[], R> {
  /** Two numbers to a slot: a hash, and where its entry begins. An entry has the first free slot from its hash on. */
  private slots = new Array<number>(8).fill(0);
  /** Each is the number of arguments, those arguments, and the result. None begins at 0. */
  private readonly entries: unknown[] = [undefined];
  private size = 0;

  obtain(args: A, make: (args: A) => R): R {
    const { slots, entries } = this;
    // 30 bits keep the hash a small integer. The product's top bits depend on all of its bits.
    const hash = Math.imul(hashOf(args), 0x9e3779b1) >>> 2;
    for (let slot = firstSlot(slots, hash); slots[slot + 1] !== 0; slot = nextSlot(slots, slot)) {
      const entry = slots[slot + 1]!;
      if (slots[slot] !== hash || entries[entry] !== args.length) continue;
      let same = 0;
      while (same < args.length && sameContent(entries[entry + 1 + same], args[same])) same++;
      if (same === args.length) return entries[entry + 1 + same] as R;
    }
    return this.add(hash, args, make(args));
  }

  private add(hash: number, args: A, result: R): R {
    if (4 * ++this.size > this.slots.length) {
      const old = this.slots;
      this.slots = new Array<number>(4 * old.length).fill(0);
      for (let slot = 0; slot < old.length; slot += 2)
        if (old[slot + 1] !== 0) put(this.slots, old[slot]!, old[slot + 1]!);
    }
    put(this.slots, hash, this.entries.length);
    this.entries.push(args.length);
    for (const each of args) this.entries.push(each);
    this.entries.push(result);
    return result;
  }
}

const firstSlot = (slots: readonly number[], hash: number): number =>
  (hash >> (Math.clz32(slots.length) - 1)) & ~1;
const nextSlot = (slots: readonly number[], slot: number): number => (slot + 2) & (slots.length - 1);

function put(slots: number[], hash: number, entry: number): void {
  let slot = firstSlot(slots, hash);
  while (slots[slot + 1] !== 0) slot = nextSlot(slots, slot);
  slots[slot] = hash;
  slots[slot + 1] = entry;
}
