// A large catalogue makes hundreds of thousands of small records. As objects they lie all over memory, and fetching
// them takes longer than using them. These keep them side by side, as plain numbers.

/** One list of numbers, which gives out room for records. */
export class Pool {
  /** Taking room may replace it. */
  values = new Float64Array(64);
  /** No record begins at 0, so that can stand for none. */
  private length = 1;

  /** Where this many zeros begin. */
  take(count: number): number {
    const start = this.length;
    this.length += count;
    if (this.length > this.values.length) {
      const wider = new Float64Array(Math.ceil(1.5 * this.length));
      wider.set(this.values);
      this.values = wider;
    }
    return start;
  }
}

/** A map from two whole numbers to a third, which is not 0. */
export class PairMap {
  private size = 0;
  /** Three numbers to a slot: the two keys and the value. A pair lies in the first free slot from its hash on. */
  private slots = new Int32Array(3 * 16);
  private shift = 28;

  get bytes(): number {
    return this.slots.byteLength;
  }

  /** 0 for a pair that has not been added. */
  get(first: number, second: number): number {
    return this.slots[this.placeOf(first, second) + 2] as number;
  }

  /** The pair must be new. */
  add(first: number, second: number, value: number): void {
    if (6 * ++this.size > this.slots.length) this.grow();
    this.put(first, second, value);
  }

  private placeOf(first: number, second: number): number {
    const { slots, shift } = this;
    let place = 3 * (Math.imul(Math.imul(first, 0x85ebca6b) + second, 0x9e3779b1) >>> shift);
    while ((slots[place] !== first || slots[place + 1] !== second) && slots[place + 2] !== 0)
      place = place + 3 === slots.length ? 0 : place + 3;
    return place;
  }

  private put(first: number, second: number, value: number): void {
    const place = this.placeOf(first, second);
    this.slots[place] = first;
    this.slots[place + 1] = second;
    this.slots[place + 2] = value;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    this.shift--;
    for (let place = 0; place < old.length; place += 3)
      if (old[place + 2] !== 0)
        this.put(old[place] as number, old[place + 1] as number, old[place + 2] as number);
  }
}
