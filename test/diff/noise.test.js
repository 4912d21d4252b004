import { expect, test } from "vitest";
import { differences, FALSE_ALARM, isReal } from "../../src/analysis/diff/noise.js";
import { Largest } from "../../src/common/largest.js";

const chance = (mean, trials) => ({
  trials,
  measures: { wipe: { mean, variance: mean * (1 - mean), ceiling: 1 } },
});
const alarms = (before, after, matchups) => differences({}, before, after, matchups).some(isReal);

/** Each count of successes with any chance to speak of, and that chance. */
function binomial(trials, p) {
  const counts = [];
  for (let k = 0, log = trials * Math.log1p(-p); k <= trials; k++) {
    if (log > -45) counts.push([k, Math.exp(log)]);
    log += Math.log(((trials - k) / (k + 1)) * (p / (1 - p)));
  }
  return counts;
}

test.each([1e-8, 1e-4, 0.01, 0.3, 0.5, 0.999])(
  "noise in a chance of %f passes for a change no more often than allowed",
  (p) => {
    for (const matchups of [1, 60_000]) {
      for (const [first, second] of [
        [1, 1],
        [10, 2000],
        [200, 200],
        [10_000, null],
        [30, null],
      ]) {
        const others = second ? binomial(second, p).map(([k, weight]) => [k / second, weight]) : [[p, 1]];
        let risk = 0;
        for (const [k, weight] of binomial(first, p)) {
          for (const [mean, other] of others)
            if (alarms(chance(k / first, first), chance(mean, second), matchups)) risk += weight * other;
        }
        expect(risk * matchups).toBeLessThan(FALSE_ALARM);
      }
    }
  },
);

test("a real change is still seen among 60,000 matchups", () => {
  // The standard error of the difference is sqrt(2 × 0.25 / 1e6) = 0.0007, so this is 7 of them.
  expect(alarms(chance(0.5, 1e6), chance(0.505, 1e6), 60_000)).toBe(true);
});

test("the largest items are kept, however many come", () => {
  const largest = new Largest(3, (value) => value);
  for (let step = 0; step < 101; step++) largest.add((step * 37) % 101);
  expect([largest.items(), largest.count]).toEqual([[100, 99, 98], 101]);
});
