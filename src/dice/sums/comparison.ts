import { chancesOfSum } from "./chances.js";
import type { Comparison, Sum } from "./parse.js";

const HOLDS: Record<Comparison, (difference: number) => boolean> = {
  ">=": (difference) => difference >= 0,
  "<=": (difference) => difference <= 0,
  ">": (difference) => difference > 0,
  "<": (difference) => difference < 0,
  "=": (difference) => difference === 0,
  "!=": (difference) => difference !== 0,
};

/** The chance that one sum of dice compares so with another. */
export function chanceThat(left: Sum, comparison: Comparison, right: Sum): number {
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
