import { expect, test } from "vitest";
import { factionsOf } from "../../src/analysis/battle/factions.js";
import { Loadouts } from "../../src/analysis/battle/loadouts.js";
import { Random } from "../../src/analysis/battle/play/random.js";
import { RandomLists } from "../../src/analysis/battle/random-lists.js";
import { streamOf } from "../../src/engines/random/stream.js";
import { battle, readExperiment } from "../../src/index.js";
import { BUILT_IN_SYSTEMS } from "../../src/systems/built-in.js";
import { casesIn } from "../support/cases.js";
import { plainGame, RIFLE, troopers } from "../support/plain-game.js";

const [{ experiment: TWELVE }] = casesIn("battles");
const fight = (json, a, b, trials = 2000, options = {}) =>
  battle(readExperiment(json, { defaultSituations: "mix" }), a, b, { trials, ...options });
const error = ({ low, high }) => (high - low) / (2 * 1.96);

function expectAlike(one, other) {
  expect(Math.abs(one.mean - other.mean)).toBeLessThan(4 * Math.hypot(error(one), error(other)));
}

const ARMIES = {
  "wh40k-9e": ["Line squad", "Armoured squad", "Beast"],
  "wh40k-10e": ["Mob", "Armoured squad", "Walker"],
  "wh40k-11e": ["Scouts", "Line squad", "Beast"],
  "warpath-2": [{ unit: "Marines Team", weapons: ["Laser rifle"], count: 2 }, "Warlord"],
  "warzone-1": [
    { unit: "Blood Beret", weapons: ["Invader"], count: 2 },
    { unit: "Hatamoto", weapons: ["Claymore"] },
  ],
  "halo-tactics": [{ unit: "Marine (invented)", weapons: ["Plasma Rifle"], count: 2 }, "Brute (invented)"],
  "confrontation-3": ["Falconer of Alahan", "Asadar", "Selsym veteran"],
};

test.each(BUILT_IN_SYSTEMS)("a mirror match is even in $id, and the engines agree", async ({ id }) => {
  const json = { system: id, armoury: true, armies: { Army: ARMIES[id] }, battle: { turns: "armies" } };
  const [tables, dice] = [
    await fight(json, "Army", "Army"),
    await fight({ ...json, engine: "dice" }, "Army", "Army"),
  ];
  for (const { margin, isStalemate } of [tables, dice]) {
    expect(Math.abs(margin.mean)).toBeLessThan(4 * error(margin));
    expect(isStalemate).toBe(false);
  }
  expect([tables.engine, dice.engine]).toEqual(["monte-carlo", "dice"]);
  // A side's score from kills lies from 0 to 0.5, so its deviation is at most 0.25.
  expect(Math.abs(tables.sides.a.fromKills - dice.sides.a.fromKills)).toBeLessThan(
    4 * 0.25 * Math.sqrt(2 / 2000),
  );
});

test("names, the order in the file and the side of the table change nothing beyond noise", async () => {
  const backwards = (map) => Object.fromEntries(Object.entries(map).reverse());
  const armies = Object.fromEntries(
    Object.entries(TWELVE.armies).map(([name, army]) => [name, backwards(army)]),
  );
  const text = JSON.stringify({ ...TWELVE, units: backwards(TWELVE.units), armies });
  const changed = JSON.parse(text.replaceAll("Swarm", "Aphids").replaceAll("Horde", "Plague"));
  expectAlike((await fight(TWELVE, "Host", "Horde")).winA, (await fight(changed, "Plague", "Host")).winB);
});

test("the order of an army changes nothing, even where two kinds of enemy are equally good to attack", async () => {
  const json = plainGame(
    { Rifle: RIFLE, Claws: { range: "melee", shots: 3 } },
    { Rifles: troopers(["Rifle"]), Beasts: troopers(["Claws"]) },
    { armies: { One: { Beasts: 3, Rifles: 3 }, Other: { Rifles: 3, Beasts: 3 } }, battle: {} },
  );
  const { margin } = await fight(json, "One", "Other", 4000);
  expect(Math.abs(margin.mean)).toBeLessThan(4 * error(margin));
});

test("doubling every price changes no battle", async () => {
  const units = Object.entries(TWELVE.units).map(([name, unit]) => [
    name,
    { ...unit, points: 2 * unit.points },
  ]);
  const [plain, doubled] = [TWELVE, { ...TWELVE, units: Object.fromEntries(units) }];
  const score = async (json) =>
    (({ winA, draw }) => ({ winA, draw }))(await fight(json, "League", "Brood", 500));
  expect(await score(doubled)).toEqual(await score(plain));
});

test("the results are the same bytes for any number of workers", async () => {
  const bytes = async (workers) => JSON.stringify(await fight(TWELVE, "Order", "Horde", 2600, { workers }));
  expect(await bytes(2)).toBe(await bytes(1));
});

test("a random list is legal, leaves nothing that it could buy, and joins its leaders", () => {
  const body = { toughness: 3, wounds: 1, save: "4+", weapons: ["Rifle"] };
  const options = {
    "Flame gun": { replace: "Rifle", take: "Flame gun", group: "special", upTo: 2 },
    "Fusion gun": { replace: "Rifle", take: "Fusion gun", group: "special" },
    Relic: { points: 7, set: { move: 9 } },
  };
  const experiment = readExperiment({
    system: "wh40k-10e",
    armoury: true,
    units: {
      Squad: { ...body, models: 5, points: 50, options, faction: "League" },
      Captain: {
        ...body,
        points: 30,
        leads: ["Squad"],
        limit: 1,
        options: { Relic: { points: 9 } },
        faction: "league",
      },
      Hireling: { ...body, points: 20, limit: 2 },
      Alien: { ...body, points: 10, faction: "Brood" },
    },
  });
  const [league, brood] = factionsOf(experiment);
  expect([league, brood]).toEqual([
    { name: "League", units: ["Squad", "Captain", "Hireling"] },
    { name: "Brood", units: ["Hireling", "Alien"] },
  ]);
  const lists = new RandomLists(experiment, league, new Loadouts(experiment.roster));
  const random = new Random();
  random.pool.seed(streamOf(1), 0);
  const bought = new Set();
  for (let made = 0; made < 200; made++) {
    const list = lists.make(random, 200);
    const count = (name) =>
      list.flatMap(({ entry }) => [entry.unit, ...(entry.ledBy ?? [])]).filter((each) => each === name)
        .length;
    const left = 200 - list.reduce((total, { unit }) => total + unit.points, 0);
    expect(left).toBeGreaterThanOrEqual(0);
    for (const [name, price, limit] of [
      ["Squad", 50, 3],
      ["Captain", 30, 1],
      ["Hireling", 20, 2],
    ]) {
      expect(count(name)).toBeLessThanOrEqual(limit);
      expect(count(name) === limit || price > left).toBe(true);
    }
    expect(count("Squad") > 0 && list.some(({ entry }) => entry.unit === "Captain")).toBe(false);
    for (const { entry, unit, price } of list) {
      expect([experiment.roster.isLegal(entry), price]).toEqual([true, unit.points]);
      for (const { name } of entry.with ?? []) bought.add(name);
    }
  }
  expect([...bought]).toEqual(
    expect.arrayContaining(["Flame gun", "Fusion gun", "Relic", "Squad's Relic", "Captain's Relic"]),
  );
});
