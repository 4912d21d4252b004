import { momentsOf } from "../../common/statistics.js";
import { chancesOfSum } from "../../dice/sums/chances.js";
import { chanceThat } from "../../dice/sums/comparison.js";
import { parseQuestion } from "../../dice/sums/parse.js";
import { tidy } from "../../fields/spelling.js";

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

/**
 * The exact distribution of plain dice.
 *
 * @example
 * odds("2d6+9 >= 15").probability; // 26/36
 */
export function odds(expression: string): Odds {
  const { left, test } = parseQuestion(tidy(expression));
  const { least, chances } = chancesOfSum(left);
  const { mean, variance } = momentsOf([...chances], 1);
  const distribution: Record<string, number> = {};
  for (const [index, chance] of chances.entries()) if (chance > 0) distribution[least + index] = chance;
  const answer = { expression, mean: least + mean, sd: Math.sqrt(variance), distribution };
  return test ? { ...answer, probability: chanceThat(left, test.comparison, test.right) } : answer;
}
