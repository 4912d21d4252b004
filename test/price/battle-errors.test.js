// A price by battles must lie within its error of the price that endless battles would give.

import { expect, test } from "vitest";
import { parse } from "yaml";
import { fitPrices } from "../../src/analysis/price/battles/fit-prices.js";
import { Sums } from "../../src/analysis/price/battles/least-squares.js";
import { PassPrices } from "../../src/analysis/price/battles/pass-prices.js";
import { requestFor, subjectsOf } from "../../src/analysis/price/battles/subjects.js";
import { onScale, Worths } from "../../src/analysis/price/battles/worths.js";
import { readExperiment, wh40k10e } from "../../src/index.js";
import { THIS_THREAD } from "../../src/jobs/executor.js";
import { Scheduler } from "../../src/jobs/scheduler.js";

/** Each unit has 100 battles of its own, whose margins are 0.1 either side of its slope. */
function worthsOf(slopes) {
  const sums = new Sums(slopes.length + 1);
  for (const [unit, slope] of slopes.entries())
    for (let battle = 0; battle < 100; battle++) sums.add([slope + (battle % 2 ? 0.1 : -0.1), 1, unit, 1]);
  const [columns, hundreds] = [slopes.map((_, item) => ({ item })), slopes.map(() => 100)];
  const slopeError = 1.96 * Math.sqrt(0.01 / 99);
  return { worths: new Worths([sums], columns, hundreds, hundreds), slopeError };
}

const listedAt100 = (count) => [Array.from({ length: count }, (_, unit) => ({ unit, points: 100 }))];

test.each([
  ["listed prices", listedAt100(3)],
  ["no listed price", []],
])("with %s, the middle unit of three sets the scale, and its error is in the others'", (_, anchors) => {
  const { worths, slopeError } = worthsOf([0.1, 0.2, 0.4]);
  // The ratio 0.4 / 0.2 has the variance (1 + 2 × 2) / 0.2² times that of one slope.
  expect(onScale(worths, 3, anchors).items[2]).toEqual({
    value: expect.closeTo(200, 1),
    error: expect.closeTo((100 * slopeError * Math.sqrt(5)) / 0.2, 1),
  });
});

test("the middle two units of four set it together", () => {
  const { worths, slopeError } = worthsOf([0.1, 0.25, 0.35, 0.9]);
  // Their mean is 0.3, and has half the variance of one slope.
  const errorAt = (ratio) => (100 * slopeError * Math.sqrt(1 + ratio ** 2 / 2)) / 0.3;
  const { items } = onScale(worths, 4, listedAt100(4));
  expect(items[0]).toEqual({ value: expect.closeTo(100 / 3, 1), error: expect.closeTo(errorAt(1 / 3), 1) });
  expect(items[3].error).toBeGreaterThanOrEqual(errorAt(3));
});

test.each([
  // The difference has the variance of both, and may be the square root of 2 times its own error.
  [1, Math.SQRT2 * Math.sqrt(1 + 1)],
  [3, Math.SQRT2 * Math.sqrt(1 + 3)],
  [0.25, Math.SQRT2 * Math.sqrt(1 + 1)],
])(
  "a pass %d times as long as those before it agrees with them within their joint error",
  (growth, errors) => {
    const units = ["A", "B", "C"].map((name) => ({ name }));
    const request = { units, start: [1, 1, 1], anchors: listedAt100(3) };
    const prices = new PassPrices(undefined, request, [{ unit: 0 }, { unit: 1 }, { unit: 2 }]);
    const agreesAt = (value) =>
      prices.agreeWith(
        { ofItems: () => [100, 100, value].map((each) => ({ value: each, error: 2 })) },
        0.03,
        growth,
      );
    const edge = 103 + 2 * errors;
    expect([agreesAt(edge - 0.01), agreesAt(edge + 0.01)]).toEqual([true, false]);
  },
);

test("a unit that is a third of a list gets the same price from a low start as from a high one", async () => {
  const experiment = readExperiment(parse(wh40k10e.starter));
  const request = requestFor(subjectsOf(experiment), new Map());
  const tank = request.units.findIndex(({ name }) => name === "Tank");
  let [gap, variance] = [0, 0];
  for (const seed of [1, 2, 3]) {
    for (const [sign, guess] of [
      [-1, 1],
      [1, 2],
    ]) {
      const from = { ...request, start: request.start.with(tank, guess) };
      const { worths } = await fitPrices({ ...experiment, seed }, from, new Scheduler(THIS_THREAD));
      gap += sign * worths.items[tank].value;
      variance += worths.items[tank].error ** 2;
    }
  }
  expect(Math.abs(gap)).toBeLessThan(Math.sqrt(variance));
});
