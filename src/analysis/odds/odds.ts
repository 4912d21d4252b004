import { momentsOf } from "../../common/statistics.js";
import { chancesOfSum } from "./chances.js";
import { type Comparison, parseQuestion, type Sum } from "./parse.js";

export interface Odds {
  readonly expression: string;
  /** Of the dice, or of the left side of a comparison. */
  readonly mean: number;
  readonly sd: number;
  /** The chance of each value that can come up. Exploding dice are followed down to a chance of 1e-16. */
  readonly distribution: Readonly<Record<string, number>>;
  /** For a comparison, the chance that it holds. */
  readonly probability?: number;
}

const HOLDS: Record<Comparison, (difference: number) => boolean> = {
  ">=": (difference) => difference >= 0,
  "<=": (difference) => difference <= 0,
  ">": (difference) => difference > 0,
  "<": (difference) => difference < 0,
  "=": (difference) => difference === 0,
  "!=": (difference) => difference !== 0,
};

function chanceThat(left: Sum, comparison: Comparison, right: Sum): number {
  const opposed = right.pools.map(({ sign, pool }) => ({ sign: -sign as 1 | -1, pool }));
  const { least, chances } = chancesOfSum({
    pools: [...left.pools, ...opposed],
    constant: left.constant - right.constant,
  });
  let holds = 0;
  let fails = 0;
  for (const [index, chance] of chances.entries()) {
    if (HOLDS[comparison](least + index)) holds += chance;
    else fails += chance;
  }
  return holds / (holds + fails);
}

/**
 * The exact distribution of plain dice.
 *
 * @example
 * odds("2d6+9 >= 15").probability; // 26/36
 */
export function odds(expression: string): Odds {
  const { left, test } = parseQuestion(expression);
  const { least, chances } = chancesOfSum(left);
  const { mean, variance } = momentsOf([...chances], 1);
  const distribution: Record<string, number> = {};
  for (const [index, chance] of chances.entries()) if (chance > 0) distribution[least + index] = chance;
  const answer = { expression, mean: least + mean, sd: Math.sqrt(variance), distribution };
  return test ? { ...answer, probability: chanceThat(left, test.comparison, test.right) } : answer;
}
