import { expect, test } from "vitest";
import { loadExperiment, priceExperiment } from "../../src/index.js";
import { inProject } from "../support/command.js";
import { fairOf, price, rowOf } from "./rosters.js";

const gun = (shots, points, range = 24) => ({
  range,
  type: `Assault ${shots}`,
  strength: 4,
  damage: 1,
  abilities: ["Torrent"],
  points,
});

// With its carrier, a weapon is worth the square root of its shots: 1, 2, 3 and 4.
const armoury = (more) => ({
  system: "wh40k-9e",
  weapons: { Dart: gun(1, 0), Light: gun(4, 4), Medium: gun(9, 12), Big: gun(16, 10), Stub: gun(9, 3, 2) },
  units: { Pair: { models: 2, pointsPerModel: 12, bs: 3 }, Wall: { toughness: 4, wounds: 100 } },
  attackers: [{ unit: "Pair", eachWeapon: "all" }],
  targets: ["Wall"],
  pin: ["Medium"],
  ...more,
  situations: { Near: { distance: 6 } },
});

test("a weapon's price is for one copy, less its carrier's, and never below 0", async () => {
  // Medium and its bearer cost 24, so each step of worth is 8 points, of which the bearer takes 12.
  const results = await price(armoury());
  expect(rowOf(results, "Big")).toMatchObject({
    kind: "weapon",
    carrier: "Pair",
    points: 10,
    suggested: 20,
    verdict: "under",
  });
  expect(fairOf(results, "Light")).toBeCloseTo(4, 9);
  expect(fairOf(results, "Medium")).toBe(12);
  expect(rowOf(results, "Dart")).toMatchObject({
    fair: { mean: 0 },
    verdict: "fair",
    why: expect.stringContaining("too little to charge for"),
  });
  expect(rowOf(results, "Stub").verdict).toBe("unusable");
  expect(results.dominated).toContainEqual({ name: "Medium", by: "Big" });
});

test("each carrier has a scale of its own", async () => {
  const json = armoury({
    attackers: ["Pair", "Hero"].map((unit) => ({ unit, eachWeapon: ["Medium", "Big"] })),
  });
  json.units.Hero = { points: 48, bs: 3 };
  const results = await price(json);
  expect(fairOf(results, "Pair with Big")).toBeCloseTo(20, 9);
  // (48 + 12) * 4 / 3 - 48
  expect(fairOf(results, "Hero with Big")).toBeCloseTo(32, 9);
});

test("targets count by their weight", async () => {
  const json = armoury({ targets: ["Wall", "Tank"], weights: { targets: { Tank: 3 } } });
  json.units.Tank = { toughness: 8, wounds: 100 };
  json.weapons.Big = { ...gun(9, 10), strength: 8 };
  // The same shots wound 5/6 and 1/2 of the time, against Medium's 1/2 and 1/6.
  expect(fairOf(await price(json), "Big")).toBeCloseTo(
    24 * Math.sqrt((5 / 6 + 3 / 2) / (1 / 2 + 3 / 6)) - 12,
    9,
  );
});

test("Halo's Energy Sword is dominated by the Gravity Hammer", async () => {
  const { dominated } = await priceExperiment(
    await loadExperiment(inProject("experiments/halo-weapons.yaml")),
  );
  expect(dominated).toContainEqual({ name: "Energy Sword", by: "Gravity Hammer" });
  expect(dominated.map(({ name }) => name)).not.toContain("Gravity Hammer");
});
