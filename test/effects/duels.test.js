import { describe, expect, test } from "vitest";
import { duel, readExperiment } from "../../src/index.js";
import { samplingMargin } from "../support/cases.js";

/** Every attack hits, and one that can wound kills on 4+. The gunner cannot be hurt. */
const game = (effects, units, more) => ({
  system: "custom",
  rules: {
    health: "target.hp",
    attacks: "attacker.shots",
    steps: [{ name: "wound", roll: "D6", passes: "roll >= target.guard" }],
    defaults: { "target.hp": 1, "attacker.shots": 0, "target.guard": 4 },
  },
  effects,
  units: { Gunner: { shots: 1, guard: 7 }, Trooper: {}, Officer: { effects: ["Rule"] }, ...units },
  ...more,
});
const OFFICER_FIRST = { Band: { includes: ["Officer", "Trooper"] } };
const OFFICER_LAST = { Band: { includes: ["Trooper", "Officer"] } };

describe.each(["exact", "monte-carlo", "dice"])("on %s", (engine) => {
  async function expectWins(data, [a, b], rounds, chance) {
    const { winA, trials } = await duel(readExperiment({ ...data, engine, trials: 20_000 }), a, b, {
      rounds,
      first: "b",
    });
    const margin = trials === null ? 1e-12 : samplingMargin(chance * (1 - chance), 1, trials);
    expect(Math.abs(winA.mean - chance)).toBeLessThanOrEqual(margin);
  }

  test("a target's effect ends when its source dies", async () => {
    const effects = { Rule: { while: "attacked", reach: "unit", set: { "target.guard": 6 } } };
    await expectWins(game(effects, OFFICER_LAST), ["Gunner", "Band"], 2, (1 / 6) * (1 / 6));
    // In three rounds: the officer falls in the first and the trooper in either of the rest, or both come a round later.
    await expectWins(
      game(effects, OFFICER_FIRST),
      ["Gunner", "Band"],
      3,
      (1 / 6) * (3 / 4) + (5 / 6) * (1 / 6) * (1 / 2),
    );
  });

  test("a part's own effect reaches the attacker once that part is all that lives", async () => {
    const effects = { Rule: { while: "attacked", add: { "attacker.shots": 1 } } };
    await expectWins(game(effects, OFFICER_LAST), ["Gunner", "Band"], 2, (1 / 2) * (3 / 4));
  });

  test("a condition counts the target's living models", async () => {
    const effects = { Rule: { when: "target.models = 1", set: { "target.guard": 1 } } };
    const units = { Gunner: { shots: 1, guard: 7, effects: ["Rule"] }, Pair: { models: 2 } };
    await expectWins(game(effects, units), ["Gunner", "Pair"], 2, 1 / 2);
  });

  test("an attacker's effect ends when its source dies", async () => {
    const effects = { Rule: { reach: "unit", add: { "attacker.shots": 1 } } };
    // The band shoots second: with two shots if its officer lived, and otherwise with none.
    const units = { ...OFFICER_FIRST, Gunner: { shots: 1 } };
    await expectWins(game(effects, units), ["Band", "Gunner"], 1, (1 / 2) * (3 / 4));
  });

  test("a part keeps the health that its own effect gave it, alive or dead", async () => {
    const effects = { Rule: { while: "attacked", add: { "target.hp": 1 } } };
    await expectWins(game(effects, OFFICER_FIRST), ["Gunner", "Band"], 3, 1 / 8);
  });
});

test("an effect that takes health away in the middle of a duel is refused", async () => {
  const effects = { Rule: { while: "attacked", reach: "unit", add: { "target.hp": 1 } } };
  await expect(duel(readExperiment(game(effects, OFFICER_FIRST)), "Gunner", "Band")).rejects.toThrow(
    /health of Trooper is not the same in every turn/,
  );
});

test("armies with effects give the same bytes on any number of workers, and a target's entry can fight", async () => {
  const effects = { Rule: { while: "attacked", reach: "unit", set: { "target.guard": 5 } } };
  const units = {
    Gunner: { models: 3, shots: 1, points: 30 },
    Trooper: { models: 3, shots: 1, points: 20, leads: ["Officer"] },
    Officer: { effects: ["Rule"], points: 10 },
  };
  const data = game(effects, units, {
    trials: 30_000,
    targets: [{ unit: "Officer", ledBy: "Trooper", name: "Band" }],
  });
  const fought = (workers) => duel(readExperiment(data), "Gunner", "Band", { budget: 80, workers });
  expect(await fought(2)).toEqual(await fought(1));
});

test("an effect on initiative decides who strikes first", async () => {
  const fighter = { initiative: 3, attack: 3, strength: 8, defence: 2, resilience: 3 };
  const winsOf = async (quick) => {
    const data = {
      system: "confrontation-3",
      engine: "exact",
      effects: { Quick: { add: { "attacker.initiative": 1 } } },
      units: { A: { ...fighter, ...quick }, B: fighter },
      situations: { Melee: { phase: "melee" } },
    };
    return (await duel(readExperiment(data), "A", "B", { rounds: 2 })).winA.mean;
  };
  const typed = await winsOf({ initiative: 4 });
  expect(await winsOf({ effects: ["Quick"] })).toBe(typed);
  expect(typed).toBeGreaterThan(await winsOf({}));
});
