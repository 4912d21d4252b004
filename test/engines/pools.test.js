import { expect, test } from "vitest";
import { PairMap, Pool } from "../../src/common/pools.js";

test("a pool keeps its records as it grows, and none begins at 0", () => {
  const pool = new Pool();
  const starts = Array.from({ length: 300 }, (_, size) => {
    const start = pool.take(size + 1);
    expect([...pool.values.subarray(start, start + size + 1)]).toEqual(Array(size + 1).fill(0));
    pool.values.fill(size + 0.5, start, start + size + 1);
    return start;
  });
  expect(starts[0]).toBeGreaterThan(0);
  for (const [size, start] of starts.entries())
    expect([pool.values[start], pool.values[start + size]]).toEqual([size + 0.5, size + 0.5]);
});

test("a map of pairs gives what was added, and 0 for the rest", () => {
  const map = new PairMap();
  const pairs = Array.from({ length: 40_000 }, (_, place) => [Math.floor(place / 200), place % 200]);
  const valueAt = (place) => (place % 3 === 1 ? 0 : place + 1);
  for (const [place, pair] of pairs.entries()) if (valueAt(place)) map.add(...pair, valueAt(place));
  expect(pairs.map((pair) => map.get(...pair))).toEqual(pairs.map((_, place) => valueAt(place)));
});
