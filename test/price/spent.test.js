import { expect, test } from "vitest";
import { checkExperiment, readExperiment } from "../../src/index.js";
import { price, rowOf } from "./rosters.js";

const GUN = { range: 24, attacks: 1, skill: "4+", strength: 4 };
const BODY = { points: 100, toughness: 4, wounds: 50, save: "4+" };

// A rocket is three guns in one, and no damage is wasted. So it is 3/4 of the first round of a unit with both.
const list = (abilities) => ({
  system: "wh40k-10e",
  weapons: { Gun: GUN, Rocket: { ...GUN, attacks: 3, abilities } },
  units: {
    Tank: { ...BODY, weapons: ["Gun"], options: { Rocket: { take: "Rocket" }, Gun: { take: "Gun" } } },
    Launcher: { ...BODY, keywords: ["Vehicle"], weapons: ["Gun", "Rocket"] },
  },
  situations: { Open: { distance: 12 } },
  expect: [{ prices: "fair" }],
});

test("a price that pays for a One Shot weapon in every round says so", async () => {
  const results = await price(list(["One Shot"]));
  expect(["Tank", "Gun", "Launcher", "Rocket"].map((name) => rowOf(results, name).spent)).toEqual([
    ...[0, 0, expect.closeTo(3 / 4, 9), expect.closeTo(1, 9)],
  ]);
  expect(rowOf(results, "Launcher").why).toContain("75% is gone by the second");
  expect(results.remedies).toMatchObject([
    { warning: expect.stringContaining("Rocket for Tank"), value: "battles" },
  ]);
  const { doubts } = await checkExperiment(readExperiment(list(["One Shot"])));
  expect(doubts.map(({ name }) => name).sort()).toEqual(["Launcher", "Rocket"]);
});

test("so does the price of the weapon itself", async () => {
  const attackers = [{ unit: "Tank", eachWeapon: ["Gun", "Rocket"] }];
  const results = await price({ ...list(["One Shot"]), attackers });
  expect(["Gun", "Rocket"].map((name) => rowOf(results, name).spent)).toEqual([0, 1]);
});

test("the same weapon without the rule has no such warning", async () => {
  const { prices, remedies } = await price(list([]));
  expect([prices.filter(({ spent }) => spent > 0), remedies]).toEqual([[], []]);
});
