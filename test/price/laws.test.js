import { describe, expect, test } from "vitest";
import { casesIn } from "../support/cases.js";
import { fairOf, GAMES, price, rosterOf, rowOf } from "./rosters.js";

test.each(casesIn("prices"))("estimate: $name", async ({ experiment, expected }) => {
  const results = await price(experiment);
  expect(results.prices).toHaveLength(Object.keys(expected).length);
  for (const [name, fair] of Object.entries(expected))
    expect(Math.abs(fairOf(results, name) - fair)).toBeLessThan(1e-9);
});

const FIELD = {
  Plain: { points: 40 },
  Twin: { points: 55 },
  Sharp: { aim: 1, points: 45 },
  Tough: { guard: 1, points: 70 },
  Both: { aim: 1, guard: 1, points: 50 },
};

const repriced = (units, priceOf) =>
  Object.fromEntries(
    Object.entries(units).map(([name, unit]) => [name, { ...unit, points: priceOf(name, unit) }]),
  );

describe.each(Object.keys(GAMES))("%s", (system) => {
  const overMix = (units, more) => rosterOf(system, units, { situations: undefined, ...more });

  test.each(["auto", "monte-carlo"])(
    "identical units get one price, and a better unit a higher one (%s)",
    async (engine) => {
      const results = await price(overMix(FIELD, { trials: 20_000 }), { engine });
      const fair = (name) => fairOf(results, name);
      expect(fair("Twin")).toBeCloseTo(fair("Plain"), 9);
      for (const name of ["Sharp", "Tough"]) {
        expect(fair(name)).toBeGreaterThan(fair("Plain"));
        expect(fair("Both")).toBeGreaterThan(fair(name));
      }
      expect(results.dominated).toEqual([
        { name: "Twin", by: "Plain" },
        { name: "Tough", by: "Both" },
      ]);
    },
  );

  test("doubling every listed price doubles every fair one", async () => {
    const once = await price(overMix(FIELD));
    const twice = await price(overMix(repriced(FIELD, (_, { points }) => 2 * points)));
    for (const { name, fair, verdict } of once.prices) {
      for (const end of ["mean", "low", "high"])
        expect(rowOf(twice, name).fair[end]).toBeCloseTo(2 * fair[end], 9);
      expect(rowOf(twice, name).verdict).toBe(verdict);
    }
  });

  test("twice the shots are worth about the square root of 2", async () => {
    const units = {
      Few: { models: 10, guns: 2, points: 50 },
      Many: { models: 10, guns: 4 },
      Other: { models: 10, guard: 1, guns: 3 },
    };
    const results = await price(rosterOf(system, units));
    expect(fairOf(results, "Many") / fairOf(results, "Few")).toBeCloseTo(Math.SQRT2, 1);
  });

  test("fighters with no weapon are priced, where the game lets them strike", async () => {
    const units = { Brawler: { guns: 0, points: 30 }, Bruiser: { guns: 0, aim: 1, guard: 1, points: 30 } };
    if (GAMES[system].noBareHands) {
      const results = await price(overMix({ ...FIELD, ...units }));
      expect(results.unpriced).toContainEqual({ name: "Brawler", reason: "Has nothing to attack with." });
    } else {
      const results = await price(overMix(units));
      expect(fairOf(results, "Bruiser")).toBeGreaterThan(fairOf(results, "Brawler"));
    }
  });

  test("in a fairly priced roster of eight, only a halved price is flagged", async () => {
    const kinds = Array.from({ length: 8 }, (_, n) => [
      `Unit ${n}`,
      { aim: n % 2, guard: (n >> 1) % 2, models: n < 4 ? 2 : 3 },
    ]);
    const units = Object.fromEntries(kinds);
    const fair = await price(overMix(units));
    for (const halved of ["Unit 0", "Unit 7"]) {
      const listed = repriced(units, (name) => rowOf(fair, name).suggested / (name === halved ? 2 : 1));
      const [first, ...rest] = (await price(overMix(listed))).prices;
      expect(first).toMatchObject({ name: halved, verdict: "under" });
      expect(rest.map(({ verdict }) => verdict)).toEqual(new Array(7).fill("fair"));
    }
  });

  test("a better stat is never worth less than nothing, nor a worse one more", async () => {
    const { stats } = await price(overMix({ Plain: FIELD.Plain, Both: FIELD.Both }), { stats: true });
    expect(stats.some(({ points }) => points.mean > 0)).toBe(true);
    for (const { step, field, points } of stats)
      expect(points.mean * (step === "better" ? 1 : -1), field).toBeGreaterThanOrEqual(0);
  });
});
