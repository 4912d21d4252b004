import { expect, test, vi } from "vitest";
import { priceExperiment, readExperiment } from "../../src/index.js";

// No small game is sure not to settle, so every other pass is fought with a different profile.
const game = vi.hoisted(() => ({ other: undefined }));

vi.mock("../../src/analysis/price/battles/pass.js", async (original) => {
  const real = await original();
  return {
    ...real,
    playPass: (experiment, catalogue, wanted, scheduler) =>
      real.playPass(wanted.number % 2 ? game.other : experiment, catalogue, wanted, scheduler),
  };
});

const LINE = { models: 3, points: 50, move: 6, toughness: 4, wounds: 1, save: "4+", weapons: ["Rifle"] };
const withGuardOf = (models) =>
  readExperiment(
    {
      system: "wh40k-10e",
      weapons: { Rifle: { range: 18, attacks: 2, skill: "3+", strength: 4 } },
      units: { Line: LINE, Guard: { ...LINE, models } },
      pin: ["Line"],
      battle: { budget: 300 },
    },
    { defaultSituations: "mix" },
  );

function pricedAlternatingWith(models) {
  game.other = withGuardOf(models);
  return priceExperiment(withGuardOf(3), { trials: 1500, stats: false, workers: 1 });
}

test("prices that keep moving get a warning, no verdict, and a range that covers the move", async () => {
  const { battles, warnings, prices } = await pricedAlternatingWith(6);
  expect(battles.converged).toBe(false);
  expect(warnings).toContainEqual(expect.stringMatching(/did not settle.*still moving/));
  expect(prices.map(({ verdict }) => verdict)).toEqual(["depends", "depends"]);
  // Three models are worth 50, and six about twice that.
  const { fair } = prices.find(({ name }) => name === "Guard");
  expect(fair.low).toBeLessThan(55);
  expect(fair.high).toBeGreaterThan(90);
});

test("the same passes settle when the profile stays as it is", async () => {
  const { battles, prices } = await pricedAlternatingWith(3);
  expect(battles.converged).toBe(true);
  expect(prices.map(({ verdict }) => verdict)).toEqual(["fair", "fair"]);
});
