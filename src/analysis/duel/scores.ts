import { exactly, meanInterval } from "../../common/statistics.js";
import type { Estimate } from "../../matchup/results.js";

/** One side's chances in a duel. */
export interface Score {
  readonly win: number;
  readonly draw: number;
  /** The fights that they rest on; `null` when exact. */
  readonly fights: number | null;
}

export const reversed = (score: Score): Score => ({ ...score, win: Math.max(0, 1 - score.win - score.draw) });

/** A draw counts half. */
export const rateOf = ({ win, draw }: Score): number => win + draw / 2;

/** The variance of one fight's result: 1, a half or 0. */
export const varianceOf = (score: Score): number =>
  Math.max(0, score.win + score.draw / 4 - rateOf(score) ** 2);

/** The mean win rate over some opponents, with its interval. Sampled scores rest on equal numbers of fights. */
export function winRateOf(scores: readonly Score[]): Estimate {
  const mean = scores.reduce((sum, score) => sum + rateOf(score), 0) / scores.length;
  const sampled = scores.filter(({ fights }) => fights !== null);
  if (sampled.length === 0) return exactly(mean);
  const fights = scores.length * sampled[0]!.fights!;
  const variance = sampled.reduce((sum, score) => sum + varianceOf(score), 0) / scores.length;
  return meanInterval({ mean, variance, least: 0, greatest: 1 }, fights, 1);
}

/** Each pair of places in a list of this length, once. */
export function pairsOf(length: number): [number, number][] {
  const pairs: [number, number][] = [];
  for (let one = 0; one < length; one++)
    for (let other = one + 1; other < length; other++) pairs.push([one, other]);
  return pairs;
}

/** Each unit's score against each other one, from the first side's score in each of `pairsOf(length)`. */
export function scoreTable(length: number, scores: readonly Score[]): (Score | null)[][] {
  const table = Array.from({ length }, () => new Array<Score | null>(length).fill(null));
  for (const [index, [one, other]] of pairsOf(length).entries()) {
    table[one]![other] = scores[index]!;
    table[other]![one] = reversed(scores[index]!);
  }
  return table;
}

export const opponentsIn = (row: readonly (Score | null)[]): Score[] => row.filter((score) => score !== null);
