import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { suggestedFor, verdictOn } from "../../src/analysis/price/battles/verdicts.js";
import { checkExperiment, diffExperiments, priceExperiment, readExperiment } from "../../src/index.js";
import { folderWith, pointsmith } from "../support/command.js";

const WEAPONS = {
  Rifle: { range: 18, attacks: 2, skill: "3+", strength: 4 },
  Claws: { range: "melee", attacks: 3, skill: "3+", strength: 5, ap: -1 },
};
const LINE = { models: 3, points: 50, move: 6, toughness: 4, wounds: 1, save: "4+", weapons: ["Rifle"] };
const fileOf = (units, more = {}) => ({ system: "wh40k-10e", weapons: WEAPONS, units, battle: {}, ...more });
const read = (file) => readExperiment(file, { defaultSituations: "mix" });
/** Lists of about four units keep the battles short. */
const priced = (file, settings = {}) =>
  priceExperiment(read(file), { trials: 3000, budget: 220, stats: false, workers: 1, ...settings });
const rowOf = ({ prices }, name) => prices.find((price) => price.name === name);
/** Twice the 95% error of a difference, so that a true law fails less than once in 10,000 seeds. */
const noiseOf = (one, other) => 2 * Math.hypot(one.error, other.error);

const MIXED = {
  Line: { ...LINE, faction: "League" },
  Tough: { ...LINE, faction: "League", points: 60, toughness: 6 },
  Beasts: { ...LINE, faction: "Brood", move: 10, weapons: ["Claws"] },
};

describe("laws", () => {
  test("names and order change nothing beyond noise", async () => {
    const renamed = { C: MIXED.Beasts, B: MIXED.Tough, A: MIXED.Line };
    const one = await priced(fileOf(MIXED, { pin: ["Line"] }));
    const other = await priced(fileOf(renamed, { pin: ["A"] }));
    for (const [name, otherName] of [
      ["Tough", "B"],
      ["Beasts", "C"],
    ]) {
      const [first, second] = [rowOf(one, name), rowOf(other, otherName)];
      expect(first.error).toBeLessThan(0.1 * first.fair.mean);
      expect(Math.abs(first.fair.mean - second.fair.mean)).toBeLessThan(noiseOf(first, second));
    }
    expect(one).toMatchObject({ method: "battles", battles: { converged: true, isStalemate: false } });
  });

  test("listed prices change only the scale", async () => {
    const repriced = {
      Line: { ...MIXED.Line, points: 100 },
      Tough: { ...MIXED.Tough, points: 7 },
      Beasts: { ...MIXED.Beasts, points: 400 },
    };
    const one = await priced(fileOf(MIXED, { pin: ["Line"] }), { trials: 1000 });
    const other = await priced(fileOf(repriced, { pin: ["Line"] }), { trials: 1000, budget: 440 });
    for (const name of ["Tough", "Beasts"])
      expect(rowOf(other, name).fair.mean).toBeCloseTo(2 * rowOf(one, name).fair.mean, 6);
  });

  test("a unit that is better in a stat, move, range or control is not clearly cheaper", async () => {
    const better = {
      Armoured: { save: "3+" },
      Fast: { move: 10 },
      Far: { weapons: ["Long rifle"] },
      Steady: { control: 2 },
    };
    const units = Object.fromEntries(
      Object.entries(better).map(([name, own]) => [name, { ...LINE, ...own }]),
    );
    const weapons = { ...WEAPONS, "Long rifle": { ...WEAPONS.Rifle, range: 30 } };
    const results = await priced(fileOf({ Line: LINE, ...units }, { weapons, pin: ["Line"] }), {
      trials: 6000,
    });
    for (const name of Object.keys(better)) expect(rowOf(results, name).fair.high, name).toBeGreaterThan(50);
    for (const name of ["Armoured", "Far"]) expect(rowOf(results, name).fair.low, name).toBeGreaterThan(50);
  });
});

describe("a unit at half its price", () => {
  // Four units with one profile are worth the same.
  const units = {
    One: LINE,
    Two: LINE,
    Cheap: { ...LINE, points: 25 },
    Three: { ...LINE, options: { Flag: {} } },
  };

  test("is named first, with a why that agrees", async () => {
    const results = await priced(fileOf(units));
    const [first] = results.prices;
    expect(first).toMatchObject({ name: "Cheap", verdict: "under" });
    expect(Math.abs(first.fair.mean - 50)).toBeLessThan(2 * first.error);
    expect(first.why).toMatch(
      /costs 25, so a point spent on it does (1\.9|2|2\.1) times what it should\. It earns/,
    );
    const { killing, lasting, holding } = first.earned;
    expect(killing + lasting + holding).toBeCloseTo(first.fair.mean, 9);
    expect(Math.min(killing, lasting, holding)).toBeGreaterThan(0);
    expect(results.battles.outlierPins).toEqual([]);
  });

  test("is called the outlier if it is the pin", async () => {
    const results = await priced(fileOf(units, { pin: ["Cheap"] }), { budget: 110 });
    expect(results.prices[0]).toMatchObject({ name: "Cheap", pinned: true, fair: { mean: 25 } });
    expect(results.battles.outlierPins).toEqual([{ name: "Cheap", fair: expect.closeTo(50, -1) }]);
    expect(results.warnings[0]).toMatch(/^The pin on Cheap is itself the outlier.*too cheap/);
  });
});

test("options, leaders and effects are worth what they add, and a unit that cannot attack has a price", async () => {
  const file = fileOf(
    {
      Line: { ...LINE, options: { Recruits: { models: 3, points: 5 }, Flag: {} } },
      Double: { ...LINE, models: 6, points: 100 },
      Priest: { ...LINE, models: 1, points: 10, weapons: [], leads: ["Double"], effects: ["Zeal"] },
      Mule: { ...LINE, points: 10, weapons: [] },
    },
    { effects: { Zeal: { reach: "unit", add: { "weapon.attacks": 2 } } }, pin: ["Line"] },
  );
  const results = await priced(file, { trials: 4000, budget: 300 });
  const [recruits, double, flag, priest, zeal, mule] = [
    "Recruits",
    "Double",
    "Flag",
    "Priest",
    "Zeal",
    "Mule",
  ].map((name) => rowOf(results, name));
  // The Line with its recruits is the Double, and the flag does nothing.
  expect(Math.abs(50 + recruits.fair.mean - double.fair.mean)).toBeLessThan(noiseOf(recruits, double));
  expect(recruits).toMatchObject({ kind: "option", unit: "Line", points: 5, verdict: "under" });
  expect(Math.abs(flag.fair.mean)).toBeLessThan(2 * flag.error);
  expect(priest.leads.map(({ unit }) => unit)).toEqual(["Double"]);
  expect(priest.leads[0].fair.low).toBeGreaterThan(priest.fair.mean - priest.error);
  expect(zeal.fair.low).toBeGreaterThan(0);
  expect(zeal.fair.low).toBeLessThan(priest.fair.high);
  expect(mule.fair.low).toBeGreaterThan(0);
  expect(mule.fair.high).toBeLessThan(50);
  expect(mule.earned.killing).toBe(0);
});

test("the range covers each scenario", async () => {
  const units = { Line: LINE, Mule: { ...LINE, control: 3, weapons: [] } };
  const battle = { Hold: { objectiveShare: 0.9 }, Kill: { objectiveShare: 0.1 } };
  const { fair, bySituation, error } = rowOf(await priced(fileOf(units, { battle, pin: ["Line"] })), "Mule");
  const [hold, kill] = bySituation.map((each) => each.fair);
  expect(hold - kill).toBeGreaterThan(4 * error);
  expect(fair.low).toBeLessThanOrEqual(kill);
  expect(fair.high).toBeGreaterThanOrEqual(hold);
});

describe("steps", () => {
  const custom = {
    system: "custom",
    rules: {
      health: "target.hp",
      attacks: "weapon.shots",
      steps: [{ name: "hit", roll: "D6", passes: "roll >= attacker.skill" }],
    },
    weapons: { Rifle: { range: 24, shots: 1 }, Claws: { range: "melee", shots: 3 } },
    units: {
      Rifles: { models: 2, points: 80, skill: 4, hp: 1, weapons: ["Rifle"] },
      Beasts: { models: 2, points: 80, skill: 4, hp: 1, weapons: ["Claws"] },
    },
    pin: ["Rifles"],
  };

  test("of size, move, control, characteristics and weapons are priced, alike for any number of workers", async () => {
    const settings = { method: "battles", stats: true, trials: 1500, budget: 320 };
    const results = await priced(custom, settings);
    const own = results.stats.filter(({ name, step }) => name === "Rifles" && step === "better");
    expect(own.map(({ weapon, field, from, to }) => [weapon, field, from, to])).toEqual([
      [undefined, "models", 2, 3],
      [undefined, "move", 6, 8],
      [undefined, "control", 1, 2],
      [undefined, "hp", 1, 2],
      [undefined, "skill", 4, 3],
      ["Rifle", "range", 24, 30],
      ["Rifle", "shots", 1, 2],
    ]);
    // A third model is half as much again, which is 40 points.
    const { mean, high } = own[0].points;
    expect(Math.abs(mean - 40)).toBeLessThan(2 * (high - mean));
    expect(high - mean).toBeLessThan(10);
    expect(own.at(-1).points.low).toBeGreaterThan(0);
    expect(results.tooFar).toEqual([]);
    expect(JSON.stringify(await priced(custom, { ...settings, workers: 2 }))).toBe(JSON.stringify(results));
  });

  test("that would make a unit worth about a whole list are left out, with a warning", async () => {
    const Giant = { ...custom.units.Rifles, models: 1, hp: 4, weapons: { Rifle: 4 } };
    const file = { ...custom, units: { Rifles: custom.units.Rifles, Giant } };
    const withBudget = (budget) => priced(file, { method: "battles", stats: true, trials: 1500, budget });
    const secondOf = ({ stats }) => stats.find(({ name, field }) => name === "Giant" && field === "models");
    const isOfSteps = (warning) =>
      /too small to price the largest steps in the stats of Giant,/.test(warning);
    // A Giant has twice the guns and the health of the Rifles, so two are worth about 320 points.
    const [small, large] = [await withBudget(300), await withBudget(700)];
    expect([secondOf(small), small.warnings.some(isOfSteps)]).toEqual([undefined, true]);
    expect(small.stats.filter(({ name }) => name === "Giant")).not.toEqual([]);
    expect([secondOf(large).to, large.warnings.some(isOfSteps)]).toEqual([2, false]);
  });
});

describe("battles that cannot price", () => {
  const still = { ...LINE, move: 0 };

  test("a stalemate has no prices, and fails a check", async () => {
    const file = fileOf(
      { One: still, Two: still },
      { battle: { gap: 40, budget: 150 }, expect: [{ prices: "fair" }] },
    );
    const results = await priced(file);
    expect(results).toMatchObject({ prices: [], battles: { converged: false, isStalemate: true } });
    expect(results.warnings[0]).toMatch(/stalemate.*100% of them, neither side hurt the other/);
    expect((await checkExperiment(read(file), { workers: 1 })).passed).toBe(false);
  });

  test("units that only hold objectives are not called fair", async () => {
    const mule = { ...LINE, weapons: [] };
    const results = await priced(fileOf({ One: mule, Two: mule }), { trials: 1000 });
    expect(results.battles).toMatchObject({ converged: false, isStalemate: true });
    expect(results.prices.map(({ verdict }) => verdict)).toEqual(["depends", "depends"]);
  });

  test("too few battles give no verdict", async () => {
    const results = await priced(fileOf(MIXED), { trials: 10 });
    expect(results.prices.filter(({ verdict }) => verdict !== "depends")).toEqual([]);
    expect(results.warnings[0]).toMatch(/Use more trials/);
  });

  test("a rough figure is rounded to what its error supports, and is never called fair", () => {
    const rough = { value: 137, error: 22, size: 137, others: [], doubts: [], isOption: false };
    const exact = { ...rough, error: 2 };
    expect([suggestedFor(rough, 0.1), suggestedFor(exact, 0.1)]).toEqual([140, 137]);
    const verdicts = [
      verdictOn(135, rough, 0.1, true),
      verdictOn(135, exact, 0.1, false),
      verdictOn(135, exact, 0.1, true),
    ];
    expect(verdicts.map(({ verdict }) => verdict)).toEqual(["depends", "depends", "fair"]);
  });

  test("a unit that is worth about a whole list is warned of", async () => {
    const { warnings } = await priced(
      fileOf({ Line: LINE, Host: { ...LINE, models: 20 } }, { pin: ["Line"] }),
      { trials: 1000, budget: 150 },
    );
    expect(warnings).toContainEqual(expect.stringMatching(/budget of 150 points is too small to price Host/));
  });

  test("too much to price is refused, and the estimate is suggested", async () => {
    const squads = Array.from({ length: 32 }, (_, place) => `Squad ${place}`);
    const units = Object.fromEntries(
      squads.flatMap((name) => [
        [name, LINE],
        [`Chief of ${name}`, { ...LINE, models: 1, leads: squads }],
      ]),
    );
    const { problems } = await priced(fileOf(units)).catch((error) => error);
    expect(problems).toMatchObject([
      {
        message: expect.stringMatching(/too much to price/),
        remedy: { setting: "method", value: "estimate" },
      },
    ]);
  });

  test.each([
    [{ budget: 20 }, /a budget of 20 points buys nothing of League/],
    [{ budget: 50_000 }, /buys too many units/],
    [{ round: 0 }, /round/],
  ])("%o is refused", (settings, message) =>
    expect(priced(fileOf(MIXED), settings)).rejects.toThrow(message),
  );
});

test("diff and check price by battles", async () => {
  const fileWith = (own) =>
    read(
      fileOf(
        { Line: LINE, Beasts: { ...LINE, points: 150, weapons: ["Claws"], ...own } },
        { battle: { budget: 200 }, pin: ["Line"], expect: [{ prices: "fair" }] },
      ),
    );
  const { prices, notes } = await diffExperiments(fileWith({ move: 2 }), fileWith({ move: 12 }), {
    workers: 1,
  });
  expect(prices[0]).toMatchObject({ name: "Beasts", edited: true, withinError: false });
  expect(prices[0].fair.after).toBeGreaterThan(1.2 * prices[0].fair.before);
  expect(notes.join(" ")).toContain("by battles");
  const { failures } = await checkExperiment(fileWith({ move: 2 }), { workers: 1 });
  expect(failures).toMatchObject([
    { name: "Beasts", verdict: "over", fair: { mean: prices[0].fair.before } },
  ]);
});

test("--round gives a points table as Markdown and CSV, in which names stay text", async () => {
  const units = {
    "A|*b*": { ...LINE, faction: "=League", points: 52, options: { Flag: {} } },
    Twin: { ...LINE, faction: "Brood" },
  };
  const folder = folderWith({ "game.json": fileOf(units, { pin: ["A|*b*"] }) });
  const words = "price game.json --round 25 --trials 2000 --budget 220 --no-stats --workers 1".split(" ");
  const { status, stdout } = await pointsmith(folder, ...words);
  const [markdown, csv] = ["md", "csv"].map((type) =>
    readFileSync(join(folder, `reports/game-price/points.${type}`), "utf8"),
  );
  const head = "| Unit | Models | Points |\n| --- | ---: | ---: |";
  expect(status).toBe(0);
  expect(markdown).toBe(
    `## =League\n\n${head}\n| A\\|\\*b\\* | 3 | 52 |\n| + Flag |  | 0 |\n\n## Brood\n\n${head}\n| Twin | 3 | 50 |\n`,
  );
  expect(stdout).toContain(markdown);
  expect(stdout).toContain("unit of Brood");
  expect(csv).toBe(
    "faction,name,kind,unit,models,points\n'=League,A|*b*,unit,,3,52\n'=League,Flag,option,A|*b*,,0\nBrood,Twin,unit,,3,50\n",
  );
});
