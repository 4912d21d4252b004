import { pairsOf } from "../../duel/scores.js";
import { invert } from "./invert.js";

/**
 * The matrix that turns the units' excess win rates into the changes in log price that would remove them.
 * `slopes` says, for each pair, how fast a side's win rate falls with the log of the ratio of their prices.
 * `damping` keeps the answer finite for a unit that wins, or loses, at any nearby price.
 */
export function responseOf(count: number, slopes: readonly number[], damping: number): number[][] {
  const matrix = Array.from({ length: count }, (_, row) =>
    Array.from({ length: count }, (_, column): number => (row === column ? damping : 0)),
  );
  for (const [index, [one, other]] of pairsOf(count).entries()) {
    const slope = slopes[index]! / (count - 1);
    matrix[one]![one]! += slope;
    matrix[other]![other]! += slope;
    matrix[one]![other]! -= slope;
    matrix[other]![one]! -= slope;
  }
  return invert(matrix);
}

export const stepsOf = (response: readonly number[][], excesses: readonly number[]): number[] =>
  response.map((row) => row.reduce((sum, weight, index) => sum + weight * excesses[index]!, 0));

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

/**
 * Adjusts Newton's steps, since win rates level off far from an even fight. A unit whose last step overshot
 * takes shorter ones, and a unit whose last step fell short takes longer ones.
 */
export class StepControl {
  private readonly reach: number[];
  private readonly gain: number[];
  private last: { excesses: readonly number[]; steps: readonly number[] } | undefined;

  constructor(count: number) {
    this.reach = new Array<number>(count).fill(LONGEST_STEP);
    this.gain = new Array<number>(count).fill(1);
  }

  next(newton: readonly number[], excesses: readonly number[]): number[] {
    const { reach, gain, last } = this;
    const steps = newton.map((step, index) => {
      const left = last ? excesses[index]! / last.excesses[index]! : 0;
      if (left < -0.4) {
        reach[index] = Math.max(0.01, Math.abs(last!.steps[index]!) * 0.6);
        gain[index] = Math.max(0.3, gain[index]! * 0.6);
      } else if (left > 0.4) {
        reach[index] = Math.min(LONGEST_STEP, reach[index]! * 1.6);
        gain[index] = Math.min(1.5, gain[index]! * 1.25);
      }
      return Math.max(-reach[index]!, Math.min(reach[index]!, step * gain[index]!));
    });
    this.last = { excesses, steps };
    return steps;
  }
}
