import { expect, test } from "vitest";
import { meanInterval, momentsOf, wilsonInterval, Z_95 } from "../src/common/statistics.js";

// The ends are (p + z^2/2n ± z sqrt(p(1 - p)/n + z^2/4n^2)) / (1 + z^2/n), here to four places.
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])("Wilson's interval for %i of %i", (successes, trials, low, high) => {
  const interval = wilsonInterval(successes, trials);
  expect(interval.low).toBeCloseTo(low, 4);
  expect(interval.high).toBeCloseTo(high, 4);
});

test("the interval of a quantity with two values is Wilson's", () => {
  const interval = meanInterval(momentsOf([182, 81], 263), 263, 1);
  expect(interval.low).toBeCloseTo(0.2553, 4);
  expect(interval.high).toBeCloseTo(0.3662, 4);
});

test("with many trials it is 1.96 standard errors each way", () => {
  // Equal weights on 0, 1 and 2 have a mean of 1 and a variance of 2/3.
  const { low, high } = meanInterval(momentsOf([1e8, 1e8, 1e8], 3e8), 3e8, 10);
  expect(1 - low).toBeCloseTo(Z_95 * Math.sqrt(2 / 3 / 3e8), 8);
  expect(high - 1).toBeCloseTo(Z_95 * Math.sqrt(2 / 3 / 3e8), 8);
});

test("trials that all came out alike leave room towards each bound", () => {
  // Up to z^2 / (n + z^2) of trials may be unlike any that were seen.
  const unseen = Z_95 ** 2 / (1000 + Z_95 ** 2);
  const { mean, low, high } = meanInterval(momentsOf([0, 0, 1000], 1000), 1000, 5);
  expect(mean).toBe(2);
  expect(low).toBeCloseTo(2 - 2 * unseen, 12);
  expect(high).toBeCloseTo(2 + 3 * unseen, 12);
});
