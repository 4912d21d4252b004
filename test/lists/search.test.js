import { describe, expect, test } from "vitest";
import { battle, findLists } from "../../src/index.js";
import { troopers } from "../support/plain-game.js";
import { game, harmless, read, squad } from "./rosters.js";

const search = (json, options) => findLists(read(json), { workers: 1, trials: 2000, ...options });
const error = ({ low, high }) => (high - low) / (2 * 1.96);

/** An army's win rate against the file's one faction, by `battle`. A draw counts half. */
async function winRateOf(json, army, trials) {
  const experiment = read({ ...json, armies: { Army: army } });
  const { winA, draw } = await battle(experiment, "Army", "All units", {
    trials,
    budget: json.battle.budget,
    workers: 1,
  });
  return winA.mean + draw.mean / 2;
}

test("it finds the list that abuses a unit at half its price", async () => {
  const { lists, factions } = await search(
    game({
      Line: squad("Red"),
      Guard: squad("Red"),
      Bargain: squad("Red", { points: 50, limit: 4 }),
      Blues: squad("Blue"),
    }),
    { faction: "red" },
  );
  // The units are alike, so the best list is the longest: four for 50 and one for 100.
  expect(lists[0].units).toEqual([
    { unit: "Bargain", count: 4 },
    { unit: expect.any(String), count: 1 },
  ]);
  expect(lists[0].points).toBe(300);
  const rates = lists.map(({ winRate }) => winRate.mean);
  expect(rates).toEqual(rates.toSorted((a, b) => b - a));
  expect(factions).toMatchObject([{ name: "Red", always: ["Bargain"], verdict: "broken" }]);
  expect(lists[0].earnings[0].name).toBe("Bargain");
});

test("a list of the only unit is even, and worth its price", async () => {
  const { lists, factions } = await search(
    game({ Line: squad(undefined, { models: 2, limit: 6 }) }, { battle: { budget: 600, rounds: 3 } }),
    { top: 1 },
  );
  expect(lists).toMatchObject([{ units: [{ unit: "Line", count: 6 }], points: 600 }]);
  expect(Math.abs(lists[0].winRate.mean - 0.5)).toBeLessThan(4 * error(lists[0].winRate));
  const [{ worth, verdict }] = factions;
  expect(Math.abs(worth.mean - 600)).toBeLessThan(4 * error(worth));
  expect(verdict).toBe("ordinary");
});

test("it finds the best of all the lists of a small roster, and does not flatter it", async () => {
  const units = {
    Line: troopers(["Rifle"], { models: 5, points: 50, move: 6, limit: 2 }),
    Hounds: troopers(["Claws"], { models: 3, points: 70, move: 12, limit: 2 }),
    Gun: troopers(["Cannon"], { models: 1, hp: 3, points: 80, move: 3, limit: 2 }),
    Scouts: troopers(["Rifle"], { models: 2, points: 30, move: 10, control: 2, limit: 2 }),
  };
  const json = game(units, { battle: { budget: 200, rounds: 3 } });
  const priceOf = (army) => army.reduce((total, { unit, count }) => total + count * units[unit].points, 0);
  const all = Object.keys(units)
    .reduce(
      (armies, unit) =>
        armies.flatMap((army) => [army, [...army, { unit, count: 1 }], [...army, { unit, count: 2 }]]),
      [[]],
    )
    .filter((army) => army.length > 0 && priceOf(army) <= 200);
  expect(all.length).toBeGreaterThan(25);
  const rough = [];
  for (const army of all) rough.push({ army, rate: await winRateOf(json, army, 300) });
  // A rate from 300 battles has an error of at most 0.029, so the best is within 0.15 of the highest.
  const highest = Math.max(...rough.map(({ rate }) => rate));
  const rates = [];
  for (const { army, rate } of rough)
    if (rate > highest - 0.15) rates.push(await winRateOf(json, army, 4000));

  const [found] = (await search(json, { trials: 4000 })).lists;
  const again = await winRateOf(json, found.units, 4000);
  // Three errors of the difference between two rates from 4,000 battles each.
  const noise = 3 * 0.5 * Math.sqrt(2 / 4000);
  expect(again).toBeGreaterThan(Math.max(...rates) - noise);
  expect(Math.abs(found.winRate.mean - again)).toBeLessThan(noise);
});

describe("with options and leaders", () => {
  const json = game(
    {
      Line: squad("Red", {
        models: 3,
        points: 60,
        limit: 2,
        options: {
          Repeater: { replace: "Rifle", take: "Repeater", upTo: 2, points: 5 },
          Banner: { points: 90, add: { move: 1 } },
        },
      }),
      // By himself he can neither shoot nor hold, so he is only of use as a leader.
      Captain: squad("Red", {
        models: 1,
        points: 20,
        limit: 1,
        weapons: [],
        control: 0,
        leads: ["Line"],
        effects: ["Aim"],
      }),
      Hirelings: squad(undefined, { models: 3, points: 60, limit: 1 }),
      Statue: squad("Red", { models: 1, points: 150, move: 0 }),
      Banned: squad("Red", { points: 1, limit: 0 }),
      Blues: squad("Blue", { points: 70 }),
    },
    { effects: { Aim: { reach: "unit", add: { "weapon.shots": 2 } } }, battle: { budget: 220, rounds: 2 } },
  );
  const options = { faction: "Red", top: 30, trials: 200 };
  let searched;
  const results = () => {
    searched ??= search(json, options);
    return searched;
  };

  test("every list is legal, and priced as the file has it", async () => {
    const { lists } = await results();
    expect(new Set(lists.map(({ units }) => JSON.stringify(units))).size).toBe(30);
    for (const { faction, units, points } of lists) {
      const taken = units.flatMap(({ unit, ledBy = [], count }) =>
        Array(count)
          .fill([unit, ...ledBy])
          .flat(),
      );
      for (const name of taken) {
        expect([faction, undefined]).toContain(json.units[name].faction);
        expect(taken.filter((each) => each === name).length).toBeLessThanOrEqual(json.units[name].limit ?? 3);
      }
      // Reading an army refuses an option or a leader that is not allowed.
      const experiment = read({ ...json, armies: { Found: units } });
      const { sides } = await battle(experiment, "Found", "Found", { trials: 1, workers: 1 });
      expect(points).toBe(sides.a.points);
      expect(points).toBeLessThanOrEqual(220);
    }
  });

  test("strong lists take the cheap option and the leader, and leave what is too dear", async () => {
    const [{ always, never, takes, best }] = (await results()).factions;
    expect(always).toEqual(expect.arrayContaining(["Line", "Captain"]));
    expect(never).toEqual(["Statue"]);
    expect(takes.find(({ option }) => option === "Repeater").least).toBeGreaterThan(0);
    expect(takes.find(({ option }) => option === "Banner").most).toBe(0);
    expect(best.units).toContainEqual(expect.objectContaining({ unit: "Line", ledBy: ["Captain"] }));
  });

  test("any number of workers gives the same bytes", async () => {
    expect(JSON.stringify(await search(json, { ...options, workers: 3 }))).toBe(
      JSON.stringify(await results()),
    );
  });
});

test("a stalemate has no verdict on balance", async () => {
  const { lists, factions, pairs } = await search(harmless(), { trials: 100 });
  expect(lists.map(({ isStalemate }) => isStalemate)).toEqual([true, true]);
  expect(factions).toMatchObject(Array(2).fill({ verdict: "stalemate", worth: null }));
  expect(pairs).toMatchObject([{ winRate: null }]);
});

test("a signal stops it", async () => {
  const controller = new AbortController();
  const onProgress = () => controller.abort(new Error("enough"));
  await expect(
    search(game({ Line: squad("Red") }), { signal: controller.signal, onProgress }),
  ).rejects.toThrow("enough");
});

const TWO = { Reds: squad("Red"), Blues: squad("Blue") };
const vermin = squad("Red", { points: 1, limit: 125 });
const unpriced = (faction) => squad(faction, { points: undefined });

test.each([
  ["an unknown faction", TWO, { faction: "Rad" }, /faction: .*"Rad".*"Red"/],
  ["a unit with no price", { ...TWO, New: unpriced("Red") }, {}, /New.*"New" has no price.*limit: 0/],
  ["a faction with no price", { ...TWO, New: unpriced("Green") }, { faction: "Green" }, /"New" has no price/],
  ["a file with no price", { New: unpriced("Red") }, {}, /no unit has a price/],
  ["a budget that buys nothing", TWO, { budget: 99 }, /99 points buys nothing of Red.*Reds, costs 100/],
  ["a list that is too long", { ...TWO, Rats: vermin, Mice: vermin }, {}, /250 units of Red.*limit is 200/],
  ["too many lists", TWO, { top: 101 }, /top: .*101.*100/],
])("it refuses %s", async (_, units, options, message) => {
  await expect(search(game(units), options)).rejects.toThrow(message);
});
