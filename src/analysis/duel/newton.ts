import { pairsOf } from "./scores.js";

/** The inverse of a symmetric, positive definite matrix, by Gauss-Jordan elimination in place. */
function invert(matrix: number[][]): number[][] {
  for (const [at, pivotRow] of matrix.entries()) {
    const pivot = pivotRow[at]!;
    pivotRow[at] = 1;
    for (let column = 0; column < pivotRow.length; column++) pivotRow[column]! /= pivot;
    for (const row of matrix) {
      if (row === pivotRow) continue;
      const factor = row[at]!;
      row[at] = 0;
      for (let column = 0; column < row.length; column++) row[column]! -= factor * pivotRow[column]!;
    }
  }
  return matrix;
}

/**
 * How log prices must move to take back a rise in each unit's win rate against the field. `slopes` says, for
 * each pair, how fast a side's win rate falls with the log of the ratio of their prices. `damping` keeps the
 * answer finite for a unit whose fights are all foregone.
 */
export function responseOf(units: number, slopes: readonly number[], damping: number): number[][] {
  const matrix = Array.from({ length: units }, (_, row) =>
    Array.from({ length: units }, (_, column): number => (row === column ? damping : 0)),
  );
  for (const [index, [one, other]] of pairsOf(units).entries()) {
    const slope = slopes[index]! / (units - 1);
    matrix[one]![one]! += slope;
    matrix[other]![other]! += slope;
    matrix[one]![other]! -= slope;
    matrix[other]![one]! -= slope;
  }
  return invert(matrix);
}

export const stepsOf = (response: readonly number[][], excesses: readonly number[]): number[] =>
  response.map((row) => row.reduce((sum, weight, unit) => sum + weight * excesses[unit]!, 0));

/** The standard error of each log price, from the variance of each pair's measured win rate. */
export function errorsOf(response: readonly number[][], variances: readonly number[]): number[] {
  const pairs = pairsOf(response.length);
  return response.map((row) =>
    Math.sqrt(
      pairs.reduce(
        (sum, [one, other], index) =>
          sum + variances[index]! * ((row[one]! - row[other]!) / (row.length - 1)) ** 2,
        0,
      ),
    ),
  );
}

const LONGEST_STEP = 0.5;

/** Bends Newton's steps by how the last ones turned out, since win rates level off far from an even fight. */
export class Strides {
  private readonly reach: number[];
  private readonly gain: number[];
  private last: { excesses: readonly number[]; steps: readonly number[] } | undefined;

  constructor(units: number) {
    this.reach = new Array<number>(units).fill(LONGEST_STEP);
    this.gain = new Array<number>(units).fill(1);
  }

  next(newton: readonly number[], excesses: readonly number[]): number[] {
    const { reach, gain, last } = this;
    const steps = newton.map((step, unit) => {
      const left = last ? excesses[unit]! / last.excesses[unit]! : 0;
      if (left < -0.4) {
        reach[unit] = Math.max(0.01, Math.abs(last!.steps[unit]!) * 0.6);
        gain[unit] = Math.max(0.3, gain[unit]! * 0.6);
      } else if (left > 0.4) {
        reach[unit] = Math.min(LONGEST_STEP, reach[unit]! * 1.6);
        gain[unit] = Math.min(1.5, gain[unit]! * 1.25);
      }
      return Math.max(-reach[unit]!, Math.min(reach[unit]!, step * gain[unit]!));
    });
    this.last = { excesses, steps };
    return steps;
  }
}
