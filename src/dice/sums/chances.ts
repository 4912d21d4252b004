import { InputError } from "../../common/errors.js";
import type { Pool, Sum } from "./parse.js";

/** The chances of consecutive whole numbers, from `least` up. */
export interface Chances {
  readonly least: number;
  readonly chances: Float64Array;
}

/** An exploding die is followed until going on has no more chance than this. */
const RAREST = 1e-16;
/** A second or two of arithmetic. */
const MOST_PRODUCTS = 1.5e9;

class WorkLimit {
  private products = 0;

  spend(products: number): void {
    this.products += products;
    if (this.products <= MOST_PRODUCTS) return;
    throw new InputError(
      `The expression is too large to work out exactly: the limit is ${MOST_PRODUCTS / 1e9} billion products. ` +
        "Use fewer dice, or dice with fewer sides.",
    );
  }
}

function addScaled(into: Float64Array, offset: number, from: Float64Array, weight: number): void {
  if (weight === 0) return;
  for (let index = 0; index < from.length; index++) {
    into[offset + index] = (into[offset + index] as number) + weight * (from[index] as number);
  }
}

function convolve(a: Chances, b: Chances, limit: WorkLimit): Chances {
  limit.spend(a.chances.length * b.chances.length);
  const chances = new Float64Array(a.chances.length + b.chances.length - 1);
  for (const [offset, weight] of b.chances.entries()) addScaled(chances, offset, a.chances, weight);
  return { least: a.least + b.least, chances };
}

const negated = ({ least, chances }: Chances): Chances => ({
  least: 1 - least - chances.length,
  chances: chances.toReversed(),
});

function oneDie({ sides, rerolls, explodes }: Pool): Chances {
  const rerolled = new Set(rerolls);
  const faces = Float64Array.from(
    { length: sides },
    (_, index) => ((rerolled.has(index + 1) ? 0 : 1) + rerolled.size / sides) / sides,
  );
  if (!explodes) return { least: 1, chances: faces };
  const again = faces[sides - 1] as number;
  const rolls = Math.ceil(Math.log(RAREST) / Math.log(again));
  const chances = new Float64Array(rolls * sides - 1);
  for (let roll = 0; roll < rolls; roll++)
    addScaled(chances, roll * sides, faces.subarray(0, -1), again ** roll);
  return { least: 1, chances };
}

/** The chance of each number of successes in `trials`. */
function binomial(trials: number, chance: number): number[] {
  let ways = 1;
  return Array.from({ length: trials + 1 }, (_, successes) => {
    const value = ways * chance ** successes * (1 - chance) ** (trials - successes);
    ways = (ways * (trials - successes)) / (successes + 1);
    return value;
  });
}

/**
 * The sum of the highest `kept` of `count` dice. It goes down the faces, and asks at each how many of the dice
 * still unplaced show it, given that none shows more. `sums[n]` holds the totals with n dice placed.
 */
function keepHighest(
  { least, chances: faces }: Chances,
  count: number,
  kept: number,
  limit: WorkLimit,
): Chances {
  const top = faces.length - 1;
  limit.spend((faces.length * faces.length * kept ** 3) / 6 + 20 * faces.length * kept * count);
  const blank = (placed: number): Float64Array => new Float64Array(placed * top + 1);
  const finished = blank(kept);
  let sums: Float64Array[] = [Float64Array.of(1)];
  let running = 0;
  const atOrBelow = faces.map((chance) => {
    running += chance;
    return running;
  });
  for (let face = top; face >= 0; face--) {
    if (faces[face] === 0) continue;
    const next = Array.from({ length: kept }, (_, placed) => blank(placed));
    for (const [placed, totals] of sums.entries()) {
      const showing = binomial(count - placed, (faces[face] as number) / (atOrBelow[face] as number));
      const wanted = kept - placed;
      for (let more = 0; more < wanted; more++) {
        addScaled(next[placed + more] as Float64Array, more * face, totals, showing[more] as number);
      }
      const enough = showing.slice(wanted).reduce((total, chance) => total + chance, 0);
      addScaled(finished, wanted * face, totals, enough);
    }
    sums = next;
  }
  return { least: kept * least, chances: finished };
}

function chancesOfPool(pool: Pool, limit: WorkLimit): Chances {
  const { count, keep } = pool;
  const die = oneDie(pool);
  if (keep && keep.count < count) {
    return keep.highest
      ? keepHighest(die, count, keep.count, limit)
      : negated(keepHighest(negated(die), count, keep.count, limit));
  }
  let total = die;
  for (let more = 1; more < count; more++) total = convolve(total, die, limit);
  return total;
}

export function chancesOfSum({ pools, constant }: Sum): Chances {
  const limit = new WorkLimit();
  let total: Chances = { least: constant, chances: Float64Array.of(1) };
  for (const { sign, pool } of pools) {
    const chances = chancesOfPool(pool, limit);
    total = convolve(total, sign < 0 ? negated(chances) : chances, limit);
  }
  return total;
}
