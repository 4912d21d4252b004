import { expect, test } from "vitest";
import { tournament } from "../../src/index.js";
import { GAMES, plainRoster, price, read, rosterOf, rowOf } from "./rosters.js";

const UNITS = {
  Plain: { models: 2, points: 30 },
  Sharp: { models: 2, aim: 2, points: 30 },
  Tough: { models: 1, guard: 1, points: 30 },
};
const byFights = (json, more) => price(json, { method: "fights", workers: 1, ...more });

test.each(Object.keys(GAMES))("%s: at the fair prices, duels with another seed are even", async (system) => {
  const results = await byFights(rosterOf(system, UNITS));
  expect(results.fights).toMatchObject({ budget: 150, converged: true });
  expect(results.fights.winRates[1].listed.low).toBeGreaterThan(0.55);
  const units = Object.fromEntries(
    Object.entries(UNITS).map(([name, unit]) => [name, { ...unit, points: rowOf(results, name).fair.mean }]),
  );
  const replay = read(rosterOf(system, units, { seed: 77, trials: 5000 }));
  const { standings } = await tournament(replay, { budget: 150, workers: 1 });
  expect(standings).toHaveLength(3);
  for (const { winRate } of standings) expect(Math.abs(winRate.mean - 0.5)).toBeLessThan(0.05);
});

test("it says so where no prices are even", async () => {
  const json = rosterOf("wh40k-9e", { Plain: UNITS.Plain, Sharp: UNITS.Sharp }, { pin: ["Plain", "Sharp"] });
  const { fights, warnings } = await byFights(json);
  expect(fights.converged).toBe(false);
  expect(warnings[0]).toMatch(/^No prices were found .* Sharp wins/);
});

test("fights leave out a melee that some unit has no fields for", async () => {
  const gunner = { shots: 2, wounds: 1, range: 36, points: 10 };
  const json = plainRoster(
    { A: gunner, B: { ...gunner, ws: 3, strength: 4, attacks: 3 } },
    { situations: undefined },
  );
  const results = await byFights(json);
  expect(results.warnings[0]).toContain('The fights leave out "Melee"');
  expect(rowOf(results, "B").suggested).toBe(10);
});

test("the range reaches the price that fights give without a situation", async () => {
  const units = {
    Long: { shots: 1, wounds: 2, points: 20 },
    Short: { shots: 4, wounds: 2, range: 12, points: 20 },
  };
  const situations = { Near: { distance: 6 }, Close: { distance: 9 }, Far: { distance: 18 } };
  const { Far, ...near } = situations;
  const all = rowOf(await byFights(plainRoster(units, { situations, pin: ["Long"] })), "Short").fair;
  const without = rowOf(
    await byFights(plainRoster(units, { situations: near, pin: ["Long"] })),
    "Short",
  ).fair;
  expect(without.mean).toBeGreaterThan(1.1 * all.mean);
  expect(all.high / without.mean).toBeCloseTo(1, 1);
});
