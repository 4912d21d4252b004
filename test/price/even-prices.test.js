import { describe, expect, test } from "vitest";
import { searchEvenPrices } from "../../src/analysis/price/fights/even-prices.js";
import { errorsOf, responseOf, stepsOf } from "../../src/analysis/price/fights/newton.js";
import { measureWinRates } from "../../src/analysis/price/fights/round-robin.js";
import { duel, readExperiment } from "../../src/index.js";
import { withScheduler } from "../../src/node/workers/schedule.js";
import { ROSTERS } from "../duel/rosters.js";

const scheduled = (work) => (experiment, units, options) =>
  withScheduler(options, (scheduler) => work(experiment, units, scheduler, options));
const evenPrices = scheduled(searchEvenPrices);
const winRatesAt = scheduled(measureWinRates);

const QUICK = { fights: 6000, workers: 1 };
const pricedUnitsOf = ({ targets }) => targets.map((unit) => ({ unit, price: unit.points }));
const product = (values) => values.reduce((all, value) => all * value, 1);

describe.each(Object.entries(ROSTERS))("%s", (_, data) => {
  test("at the prices found, duels with another seed give every unit 45% to 55%", async () => {
    const experiment = readExperiment(data);
    const priced = pricedUnitsOf(experiment);
    const { prices, budget, converged, errors } = await evenPrices(experiment, priced, QUICK);
    expect(converged).toBe(true);
    expect(budget).toBe(5 * Math.max(...priced.map(({ price }) => price)));
    expect(product(prices) / product(priced.map(({ price }) => price))).toBeCloseTo(1, 9);
    for (const error of errors) expect(error > 0 && error < 0.03).toBe(true);

    const names = Object.keys(data.units);
    const units = Object.fromEntries(
      names.map((name, unit) => [name, { ...data.units[name], points: prices[unit] }]),
    );
    const repriced = readExperiment({
      ...data,
      units,
      seed: 77,
      trials: Math.ceil(6000 / (names.length - 1)),
    });
    for (const name of names) {
      let total = 0;
      for (const other of names.filter((each) => each !== name)) {
        const { winA, draw } = await duel(repriced, name, other, { budget, workers: 1 });
        total += winA.mean + draw.mean / 2;
      }
      expect(Math.abs(total / (names.length - 1) - 0.5), name).toBeLessThan(0.05);
    }
  });
});

const { units, ...rest } = ROSTERS["wh40k-9e"];

test("identical units get one price, from however far apart, and with any number of workers", async () => {
  const twins = { Cheap: { ...units.Guard, points: 40 }, Dear: { ...units.Guard, points: 160 } };
  const experiment = readExperiment({ ...rest, units: twins });
  const shares = [];
  const found = await evenPrices(experiment, pricedUnitsOf(experiment), {
    ...QUICK,
    onProgress: (share) => shares.push(share),
  });
  for (const [unit, price] of found.prices.entries()) {
    expect(Math.abs(Math.log(price / 80))).toBeLessThan(5 * found.errors[unit]);
  }
  expect(shares).toEqual(shares.toSorted((one, other) => one - other));
  expect(shares.at(-1)).toBe(1);
  expect(await evenPrices(experiment, pricedUnitsOf(experiment), { ...QUICK, workers: 2 })).toEqual(found);
});

test("where no even prices exist, it says who is at fault", async () => {
  const experiment = readExperiment({
    ...rest,
    units: { Guard: units.Guard, Post: { ...units.Walker, weapons: [] } },
  });
  const { converged, obstacles } = await evenPrices(experiment, pricedUnitsOf(experiment), {
    fights: 500,
    workers: 1,
  });
  expect(converged).toBe(false);
  expect(obstacles).toContainEqual(expect.stringContaining("Post wins no fight"));
});

test("win rates at given prices match arithmetic, for a unit with no listed price too", async () => {
  const gunner = { toughness: 4, wounds: 1, weapons: ["Spray"] };
  const experiment = readExperiment({
    system: "wh40k-10e",
    weapons: { Spray: { range: 24, attacks: 1, strength: 4, abilities: ["Torrent"] } },
    units: { Gunner: gunner, Post: { toughness: 4, wounds: 1 } },
  });
  const units = experiment.targets.map((unit, index) => ({ unit, price: [8, 10][index] }));
  const { winRates, pairwise } = await winRatesAt(experiment, units, {
    budget: 10,
    rounds: 1,
    fights: 200_000,
  });
  // One Gunner on 3/4 and two on 1/4 win 9/16 of the fights, and draw the rest. The standard error is 0.0006.
  expect(winRates[0].mean).toBeCloseTo(9 / 16 + 7 / 32, 2);
  expect(pairwise[1][0]).toBeCloseTo(1 - winRates[0].mean, 12);
});

test("Newton's step and its error, for two units", () => {
  // With a slope of 2, an excess of 0.1 needs a log ratio of 0.05: half on each price.
  const response = responseOf(2, [2], 1e-7);
  expect(stepsOf(response, [0.1, -0.1])).toEqual([expect.closeTo(0.025, 6), expect.closeTo(-0.025, 6)]);
  expect(errorsOf(response, [0.01 ** 2])[0]).toBeCloseTo(0.0025, 6);
});
