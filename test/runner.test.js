import { readFileSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { VERSION } from "../src/common/version.js";
import { createWorkerPool, InputError, readExperiment, runExperiment, streamResults } from "../src/index.js";
import { casesIn, expectRow } from "./support/cases.js";
import { inProject } from "./support/command.js";
import { TOO_MANY_STATES, W1, W2 } from "./support/experiments.js";

const run = (data, options) => runExperiment(readExperiment(data), options);

const ARMY = {
  system: "wh40k-9e",
  weapons: {
    Rifle: { range: 24, type: "Rapid Fire 1", strength: 4 },
    Mortar: { range: 48, type: "Heavy D6", strength: 9, damage: "D3", abilities: ["Blast"], points: 12 },
  },
  units: {
    Squad: {
      models: 6,
      points: 60,
      bs: 3,
      toughness: 3,
      wounds: 1,
      save: 4,
      weapons: { Rifle: 5, Mortar: 1 },
    },
    Walker: { points: 97, bs: 4, toughness: 7, wounds: 8, save: 3, weapons: { Mortar: 2 } },
    Escort: { includes: ["Squad", "Walker"] },
  },
  attackers: ["Squad", "Walker", "Escort"],
  targets: ["Squad", "Walker", "Escort"],
  situations: { Open: { rounds: 2 }, Shelling: { aimAt: "building" }, Far: { distance: 60 } },
};

const fiveWorkers = createWorkerPool({ workers: 5 });
afterAll(() => fiveWorkers.close());

describe.each([
  ["many matchups", { ...ARMY, trials: 25_000 }],
  ["one long matchup", { ...ARMY, attackers: ["Escort"], targets: ["Escort"], trials: 1_234_567 }],
  ["real dice", { ...ARMY, attackers: ["Squad"], targets: ["Escort"], engine: "dice", trials: 30_001 }],
  ["a precision", { ...ARMY, attackers: ["Squad"], precision: "0.5%", trials: 400_000 }],
  ["exact chances", { ...ARMY, engine: "exact" }],
])("%s", (_, data) => {
  test("give the same bytes with 1, 2 and 5 workers, and without SIMD", async () => {
    const first = JSON.stringify(await run(data, { workers: 1 }));
    for (const options of [{ workers: 2 }, { pool: fiveWorkers }, { simd: false }]) {
      expect(JSON.stringify(await run(data, options))).toBe(first);
    }
  });
});

test("adding a weapon and its bearer changes no other matchup", async () => {
  const data = { ...ARMY, trials: 20_000 };
  const { results } = await run({
    ...data,
    weapons: { Lance: { range: 36, type: "Heavy 1", strength: 8 }, ...data.weapons },
    attackers: [{ unit: "Walker", eachWeapon: ["Lance"] }, ...data.attackers],
  });
  expect(results.filter(({ attacker }) => attacker !== "Lance")).toEqual((await run(data)).results);
});

test("another seed gives other numbers", async () => {
  const [one, two] = await Promise.all([1, 2].map((seed) => run({ ...W1.experiment, seed })));
  expect(one.results[0].kills.mean).not.toBe(two.results[0].kills.mean);
});

test("a seed keeps its numbers from one release to the next", async () => {
  const counts = async (engine) =>
    (await run({ ...W2.experiment, engine, trials: 20_000 })).results[0].kills.distribution
      .map((share) => Math.round(share * 20_000))
      .join(" ");
  expect({ "monte-carlo": await counts("monte-carlo"), dice: await counts("dice") }).toMatchSnapshot();
});

test("results hold enough to run them again, for every game", async () => {
  for (const system of [
    "wh40k-9e",
    "wh40k-10e",
    "wh40k-11e",
    "confrontation-3",
    "halo-tactics",
    "warzone-1",
    "warpath-2",
  ]) {
    for (const { experiment } of casesIn(system)) {
      const first = JSON.stringify(await run({ ...experiment, trials: 1000 }));
      expect(JSON.stringify(await run(JSON.parse(first).experiment))).toBe(first);
    }
  }
});

test("results name the package's version", () => {
  expect(VERSION).toBe(JSON.parse(readFileSync(inProject("package.json"), "utf8")).version);
});

test("rows stream in order, and progress ends at 1", async () => {
  const data = { ...ARMY, trials: 1000 };
  const shares = [];
  const rows = [];
  for await (const row of streamResults(readExperiment(data), {
    workers: 2,
    onProgress: (share) => shares.push(share),
  }))
    rows.push(row);
  expect(rows).toEqual((await run(data)).results);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeCloseTo(1, 9);
});

test("a signal stops a long run", async () => {
  const stopper = new AbortController();
  const options = {
    workers: 2,
    signal: stopper.signal,
    onProgress: () => stopper.abort(new Error("enough")),
  };
  await expect(run({ ...W1.experiment, trials: 1e12 }, options)).rejects.toThrow("enough");
});

describe("precision", () => {
  const rowAt = async (precision, trials) => (await run({ ...W1.experiment, precision, trials })).results[0];

  test("stops soon after the interval is narrow enough", async () => {
    const { trials, damage } = await rowAt("0.2%", 1e7);
    expect((damage.high - damage.low) / 2).toBeLessThanOrEqual(0.002 * damage.mean);
    // Damage has a mean of 10/3 and a standard deviation of 5/3, so (1.96 * 0.5 / 0.002)^2 = 240,100 are needed.
    expect(trials).toBeGreaterThanOrEqual(240_000);
    expect(trials).toBeLessThanOrEqual(270_000);
  });

  test("plays at least 10,000 trials, and at most `trials`", async () => {
    expect((await rowAt("10%", 1e6)).trials).toBe(10_000);
    expect((await rowAt("0.01%", 123_456)).trials).toBe(123_456);
  });
});

test("auto is exact unless sampling is cheaper, and each row says which", async () => {
  expect((await run({ ...W2.experiment, engine: "auto" })).results[0]).toMatchObject({
    engine: "exact",
    trials: null,
  });
  const few = await run({ ...W2.experiment, engine: "auto", trials: 100 });
  expect(few.results[0]).toMatchObject({ engine: "monte-carlo", trials: 100 });
});

describe("a matchup with too many states for tables", () => {
  test("runs on dice, and says so", async () => {
    const [row] = (await run(TOO_MANY_STATES)).results;
    const [byDice] = (await run({ ...TOO_MANY_STATES, engine: "dice" })).results;
    expect(row).toEqual({ ...byDice, notes: [...byDice.notes, expect.stringMatching(/too many states/)] });
    expect(row.damage.mean).toBeGreaterThan(0);
  });

  test("is refused by exact, with the remedy", async () => {
    const failure = await run({ ...TOO_MANY_STATES, engine: "exact" }, { workers: 2 }).catch(
      (error) => error,
    );
    expect(failure).toBeInstanceOf(InputError);
    expect(failure.message).toMatch(/Burners against Giants .* too many states .*"monte-carlo" engine/);
    expect(failure.problems[0].remedy).toEqual({ setting: "engine", value: "auto" });
  });
});

test("counts stay right past 2^32 trials", async () => {
  const { Attacker, Target } = W1.experiment.units;
  const units = {
    Attacker: { ...Attacker, models: 1 },
    Target: { ...Target, models: 1, wounds: 1, toughness: 8, save: 2 },
  };
  const trials = 4_400_000_000;
  const [row] = (await run({ ...W1.experiment, units, trials })).results;
  // The one shot kills with chance 4/6 * 1/6 * 1/6, so more than 2^32 trials end with no kill.
  const chances = [53 / 54, 1 / 54];
  expect(row.trials).toBe(trials);
  expect(row.kills.distribution[0] * trials).toBeGreaterThan(2 ** 32);
  const woundLevels = { unharmed: chances[0], wounded: 0, killed: chances[1] };
  expectRow(row, { ...W1.expected[0], kills: chances, damage: chances, woundLevels });
});

describe("choices", () => {
  const fighter = (more) => ({
    system: "wh40k-9e",
    engine: "exact",
    weapons: { Knife: { range: "melee", strength: 3 }, Hammer: { range: "melee", strength: 8 } },
    units: {
      Hero: { ws: 3, strength: 4, attacks: 1, weapons: ["Knife", "Hammer"], ...more },
      Foe: { toughness: 4, wounds: 1 },
    },
    attackers: ["Hero"],
    targets: ["Foe"],
    situations: { Fight: { phase: "melee" } },
  });

  test("the listed order stands, with a warning if a better weapon is idle", async () => {
    const [row] = (await run(fighter())).results;
    expect(row.kills.mean).toBeCloseTo((4 / 6) * (2 / 6), 12);
    expect(row.notes.join()).toMatch(/Hero leaves Hammer idle.*Knife/);
  });

  test("choose: best takes the better one", async () => {
    const [row] = (await run(fighter({ choose: "best" }))).results;
    expect(row.kills.mean).toBeCloseTo((4 / 6) * (5 / 6), 12);
    expect(row.notes.join()).not.toMatch(/leaves/);
  });
});
