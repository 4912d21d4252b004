// The kernel is one text, which is compiled to JavaScript and, as AssemblyScript, to WebAssembly. All that the two do
// differently is here and in `assembly/platform.ts`, and must give the same bits.

/** A whole number of 32 bits. */
export type Whole = number;
/** One from 0 to 65,535. */
export type Short = number;
export type Real = number;

/** 1 or 0. */
export const bit = (condition: boolean): Whole => (condition ? 1 : 0);

export const roundedUp = (value: Real): Whole => Math.ceil(value) | 0;

export const lesser = (one: Real, other: Real): Real => (other < one ? other : one);

export const greater = (one: Real, other: Real): Real => (one < other ? other : one);

/** A random word as a number from 0 up to, but not including, 1. */
export const fractionOf = (word: Whole): Real => (word >>> 0) / 2 ** 32;

/** It does not know its length, and an item must be set before it is read. */
export class FixedList<T> {
  readonly items: T[] = [];

  get(index: Whole): T {
    return this.items[index]!;
  }

  set(index: Whole, value: T): void {
    this.items[index] = value;
  }
}

export const newList = <T>(_length: Whole): FixedList<T> => new FixedList<T>();

/** Its keys are 0 or more. */
export class WholeMap<V> {
  private readonly values = new Map<Whole, V>();

  /** `room` is how many keys it should take before it first has to grow. */
  constructor(readonly room: Whole = 1) {}

  get(key: Whole, absent: V): V {
    return this.values.get(key) ?? absent;
  }

  /** The key must be new. */
  add(key: Whole, value: V): V {
    this.values.set(key, value);
    return value;
  }
}
