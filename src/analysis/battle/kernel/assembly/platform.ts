// AssemblyScript. The build puts this in the place of `../platform.ts`, which says what each does.

export type Whole = i32;
export type Short = u16;
export type Real = f64;

export function bit(condition: bool): Whole {
  return <i32>condition;
}

/** After this sum a whole number lies in the low bits. It spares the checks that a conversion makes. */
export function roundedUp(value: Real): Whole {
  return <i32>reinterpret<i64>(ceil(value) + 6755399441055744.0);
}

// These two need no branch, as `min` and `max` would for NaN.
export function lesser(one: Real, other: Real): Real {
  return f64x2.extract_lane(f64x2.pmin(f64x2.splat(one), f64x2.splat(other)), 0);
}

export function greater(one: Real, other: Real): Real {
  return f64x2.extract_lane(f64x2.pmax(f64x2.splat(one), f64x2.splat(other)), 0);
}

export function fractionOf(word: Whole): Real {
  return <f64>(<u32>word) / 4294967296.0;
}

export class FixedList<T> {
  get(index: Whole): T {
    return load<T>(changetype<usize>(this) + ((<usize>index) << alignof<T>()));
  }

  set(index: Whole, value: T): void {
    store<T>(changetype<usize>(this) + ((<usize>index) << alignof<T>()), value);
  }
}

export function newList<T>(length: Whole): FixedList<T> {
  return changetype<FixedList<T>>(__alloc((<usize>length) << alignof<T>()));
}

/** A slot has a key plus 1, or 0 while it is free, and then a value. */
const SLOT = 8;

/** For each power of 2, a chain of the sets of that many slots which maps have outgrown. */
const spare = newList<usize>(32);

function newSlots(count: Whole): usize {
  const slots = spare.get(ctz(count));
  if (slots === 0) return __alloc(count * SLOT);
  spare.set(ctz(count), load<usize>(slots));
  memory.fill(slots, 0, count * SLOT);
  return slots;
}

/** A key lies in the first free slot from its own number on. Most keys are small, so most are found at once. */
export class WholeMap<V> {
  private slots: usize;
  private mask: Whole;
  private size: Whole = 0;

  constructor(room: Whole = 1) {
    let count = 2;
    while (3 * count < 4 * room) count *= 2;
    this.slots = __alloc(count * SLOT);
    this.mask = count - 1;
  }

  get(key: Whole, absent: V): V {
    for (let place = key; ; place++) {
      const slot = this.slots + (place & this.mask) * SLOT;
      const found = load<i32>(slot);
      if (found === key + 1) return load<V>(slot, 4);
      if (found === 0) break;
    }
    return absent;
  }

  add(key: Whole, value: V): V {
    if (4 * ++this.size > 3 * (this.mask + 1)) this.grow();
    this.put(key, value);
    return value;
  }

  private put(key: Whole, value: V): void {
    let place = key & this.mask;
    while (load<i32>(this.slots + place * SLOT) !== 0) place = (place + 1) & this.mask;
    store<i32>(this.slots + place * SLOT, key + 1);
    store<V>(this.slots + place * SLOT, value, 4);
  }

  private grow(): void {
    const old = this.slots;
    const count = this.mask + 1;
    this.slots = newSlots(2 * count);
    this.mask = 2 * count - 1;
    for (let slot = old; slot < old + count * SLOT; slot += SLOT)
      if (load<i32>(slot) !== 0) this.put(load<i32>(slot) - 1, load<V>(slot, 4));
    store<usize>(old, spare.get(ctz(count)));
    spare.set(ctz(count), old);
  }
}
