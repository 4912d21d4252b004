import { expect, test } from "vitest";
import { streamOf } from "../../src/engines/random/stream.js";
import { WordPool } from "../../src/engines/random/word-pool.js";
import { samplingMargin } from "../support/cases.js";

function seeded(simd) {
  const pool = new WordPool(simd);
  pool.seed(streamOf(1, "pool"), 3);
  return pool;
}

test("the pool has the same words with SIMD as without, refill after refill", () => {
  const [simd, portable] = [seeded(true), seeded(false)];
  const firsts = new Set();
  for (let refill = 0; refill < 3; refill++) {
    simd.refill();
    portable.refill();
    expect(simd.words).toEqual(portable.words);
    firsts.add(simd.words[0]);
  }
  expect(firsts.size).toBe(3);
});

test("a number below a bound that does not divide 2^16 is unbiased", () => {
  // 2^16 is 8/3 of this bound, so with no rejection every third value would come 2 times in 8, not 1 in 3.
  const [pool, trials] = [seeded(true), 60_000];
  const counts = [0, 0, 0];
  for (let trial = 0; trial < trials; trial++) counts[pool.below(3 * 2 ** 13) % 3]++;
  for (const count of counts)
    expect(Math.abs(count / trials - 1 / 3)).toBeLessThan(samplingMargin(2 / 9, 1, trials));
});
