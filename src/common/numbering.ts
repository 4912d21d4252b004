import { obtain } from "./maps.js";

/** Numbers things by their identity, from 0, in the order met. */
export class Numbering<T> {
  readonly list: T[] = [];
  private readonly numbers = new Map<T, number>();

  numberOf(item: T): number {
    return obtain(this.numbers, item, () => this.list.push(item) - 1);
  }
}
