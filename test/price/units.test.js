import { expect, test } from "vitest";
import { fairOf, plainRoster, price, rosterOf, rowOf } from "./rosters.js";

// In a plain roster, a unit is worth the square root of its shots times its wounds: here 1, 2 and 3.
const THREE = { A: { shots: 2, points: 10 }, B: { shots: 8, points: 30 }, C: { shots: 18, points: 24 } };
const fairs = (results) =>
  Object.fromEntries(results.prices.map(({ name, fair }) => [name, Number(fair?.mean.toFixed(9))]));

test("prices are scaled by the median ratio, and the most mispriced comes first", async () => {
  // Worth over price is 1/10, 1/15 and 1/8, so A's sets the scale.
  const results = await price(plainRoster(THREE));
  expect(fairs(results)).toEqual({ A: 10, B: 20, C: 30 });
  expect(results.prices.map(({ name, verdict }) => `${name} ${verdict}`)).toEqual([
    "B over",
    "C under",
    "A fair",
  ]);
});

test("the tolerance is a share of the fair price, and includes its edge", async () => {
  const verdict = async (tolerance) => rowOf(await price(plainRoster(THREE, { tolerance })), "C").verdict;
  expect(await verdict("20%")).toBe("fair");
  expect(await verdict("19%")).toBe("under");
});

test("a pin sets the scale, and pins that disagree are kept with a warning", async () => {
  expect(fairs(await price(plainRoster(THREE, { pin: ["B"] })))).toEqual({ A: 15, B: 30, C: 45 });
  const results = await price(plainRoster(THREE, { pin: ["A", "B"] }));
  // The mean of 1/10 and 1/15 is 1/12.
  expect(fairs(results)).toEqual({ A: 10, B: 30, C: 36 });
  expect(results.warnings.join()).toContain("A at 12 and B at 24");
});

test("units with no listed price get a fair one, and no verdict", async () => {
  const results = await price(plainRoster({ A: { shots: 2 }, B: { shots: 8 }, C: { shots: 18 } }));
  expect(fairs(results)).toEqual({ A: 50, B: 100, C: 150 });
  expect(rowOf(results, "A")).toMatchObject({ points: null, verdict: null, suggested: 50 });
  expect(results.warnings.join()).toContain("No unit has a listed price");
});

test("a situation counts for one round, by weight, zeros included, and can reverse a verdict", async () => {
  const units = { Long: { shots: 4, points: 10 }, Short: { shots: 16, range: 12, points: 15 } };
  const situations = { Near: { distance: 6, rounds: 3 }, Far: { distance: 18 } };
  const results = await price(
    plainRoster(units, { situations, weights: { situations: { Far: 3 } }, pin: ["Long"] }),
  );
  // Short fires 16 shots a quarter of the time. Near alone, it is worth sqrt(16 / 4) of Long. Far alone, it is at the
  // floor of 0.001, beside Long's 0.02.
  const short = rowOf(results, "Short");
  expect(short.fair.mean).toBeCloseTo(10, 9);
  expect(short.fair.high).toBeCloseTo(20, 9);
  expect(short.fair.low).toBeCloseTo(10 * Math.sqrt(0.001 / 0.02), 9);
  expect(short).toMatchObject({ verdict: "depends", dependsOn: [{ kind: "situation", name: "Far" }] });
  expect(short.why).toContain("Without the situation Far, it would be worth 20.");
  expect(short.bySituation).toEqual([
    { situation: "Near", fair: expect.closeTo(20, 9) },
    { situation: "Far", fair: null },
  ]);
});

/** Against Tank's toughness of 8, strength 4 wounds a third as often as strength 8 does. */
function withTank(more) {
  const json = plainRoster(
    {
      Rifles: { shots: 10, points: 100 },
      Lances: { shots: 6, points: 105 },
      Tank: { shots: 10, toughness: 8 },
    },
    { pin: ["Rifles"], tolerance: "1%", ...more },
  );
  json.weapons["Lances gun"].strength = 8;
  return json;
}

test("opponents count by their weight as targets, and one can reverse a verdict", async () => {
  // Lances wound toughness 4 on 2+, so 6 shots match Rifles' 10. Against Tank they deal 3 to 10/6.
  const edge = Math.sqrt(3 / (10 / 6));
  const equal = rowOf(await price(withTank()), "Lances");
  expect(equal.fair.mean).toBeCloseTo(100 * edge ** (1 / 3), 9);
  expect(equal).toMatchObject({
    verdict: "depends",
    dependsOn: [{ kind: "opponent", name: "Tank", fair: expect.closeTo(100, 9) }],
  });
  const weighted = await price(withTank({ weights: { targets: { Tank: 8 } } }));
  expect(fairOf(weighted, "Lances")).toBeCloseTo(100 * edge ** 0.8, 9);
});

test("a sampled range holds the exact price", async () => {
  const sampled = await price(plainRoster(THREE, { trials: 500, pin: ["A"] }), { engine: "dice" });
  expect(sampled.engine).toBe("dice");
  const { low, high } = rowOf(sampled, "C").fair;
  expect(low).toBeLessThan(30);
  expect(high).toBeGreaterThan(30);
  expect(high - low).toBeLessThan(6);
});

test("the floor and overkill are warned of", async () => {
  const { warnings } = await price(
    plainRoster({ Gnat: { shots: 1, wounds: 1 }, Whale: { shots: 10, wounds: 1000 } }),
  );
  expect(warnings.join()).toMatch(
    /no harm is done by Gnat against Whale.*90% or more for Whale against Gnat/,
  );
});

test.each([[undefined], [["A", "B", "C", "Stub"]]])(
  "a unit that never attacks is unusable, and no yardstick (attackers: %j)",
  async (attackers) => {
    const results = await price(
      plainRoster({ ...THREE, Stub: { shots: 9, range: 3, points: 5 } }, { attackers }),
    );
    expect(results.prices.at(-1)).toMatchObject({ name: "Stub", points: 5, fair: null, verdict: "unusable" });
    expect(fairOf(results, "B")).toBeCloseTo(20, 9);
    expect(results.unpriced.map(({ name }) => name)).toEqual(["Stub"]);
  },
);

test("every unit left unpriced is named, with the reason", async () => {
  const json = plainRoster({ ...THREE, Ghost: { shots: 2, toughness: undefined }, Bystander: { shots: 1 } });
  const results = await price({
    ...json,
    attackers: ["A", "B", "C", "Ghost", { hazard: "wall-breach" }],
    targets: ["A"],
  });
  expect(fairs(results)).toEqual({ A: 10, B: 20, C: 30 });
  expect(Object.fromEntries(results.unpriced.map(({ name, reason }) => [name, reason]))).toEqual({
    "wall-breach": "A hazard has no price.",
    Ghost: expect.stringContaining('units > Ghost: "toughness" is missing'),
    Bystander: "Not among the file's attackers.",
  });
  const alone = await price(plainRoster({ A: THREE.A }));
  expect(alone).toMatchObject({
    prices: [],
    unpriced: [{ name: "A", reason: expect.stringContaining("no other unit") }],
  });
});

test("a unit with no fields for the mix's melee does nothing there", async () => {
  const json = plainRoster(
    { A: THREE.A, B: { ...THREE.A, ws: 3, strength: 4, attacks: 3 } },
    { situations: undefined },
  );
  const results = await price(json);
  expect(results.situations.map(({ name }) => name)).toContain("Melee");
  expect(results.warnings.join()).toContain('"Melee", these do nothing there: A.');
  expect(fairOf(results, "B")).toBeGreaterThan(fairOf(results, "A"));
});

test("a unit is not dominated by one that withstands less, and twins are equivalent", async () => {
  const units = {
    Plain: { points: 40 },
    Twin: { points: 40 },
    Tough: { guard: 1, points: 45 },
    Sharp: { aim: 1, points: 45 },
  };
  const { dominated, equivalent } = await price(rosterOf("wh40k-9e", units));
  expect(dominated).toEqual([]);
  expect(equivalent).toEqual([{ names: ["Plain", "Twin"] }]);
});

test("stats are stepped through their kinds, dice included", async () => {
  const json = plainRoster(
    { A: { shots: 2, points: 10, attacks: "D3", save: 7 }, B: THREE.B },
    { pin: ["A"] },
  );
  const stats = (await price(json, { stats: true })).stats.filter(({ name }) => name === "A");
  const worth = (field) =>
    stats.filter((stat) => stat.field === field).map(({ to, points }) => [to, points.mean]);
  expect(worth("wounds")).toEqual([
    [101, expect.closeTo(10 * Math.sqrt(1.01) - 10, 9)],
    [99, expect.closeTo(10 * Math.sqrt(0.99) - 10, 9)],
  ]);
  // A save of 6+ lets 5 wounds in 6 through, and there is none worse than 7+.
  expect(worth("save")).toEqual([[6, expect.closeTo(10 * Math.sqrt(6 / 5) - 10, 9)]]);
  expect(worth("attacks")).toEqual([
    ["D3+1", 0],
    ["D3-1", 0],
  ]);
  expect(worth("invulnerable")).toEqual([]);
});

test("abilities that changed no result are named, with those that are not modelled", async () => {
  const units = {
    Odd: { points: 40, abilities: ["Gas Mask", "Fear"], unmodelled: ["Flies"] },
    Plain: { points: 40 },
  };
  const { leftOut } = await price(rosterOf("warzone-1", units, { situations: { Near: { distance: 4 } } }), {
    stats: true,
  });
  expect(leftOut).toEqual([{ name: "Odd", idleAbilities: ["Gas Mask"], unmodelled: ["Flies"] }]);
});

test("a swept profile is priced over all its values", async () => {
  const json = plainRoster(
    { A: THREE.A, B: THREE.A },
    { pin: ["A"], sweep: { unit: "B", field: "wounds", values: [100, 400] } },
  );
  const { fair, bySituation } = rowOf(await price(json), "B");
  expect(bySituation.map((alone) => alone.fair)).toEqual([expect.closeTo(10, 9), expect.closeTo(20, 9)]);
  // It loses (1 + 1/4) / 2 as much of its health.
  expect(fair.mean).toBeCloseTo(10 / Math.sqrt(5 / 8), 9);
});

test("a custom game's better step is the one that gains, and a unit with no attacks is unusable", async () => {
  const unit = { points: 10, hp: 9, attacks: 1, skill: 4 };
  const results = await price(
    {
      system: "custom",
      rules: {
        health: "target.hp",
        attacks: "attacker.attacks",
        steps: [{ name: "hit", roll: "D6", passes: "roll >= attacker.skill" }],
      },
      units: { A: unit, B: unit, Mule: { points: 5, hp: 9, attacks: 0 } },
      attackers: ["A", "B", "Mule"],
    },
    { stats: true },
  );
  const better = (field) =>
    results.stats.find((stat) => stat.name === "A" && stat.field === field && stat.step === "better");
  // Hitting on 3+ in place of 4+ does 4/3 of the harm.
  expect(better("skill")).toMatchObject({
    to: 3,
    points: { mean: expect.closeTo(10 * Math.sqrt(4 / 3) - 10, 9) },
  });
  expect(better("attacks").to).toBe(2);
  expect(rowOf(results, "Mule").verdict).toBe("unusable");
});
