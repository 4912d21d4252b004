import { expect, test } from "vitest";
import { fitPrices } from "../../src/analysis/price/battles/fit-prices.js";
import { LeastSquares, Sums } from "../../src/analysis/price/battles/least-squares.js";
import { readExperiment } from "../../src/index.js";
import { withScheduler } from "../../src/node/workers/schedule.js";

function fitOf(rows) {
  const sums = new Sums(2);
  for (const [one, other, margin] of rows) sums.add([margin, 2, 0, one, 1, other]);
  return new LeastSquares(sums, [1, 1]);
}
const times = (count, rows) => Array.from({ length: count }, () => rows).flat();

test("least squares gives the slopes, and the errors of the textbook", () => {
  // Each column has 100 battles of its own, whose margins are 0.1 either side of 0.2, or of 0.4.
  const fit = fitOf(
    times(50, [
      [1, 0, 0.1],
      [-1, 0, -0.3],
      [0, 1, 0.3],
      [0, -1, -0.5],
    ]),
  );
  const error = 1.96 * Math.sqrt((200 * 0.01) / 198 / 100);
  expect(fit.measure([[0, 1]])).toEqual({ value: expect.closeTo(0.2, 4), error: expect.closeTo(error, 4) });
  // The ratio 0.4 / 0.2 has the variance (1 + 2 × 2) / 0.2² times that of one slope.
  expect(fit.ratios([[[1, 1]]], [[0, 1]])).toEqual([
    { value: expect.closeTo(2, 3), error: expect.closeTo((error * Math.sqrt(5)) / 0.2, 3) },
  ]);
});

test("of two things that always go together, only the sum is known", () => {
  const fit = fitOf(
    times(50, [
      [1, 1, 0.2],
      [-2, -2, -0.4],
    ]),
  );
  const both = [
    [0, 1],
    [1, 1],
  ];
  expect([fit.determines([[0, 1]]), fit.determines(both)]).toEqual([false, true]);
  expect(fit.measure(both).value).toBeCloseTo(0.2, 4);
});

test("variants are priced beside the file's units, on one scale across factions, from any start", async () => {
  const experiment = readExperiment({
    system: "wh40k-10e",
    weapons: { Rifle: { range: 24, attacks: 2, skill: "4+", strength: 4 } },
    units: { Squad: { models: 5, toughness: 3, wounds: 1, save: "5+", weapons: ["Rifle"] } },
  });
  const entry = { unit: "Squad" };
  const changes = [{ kind: "unit", name: "Squad", field: "models", operation: "set", value: 10 }];
  const request = {
    units: [
      { name: "Squad" },
      { name: "Twin", variant: { entry } },
      { name: "Ten", variant: { entry, changes } },
      { name: "Other ten", variant: { entry, changes } },
    ],
    factions: [
      { name: "One", units: ["Squad", "Ten"] },
      { name: "Other", units: ["Twin", "Other ten"] },
    ],
    start: [1, 4, 0.5, 8],
    anchors: [[{ unit: 0, points: 50 }]],
    battles: 6000,
  };
  const fitWith = (workers) =>
    withScheduler({ workers }, (scheduler) => fitPrices(experiment, request, scheduler));
  const { worths, isSettled } = await fitWith(1);
  const [squad, twin, ten, otherTen] = worths.items;
  expect(isSettled).toBe(true);
  expect(squad.value).toBeCloseTo(50, 9);
  // The two factions are the same but for their names.
  expect(Math.abs(twin.value - 50)).toBeLessThan(2 * twin.error);
  expect(Math.abs(ten.value - otherTen.value)).toBeLessThan(2 * Math.hypot(ten.error, otherTen.error));
  expect(twin.error).toBeLessThan(2.5);
  // Ten models with ten rifles are about two squads.
  expect(Math.abs(ten.value - 100)).toBeLessThan(10);
  expect((await fitWith(2)).worths).toEqual(worths);
});
