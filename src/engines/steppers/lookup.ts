export const UNKNOWN = -1;

const NONE = new Int32Array(0);

/** Whole numbers by index, `UNKNOWN` until set. Hot loops read `values`, which growing replaces. */
export class Lookup {
  values = NONE;

  get(index: number): number {
    return index < this.values.length ? this.values[index]! : UNKNOWN;
  }

  set(index: number, value: number): void {
    if (index >= this.values.length) {
      const wider = new Int32Array(Math.max(16, 2 * index)).fill(UNKNOWN);
      wider.set(this.values);
      this.values = wider;
    }
    this.values[index] = value;
  }
}
