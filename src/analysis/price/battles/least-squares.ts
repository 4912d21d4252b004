import { type Estimate, sum, Z_95 } from "../../../common/statistics.js";
import { zeros } from "../../../engines/vocabulary.js";
import { invert } from "../fights/invert.js";

/**
 * Some battles in one list, which crosses threads cheaply. Each has its margin and its number of columns, and then each
 * of those columns, with how many more side A had than side B.
 */
export type Rows = number[];

export function addRow(rows: Rows, margin: number, counts: ReadonlyMap<number, number>): void {
  rows.push(margin, counts.size);
  for (const [column, count] of counts) rows.push(column, count);
}

/** A weighted sum of some columns' slopes. */
export type Combination = readonly (readonly [column: number, weight: number])[];

/** A figure, and half of its 95% interval. */
export interface Measured {
  readonly value: number;
  readonly error: number;
}

export const intervalOf = ({ value, error }: Measured): Estimate => ({
  mean: value,
  low: value - error,
  high: value + error,
});

/** All that least squares needs of some battles. Adding them in a fixed order gives the same bits. */
export class Sums {
  battles = 0;
  squaredMargins = 0;
  /** For each pair of columns, the sum of the products of their counts. */
  readonly products: Float64Array;
  readonly withMargin: Float64Array;

  constructor(readonly size: number) {
    this.products = new Float64Array(size * size);
    this.withMargin = new Float64Array(size);
  }

  static of(size: number, all: readonly Sums[]): Sums {
    const total = new Sums(size);
    for (const { battles, squaredMargins, products, withMargin } of all) {
      total.battles += battles;
      total.squaredMargins += squaredMargins;
      for (let cell = 0; cell < products.length; cell++) total.products[cell]! += products[cell]!;
      for (let column = 0; column < size; column++) total.withMargin[column]! += withMargin[column]!;
    }
    return total;
  }

  /** Each count is multiplied by `factor`. */
  add(rows: ArrayLike<number>, factor = 1): void {
    const { products, withMargin, size } = this;
    for (let row = 0, end = 0; row < rows.length; row = end) {
      const margin = rows[row]!;
      end = row + 2 + 2 * rows[row + 1]!;
      this.battles++;
      this.squaredMargins += margin * margin;
      for (let one = row + 2; one < end; one += 2) {
        const [column, count] = [rows[one]!, rows[one + 1]! * factor];
        withMargin[column]! += count * margin;
        for (let other = row + 2; other < end; other += 2)
          products[column * size + rows[other]!]! += count * rows[other + 1]! * factor;
      }
    }
  }
}

/** The weight of the guess, in battles. It only decides what the battles cannot, as between things that always go together. */
const GUESS_WEIGHT = 0.01;

function dot(one: ArrayLike<number>, other: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < one.length; index++) total += one[index]! * other[index]!;
  return total;
}

/** What one more of each column adds to the margin. */
export class LeastSquares {
  readonly slopes: readonly number[];
  readonly #inverse: readonly (readonly number[])[];
  /** Of the margin about the fit. */
  readonly #variance: number;

  /** `guess` is in proportion to what the slopes are thought to be. */
  constructor(sums: Sums, guess: readonly number[] = zeros(sums.size)) {
    const { size, products, withMargin, battles, squaredMargins } = sums;
    const rows = Array.from({ length: size }, (_, row) => [
      ...products.subarray(row * size, (row + 1) * size),
    ]);
    const times = (vector: readonly number[]): number[] => rows.map((row) => dot(row, vector));
    const scale = dot(guess, withMargin) / dot(guess, times(guess)) || 0;
    const pulled = guess.map((value, column) => withMargin[column]! + GUESS_WEIGHT * scale * value);
    this.#inverse = invert(rows.map((row, column) => row.with(column, row[column]! + GUESS_WEIGHT)));
    this.slopes = this.#inverse.map((row) => dot(row, pulled));
    const left = squaredMargins - 2 * dot(this.slopes, withMargin) + dot(this.slopes, times(this.slopes));
    const spare = battles - rows.filter((row, column) => row[column]! > 0).length;
    // A margin lies between -1 and 1, so its variance is at most 1.
    this.#variance = spare > 1 ? Math.max(0, left) / spare : 1;
  }

  #valueOf(combination: Combination): number {
    return sum(combination.map(([column, weight]) => weight * this.slopes[column]!));
  }

  /** The covariance of two combinations, in units of the margin's variance. */
  #between(one: Combination, other: Combination): number {
    let total = 0;
    for (const [row, first] of one)
      for (const [column, second] of other) total += first * second * this.#inverse[row]![column]!;
    return total;
  }

  /** Whether the battles say at least as much about it as one battle with only that difference would. */
  determines(combination: Combination): boolean {
    return combination.length > 0 && this.#between(combination, combination) < 1;
  }

  measure(combination: Combination): Measured {
    return {
      value: this.#valueOf(combination),
      error: this.#errorOf(this.#between(combination, combination)),
    };
  }

  /** Each combination as a multiple of `base`, with an error that allows for the error of both. */
  ratios(combinations: readonly Combination[], base: Combination): Measured[] {
    const [divisor, own] = [this.#valueOf(base), this.#between(base, base)];
    return combinations.map((each) => {
      const value = this.#valueOf(each) / divisor;
      const spread = this.#between(each, each) - 2 * value * this.#between(each, base) + value * value * own;
      return { value, error: this.#errorOf(spread) / Math.abs(divisor) };
    });
  }

  #errorOf(spread: number): number {
    return Z_95 * Math.sqrt(this.#variance * Math.max(0, spread));
  }
}
