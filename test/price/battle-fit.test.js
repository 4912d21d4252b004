import { expect, test } from "vitest";
import { setsOf } from "../../src/analysis/price/battles/change-sets.js";
import { fitPrices } from "../../src/analysis/price/battles/fit-prices.js";
import { LeastSquares, Sums } from "../../src/analysis/price/battles/least-squares.js";
import { playPass } from "../../src/analysis/price/battles/pass.js";
import { repeatsFor } from "../../src/analysis/price/battles/repeats.js";
import { Worths } from "../../src/analysis/price/battles/worths.js";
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

test("a large catalogue's lists fight four times each, unless the battles are stated", async () => {
  const weapons = { Rifle: { range: 24, attacks: 2, skill: "4+", strength: 4 } };
  const squad = { models: 5, toughness: 3, wounds: 1, save: "5+", weapons: ["Rifle"] };
  const catalogueOf = (size) => {
    const names = Array.from({ length: size }, (_, place) => `Squad ${place}`);
    const units = Object.fromEntries(names.map((name) => [name, squad]));
    return {
      names,
      experiment: readExperiment({ system: "wh40k-10e", weapons, units, battle: { rounds: 3 } }),
    };
  };
  const { names, experiment } = catalogueOf(41);
  expect([
    repeatsFor(experiment),
    repeatsFor(experiment, 1000),
    repeatsFor(catalogueOf(40).experiment),
  ]).toEqual([4, 1, 1]);

  const catalogue = {
    units: names.map((name) => ({ name })),
    factions: [{ name: "All", units: names }],
    prices: names.map(() => 100),
    budgets: [400],
  };
  const wanted = { engine: "monte-carlo", number: 0, battles: 20_000, columns: 41, repeats: 4 };
  const { sums, totals, fielded } = await withScheduler({ workers: 1 }, (scheduler) =>
    playPass(experiment, catalogue, wanted, scheduler),
  );
  expect([totals.battles, sums[0].battles]).toEqual([20_000, 5000]);
  // The squads are all alike, so each is worth 100.
  const columns = names.map((_, item) => ({ item }));
  const items = new Worths(sums, columns, catalogue.prices, fielded).ofItems();
  const squares = items.map(({ value, error }) => ((1.96 * (value - 100)) / error) ** 2);
  // If the errors are right, the sum is within the central 99.9% of chi-squared with 40 degrees of freedom.
  expect(squares.reduce((total, square) => total + square)).toSatisfy(
    (total) => total > 16.9 && total < 76.1,
  );
});

test("units with one change each are all tried in the same battles", () => {
  const units = Array.from({ length: 30 }, (_, place) => ({ name: `Unit ${place}` }));
  const factions = [{ name: "All", units: units.map(({ name }) => name) }];
  const catalogue = { units, factions, prices: units.map(() => 100), budgets: [800] };
  const sizes = (each) =>
    setsOf(
      catalogue,
      units.flatMap((_, unit) => Array.from({ length: each }, (_, place) => ({ unit, without: `${place}` }))),
    ).map(({ changes }) => changes.length);
  // A set has at most 96 changes.
  expect([sizes(1), sizes(8)]).toEqual([[30], [80, 80, 80]]);
});
