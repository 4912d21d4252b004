import { beforeEach, expect, test, vi } from "vitest";
import { BattlePricer } from "../../src/analysis/formula/measure.js";
import { scheduleFormula } from "../../src/analysis/formula/schedule.js";
import { fitCostFormula } from "../../src/index.js";
import { GAME, read, scheduler } from "./support.js";

// No small game is sure not to settle, so the real fits run, and one of them is made to say that it did not.
const fits = vi.hoisted(() => ({ unsettled: undefined }));

vi.mock("../../src/analysis/price/battles/fit-prices.js", async (original) => {
  const real = await original();
  async function fitPrices(experiment, request, ...rest) {
    const fitted = await real.fitPrices(experiment, request, ...rest);
    const name = request.units.some(({ variant }) => variant) ? "variants" : "units";
    return fits.unsettled === name ? { ...fitted, isSettled: false } : fitted;
  }
  return { ...real, fitPrices };
});

vi.mock("../../src/analysis/formula/fit/solve.js", async (original) => {
  const { solve } = await original();
  return {
    solve: (...given) => ({ ...solve(...given), ...(fits.unsettled === "formula" && { isSettled: false }) }),
  };
});

beforeEach(() => {
  fits.unsettled = undefined;
});

test.each([
  ["units", /prices by battles of the file's own units did not settle/],
  ["variants", /could price too few of the variants/],
  ["formula", /its numbers did not settle/],
])("where the fit of the %s does not settle, there is a warning and no formula", async (name, reason) => {
  fits.unsettled = name;
  const results = await fitCostFormula(read(GAME), { variants: 20, trials: 60, workers: 1 });
  expect(results).toMatchObject({
    costFormula: null,
    formula: null,
    unseen: null,
    warnings: [expect.stringMatching(reason)],
  });
  expect(results.units.map(({ formula }) => formula)).toEqual(Object.keys(GAME.units).map(() => null));
});

test("too much to price is refused, with no word of a method that a formula lacks", async () => {
  const squads = Array.from({ length: 32 }, (_, place) => `Squad ${place}`);
  const units = Object.fromEntries(
    squads.flatMap((name) => [
      [name, GAME.units.Riflemen],
      [`Chief of ${name}`, { ...GAME.units.Walker, leads: squads }],
    ]),
  );
  const experiment = read({ ...GAME, units });
  const guessed = scheduleFormula(experiment, {}).designs.map((design) => ({ design, guess: 1 }));
  const { problems } = await new BattlePricer(experiment, undefined, 1)
    .priceOwn(guessed, scheduler)
    .catch((error) => error);
  // 64 units, and 32 × 32 pairs.
  expect(problems).toMatchObject([{ message: expect.stringMatching(/too much to price by battles: 1088 /) }]);
  expect(problems[0]).not.toHaveProperty("remedy");
});
