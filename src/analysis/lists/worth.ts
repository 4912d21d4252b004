import { type Estimate, Z_95 } from "../../common/statistics.js";
import type { Random } from "../battle/play/random.js";
import { type List, priceOf } from "./list.js";
import type { ListBattles } from "./list-battles.js";
import type { Opponents } from "./opponents.js";
import type { ListTally } from "./tally.js";

/**
 * Opponents' sizes vary by this much each way, as a logarithm. The margin bends over the wide spread, by enough to
 * move the answer a few in a hundred, so the answer comes from the narrow one.
 */
const SPREAD = { wide: 0.3, narrow: 0.12 };
const PROBES = { most: 5, battles: 240 };
export const WORTH_BATTLES = 2000;

/** The size at which a straight line through the margins crosses 0. `null` unless larger opponents clearly do better. */
function levelSize({ sums }: ListTally): Estimate | null {
  const { battles } = sums;
  const [size, margin] = [sums.size / battles, sums.margin / battles];
  const sizeSquares = sums.sizeSquared - battles * size * size;
  if (sizeSquares < 1e-6 * battles) return null;
  const slope = (sums.sizeTimesMargin - battles * size * margin) / sizeSquares;
  const residual = Math.max(0, sums.marginSquared - battles * margin ** 2 - slope ** 2 * sizeSquares);
  const variance = residual / (battles - 2);
  if (slope >= -3 * Math.sqrt(variance / sizeSquares)) return null;
  const shift = -margin / slope;
  const error = Math.sqrt(variance * (1 / battles + shift ** 2 / sizeSquares)) / -slope;
  return { mean: size + shift, low: size + shift - Z_95 * error, high: size + shift + Z_95 * error };
}

/**
 * The points of random lists against which a list's mean margin is 0. It counts what they really spend, so a list
 * gets no credit for the points that they leave over.
 */
export async function worthOf(
  list: List,
  opponents: Opponents,
  battles: ListBattles,
  random: Random,
  purpose: string,
): Promise<Estimate | null> {
  let centre = Math.log(priceOf(list));
  async function playAround(count: number, spread: number) {
    const points = () => Math.exp(centre + spread * (2 * random.uniform() - 1));
    const tally = await battles.playOne(purpose, { list, opponents: opponents.draw(random, count, points) });
    const { size, margin } = tally.sums;
    const level = levelSize(tally);
    return { level, shift: level ? level.mean - size / count : Math.sign(margin) * spread };
  }
  for (let probe = 0; probe < PROBES.most; probe++) {
    const { shift } = await playAround(PROBES.battles, SPREAD.wide);
    centre += Math.max(-SPREAD.wide, Math.min(SPREAD.wide, shift));
    if (Math.abs(shift) < SPREAD.narrow) break;
  }
  // Lists of very few units may all come to one size within the narrow spread.
  for (const spread of [SPREAD.narrow, SPREAD.wide]) {
    const { level, shift } = await playAround(WORTH_BATTLES, spread);
    if (level && Math.abs(shift) <= spread)
      return { mean: Math.exp(level.mean), low: Math.exp(level.low), high: Math.exp(level.high) };
  }
  return null;
}

export const edgeOf = ({ mean, low, high }: Estimate, price: number): Estimate => ({
  mean: mean / price - 1,
  low: low / price - 1,
  high: high / price - 1,
});
