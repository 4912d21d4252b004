// Loadouts that attack alike, or are hurt alike, share what is worked out for them. That must change no result.

import { describe, expect, test } from "vitest";
import { CHARGING, IN_COVER, MELEE, MOVED } from "../../src/analysis/battle/kernel/stances.js";
import { BattleTurns } from "../../src/analysis/battle/play/battle-turns.js";
import { circumstancesOf } from "../../src/analysis/battle/play/circumstances.js";
import { UnitTypes } from "../../src/analysis/battle/play/unit-types.js";
import { scenariosOf } from "../../src/experiment/model/battle.js";
import { battle, readExperiment } from "../../src/index.js";
import { survey } from "../../src/matchup/plans.js";
import { prepareTurn } from "../../src/matchup/turns/turn.js";
import { battleRulesOf } from "../../src/systems/battle-rules.js";
import { BUILT_IN_SYSTEMS } from "../../src/systems/built-in.js";
import { totalLost } from "../../src/systems/ranks.js";
import { meanDamage } from "./means.js";
import { GAMES, LOADOUTS, rosterOf } from "./rosters.js";

/** The same game as if it were written in code, whose units are never taken to be alike. */
const unshared = (experiment, changes) => ({
  ...experiment,
  system: { ...experiment.system, id: "in-code", ...changes },
});

const typesOf = (experiment) =>
  new UnitTypes(new BattleTurns(experiment, scenariosOf(experiment)[0].situation, 40));

/** The mean damage of one turn, from the two whole units, with nothing kept from any other. */
function plainMean(experiment, attacker, target, stance, distance) {
  const rules = battleRulesOf(experiment.system);
  const circumstances = circumstancesOf(stance);
  const { situation } = scenariosOf(experiment)[0];
  const move = Math.min(...attacker.parts.map(({ inBattle }) => inBattle.move));
  const phase = stance >= MELEE ? "melee" : "shooting";
  const profile = { ...situation.profile, ...rules.situation(circumstances, move), phase, distance };
  const parts = attacker.parts.map((part) => ({
    ...part,
    profile: rules.attacker?.(part.profile, circumstances) ?? part.profile,
  }));
  const { attack } = prepareTurn(experiment, { ...attacker, parts }, target, { ...situation, profile });
  const plan = { start: attack.start(attack.wounds(attack.start())), steps: attack.round(0) };
  const { states, weights } = survey(experiment.system, plan, false);
  return states.reduce((mean, state, index) => mean + weights[index] * totalLost(attack.wounds(state)), 0);
}

const ATTACKS = [
  [0, 3],
  [IN_COVER, 10],
  [MOVED, 8],
  [MOVED, 26],
  [CHARGING, 1],
];

async function fought(experiment, a = "Red", b = "Blue") {
  const { system: _, ...results } = await battle(experiment, a, b, { trials: 60, workers: 1 });
  return results;
}

test("every game that Pointsmith has is tried here", () => {
  expect(Object.keys(GAMES).sort()).toEqual([...BUILT_IN_SYSTEMS.map(({ id }) => id), "custom"].sort());
});

describe.each(Object.keys(GAMES))("%s", (id) => {
  test("each mean is that of the two whole units", () => {
    const experiment = rosterOf(id);
    const types = typesOf(experiment);
    const units = LOADOUTS.map((entry) => experiment.roster.unit(entry));
    const means = new Set();
    for (const attacker of units) {
      for (const target of units) {
        for (const [stance, distance] of ATTACKS) {
          const mean = meanDamage(
            types,
            types.of(attacker),
            types.of(target),
            stance,
            stance >= MELEE ? 0 : distance,
          );
          expect(mean).toBeCloseTo(plainMean(experiment, attacker, target, stance, distance), 9);
          means.add(mean.toFixed(6));
        }
      }
    }
    expect(means.size).toBeGreaterThan(10);
  });

  test.each(["monte-carlo", "dice"])("random lists fight just as without sharing, on %s", async (engine) => {
    const experiment = rosterOf(id, { engine });
    // Other battles come first, so that other loadouts are the first of their kind.
    await fought(experiment, "Blue", "Blue");
    const results = await fought(experiment);
    expect(results.engine).toBe(engine);
    expect(results).toEqual(await fought(unshared(experiment)));
  });
});

test("weapons make no new target, and speed makes a new attacker only where it reaches the attack", () => {
  const [plain, faster, armed] = [0, 1, 2];
  const typesIn = (experiment) => {
    const types = typesOf(experiment);
    return LOADOUTS.map((entry) => types.of(experiment.roster.unit(entry)));
  };
  const tenth = typesIn(rosterOf("wh40k-10e"));
  expect(tenth[armed].asTarget).toBe(tenth[plain].asTarget);
  expect(tenth[faster].unhurt.attacker).toBe(tenth[plain].unhurt.attacker);
  expect([tenth[plain].unhurt.move, tenth[faster].unhurt.move]).toEqual([6, 8]);
  const halo = typesIn(rosterOf("halo-tactics"));
  expect(halo[faster].unhurt.attacker).not.toBe(halo[plain].unhurt.attacker);
});

test.each([
  ["weapons", ({ parts }) => parts[0].weapons.length > 2],
  ["price", ({ points }) => points > 60],
])("a game written in code may read its target's %s", (_, isSafe) => {
  const listed = rosterOf("wh40k-10e");
  const experiment = unshared(listed, {
    attack: (engagement) => ({
      ...listed.system.attack(engagement),
      ...(isSafe(engagement.target) && { round: () => [] }),
    }),
  });
  const types = typesOf(experiment);
  const [plain, , armed] = LOADOUTS.map((entry) => types.of(experiment.roster.unit(entry)));
  expect(meanDamage(types, plain, plain, 0, 10)).toBeGreaterThan(0);
  expect(meanDamage(types, plain, armed, 0, 10)).toBe(0);
});

describe.each(["wh40k-10e", "wh40k-11e"])(
  "in %s, survivors fight just as without sharing their steps",
  (system) => {
    const gun = (strength, more) => ({ range: 24, attacks: 2, skill: "3+", strength, ...more });
    const weapons = {
      Rifle: gun(4),
      Pistol: gun(5, { range: 12, abilities: ["Pistol"] }),
      Launcher: gun(6, { attacks: "D3", abilities: ["Blast"] }),
      Cannon: {
        range: 24,
        skill: "3+",
        modes: { Spread: { attacks: 9, strength: 5 }, Slug: { attacks: 1, strength: 9, damage: 6 } },
      },
      Blade: gun(4, { range: "melee" }),
      Fist: gun(8, { range: "melee", attacks: 1, damage: 2 }),
    };
    const effects = {
      Volley: { when: "attacker.models >= 4", add: { "weapon.attacks": 1 } },
      Overload: { add: { "weapon.abilities": "Hazardous" } },
      Hunters: {
        when: "target.toughness >= 6 and weapon.strength >= 6",
        add: { "weapon.abilities": "Pistol" },
      },
    };
    const body = { toughness: 4, wounds: 1, save: "5+", points: 50 };

    test.each([
      ["with a few weapons", { weapons: { Rifle: 4, Launcher: 2, Blade: 6 } }],
      ["where some are left idle", { weapons: { Rifle: 2, Pistol: 6, Fist: 2, Blade: 6 } }],
      ["where a weapon has modes", { weapons: ["Cannon"] }],
      ["where the best is chosen", { weapons: { Blade: 6, Fist: 2 }, choose: "best" }],
      ["where an effect counts them", { weapons: ["Rifle"], effects: ["Volley"] }],
      ["where an effect makes a weapon Hazardous", { weapons: ["Rifle"], effects: ["Overload"] }],
      ["where an effect reads the target", { weapons: { Rifle: 5, Launcher: 3 }, effects: ["Hunters"] }],
    ])("%s", async (_, squad) => {
      const experiment = readExperiment(
        {
          system,
          weapons,
          effects,
          units: {
            Squad: { ...body, models: 6, ...squad },
            Mob: { ...body, models: 11, weapons: { Pistol: 11, Blade: 11 } },
            Brute: { ...body, toughness: 7, wounds: 6, weapons: ["Fist"] },
          },
          armies: { Red: { Squad: 3 }, Blue: { Mob: 1, Brute: 4, Squad: 2 } },
          battle: { width: 20 },
        },
        { defaultSituations: "mix" },
      );
      expect(await fought(experiment)).toEqual(await fought(unshared(experiment)));
    });
  },
);
