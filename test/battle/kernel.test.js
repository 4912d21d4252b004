import { mean, sampleCorrelation, standardDeviation } from "simple-statistics";
import { describe, expect, test, vi } from "vitest";
import { streamOf } from "../../src/engines/random/stream.js";
import { scenariosOf } from "../../src/experiment/model/battle.js";
import { readExperiment } from "../../src/index.js";
import { folderWith, inProject, pointsmith, ran } from "../support/command.js";
import { hostOf } from "./hosts.js";
import { GAMES, LOADOUTS, rosterOf } from "./rosters.js";

const armyOf = ({ roster }, entries) =>
  entries
    .map((entry) => roster.unit(entry))
    .map((unit) => ({ unit, points: unit.parts.map(({ points }) => points) }));

function outcomesOf(experiment, { host, seed }, [a, b], count, record) {
  const [scenario] = scenariosOf(experiment);
  const armies = [armyOf(experiment, a), armyOf(experiment, b)];
  seed(streamOf(1));
  return Array.from({ length: count }, () => host.play(scenario, ...armies, record));
}

const SIDES = [LOADOUTS.slice(0, 4), LOADOUTS.slice(4)];

describe.each(Object.keys(GAMES))("%s", (id) => {
  test.each([
    ["rules", { morale: "flees", turns: "armies" }],
    ["dice", { objectives: 0, run: "move", charge: "move", strikeBack: true }],
  ])("JavaScript and WebAssembly give the same battles by %s, to the bit", (by, battle) => {
    const experiment = rosterOf(id, { battle: { gap: 18, width: 30, ...battle } });
    const [inJavaScript, inWebAssembly] = [false, true].map((isCompiled) => {
      const events = [];
      const outcomes = outcomesOf(experiment, hostOf(experiment, by, isCompiled), SIDES, 10, (event) =>
        events.push(event),
      );
      return { outcomes, events };
    });
    expect(inJavaScript.events.filter(({ kind, damage }) => kind === "attack" && damage > 0)).not.toEqual([]);
    expect(inJavaScript).toEqual(inWebAssembly);
  });
});

test("the command gives the same results where there is no WebAssembly", async () => {
  const folder = folderWith();
  const words = ["battle", inProject("experiments/battle-10e.yaml"), "--trials", "200", "--json"];
  const without = ["--import", "data:text/javascript,delete globalThis.WebAssembly"];
  const plain = await ran(folder, process.execPath, [
    ...without,
    inProject("dist/node/cli/bin.js"),
    ...words,
    "--workers",
    "1",
  ]);
  expect(plain.status, plain.stderr).toBe(0);
  expect(plain.stdout).toBe((await pointsmith(folder, ...words)).stdout);
});

test("a kernel that can get no WebAssembly memory plays in JavaScript", () => {
  const experiment = rosterOf("wh40k-10e");
  const usual = outcomesOf(experiment, hostOf(experiment, "rules"), SIDES, 5);
  const refusing = vi.spyOn(WebAssembly, "Instance").mockImplementation(
    class {
      constructor() {
        throw new RangeError("Out of memory");
      }
    },
  );
  expect(outcomesOf(experiment, hostOf(experiment, "rules"), SIDES, 5)).toEqual(usual);
  expect(refusing).toHaveBeenCalled();
});

test("the largest armies fight on a table with the most objectives and rounds, as in JavaScript", () => {
  const experiment = rosterOf("custom", { battle: { objectives: 30, rounds: 100 } });
  const sides = [Array(200).fill(LOADOUTS[0]), Array(200).fill(LOADOUTS[4])];
  const [inJavaScript, inWebAssembly] = [false, true].map((isCompiled) =>
    outcomesOf(experiment, hostOf(experiment, "steps", isCompiled), sides, 1),
  );
  expect(inWebAssembly[0].units).toHaveLength(400);
  expect(inWebAssembly).toEqual(inJavaScript);
});

test("getting ready for battles changes none of them", () => {
  const experiment = rosterOf("wh40k-10e");
  const ready = hostOf(experiment, "rules");
  ready.host.expect([{ a: armyOf(experiment, LOADOUTS.toReversed()), b: armyOf(experiment, LOADOUTS) }]);
  expect(outcomesOf(experiment, ready, SIDES, 50)).toEqual(
    outcomesOf(experiment, hostOf(experiment, "rules"), SIDES, 50),
  );
});

describe("luck", () => {
  const shooting = (rounds, attacks = "1") =>
    readExperiment(
      {
        system: "custom",
        rules: {
          health: "target.hp",
          attacks,
          damage: "weapon.damage",
          steps: [{ name: "hit", roll: "D6", passes: "roll >= 5" }],
        },
        weapons: { Gun: { range: 24, damage: 2 } },
        units: {
          Gunner: { points: 10, hp: 10, move: 0, weapons: ["Gun"] },
          Post: { points: 10, hp: 10, move: 0 },
        },
        battle: { width: 0, objectives: 0, sight: 1, rounds },
      },
      { defaultSituations: "mix" },
    );
  const [gunner, post] = [[{ unit: "Gunner" }], [{ unit: "Post" }]];

  test.each(["steps", "rules"])("of one shot by %s is all that parts the margin from its mean", (by) => {
    // A hit, with a chance of 1 in 3, takes a fifth of the enemy.
    const experiment = shooting(1);
    for (const [sides, usual] of [
      [[gunner, post], 0.2 / 3],
      [[post, gunner], -0.2 / 3],
    ]) {
      const outcomes = outcomesOf(experiment, hostOf(experiment, by), sides, 30);
      expect(new Set(outcomes.map(({ margin }) => margin)).size).toBe(2);
      for (const { margin, luck } of outcomes) expect(margin - luck).toBeCloseTo(usual, 6);
    }
  });

  test.each(["steps", "rules"])("of a rolled number of shots counts too, by %s", (by) => {
    // Two shots are rolled on average, and at most three, so the enemy always has health to lose.
    const experiment = shooting(1, "D3");
    const outcomes = outcomesOf(experiment, hostOf(experiment, by), [gunner, post], 100);
    expect(new Set(outcomes.map(({ margin }) => margin)).size).toBeGreaterThan(2);
    for (const { margin, luck } of outcomes) expect(margin - luck).toBeCloseTo(0.4 / 3, 6);
  });

  test("counts for more in an early round", () => {
    // A hit is 0.4 / 3 above the mean and a miss 0.2 / 3 below. The first of two rounds counts 1.5 times.
    const experiment = shooting(2);
    const outcomes = outcomesOf(experiment, hostOf(experiment, "steps"), [gunner, post], 200);
    const thirtieths = new Set(outcomes.map(({ luck }) => Math.round(30_000 * luck) / 1000));
    expect(thirtieths).toEqual(new Set([6 + 4, 6 - 2, -3 + 4, -3 - 2]));
  });

  test.each(["steps", "rules"])(
    "has a mean of 0 by %s between unequal armies, and goes with the margin",
    (by) => {
      const experiment = rosterOf("wh40k-9e");
      const outcomes = outcomesOf(experiment, hostOf(experiment, by), SIDES, 10_000);
      const [lucks, margins] = ["luck", "margin"].map((key) => outcomes.map((each) => each[key]));
      expect(mean(margins)).toBeGreaterThan(0.1);
      expect(Math.abs(mean(lucks))).toBeLessThan((4 * standardDeviation(lucks)) / Math.sqrt(lucks.length));
      expect(sampleCorrelation(lucks, margins)).toBeGreaterThan(0.3);
    },
  );
});
