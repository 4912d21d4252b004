/** Keeps the largest of any number of items, in bounded memory. Of equals, the earlier comes first. */
export class Largest<T> {
  /** How many were offered. */
  count = 0;
  #kept: T[] = [];

  constructor(
    private readonly most: number,
    private readonly sizeOf: (item: T) => number,
  ) {}

  add(item: T): void {
    this.count++;
    if (this.#kept.push(item) >= 2 * this.most) this.#kept = this.items();
  }

  items(): T[] {
    return this.#kept.toSorted((a, b) => this.sizeOf(b) - this.sizeOf(a)).slice(0, this.most);
  }
}
