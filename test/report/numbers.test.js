import { expect, test } from "vitest";
import {
  formatChance,
  formatChanceInterval,
  formatEstimate,
  formatInterval,
  formatNumber,
} from "../../src/common/numbers.js";

const about = (mean, margin) => ({ mean, low: mean - margin, high: mean + margin });

test.each([
  [1.416741, "1.42"],
  [0.0123456, "0.0123"],
  [1234.5, "1,235"],
  [-2.5, "-2.50"],
  [0, "0"],
  [1e-9, "<0.0001"],
  [null, "–"],
  // The margin's first digit is the last one shown.
  [about(1.416741, 0.3), "1.4"],
  [about(36.84, 2), "37"],
  [about(0.0123456, 0.002), "0.012"],
  [about(1.416741, 0.00001), "1.42"],
  [{ mean: 0.001, low: 0.0002, high: 0.056 }, "<0.06"],
  [about(-0.001, 0.3), "0.0"],
])("formatEstimate(%j) is %s", (estimate, text) => {
  expect(formatEstimate(estimate)).toBe(text);
});

test.each([
  [0, "0%"],
  [1, "100%"],
  [0.12345, "12.3%"],
  [1e-9, "<0.01%"],
  [0.9996, ">99.96%"],
  [about(0.5234, 0.03), "52%"],
  // Never seen, or always seen, in 1,000 trials: Wilson's bound is 3.84 / 1003.84 = 0.38%.
  [{ mean: 0, low: 0, high: 0.0038 }, "<0.4%"],
  [{ mean: 1, low: 0.9962, high: 1 }, ">99.6%"],
  [-0.25, "-25.0%"],
  [1.5, "150%"],
])("formatChance(%j) is %s", (estimate, text) => {
  expect(formatChance(estimate)).toBe(text);
});

test("an interval is rounded outwards, and an exact figure has none", () => {
  expect(formatInterval({ mean: 1.4167, low: 1.4148, high: 1.4191 })).toBe("1.414 to 1.420");
  expect(formatChanceInterval({ mean: 0, low: 0, high: 0.0038 })).toBe("0% to 0.4%");
  expect(formatInterval(about(2, 0))).toBe("");
});

test("prices and counts have no padding zeros", () => {
  expect([100, 12.5, 60000, 0, 1 / 3].map(formatNumber)).toEqual(["100", "12.5", "60,000", "0", "0.33"]);
});

test("a figure is rounded as `toFixed` rounds it, even next to a half", () => {
  for (const [from, decimals] of [
    [0.01, 4],
    [0.1, 3],
    [1, 2],
    [10, 1],
    [100, 0],
  ]) {
    for (let step = 0; step < 8900; step++) {
      const value = from + (step * from) / 1000;
      expect(formatEstimate(value)).toBe(value.toFixed(decimals));
    }
  }
});
