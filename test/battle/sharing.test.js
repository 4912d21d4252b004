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

const FORTY_K = {
  like: "Trooper",
  guns: ["Rifle", "Mortar", "Flame gun"],
  attack: "weapon.hitModifier",
  defence: "toughness",
  reach: "weapon.range",
};

/** For each game: a unit to copy, three weapons, and fields for effects to change. */
const GAMES = {
  "wh40k-9e": FORTY_K,
  "wh40k-10e": {
    ...FORTY_K,
    guns: ["Rifle", "Mortar", "Missile"],
    weapons: {
      Missile: { range: 30, attacks: 2, skill: "3+", strength: 8, abilities: ["One Shot", "Heavy"] },
    },
    sidearms: ["Knife"],
  },
  "wh40k-11e": { ...FORTY_K, sidearms: ["Knife"] },
  "confrontation-3": {
    like: "Falconer of Alahan",
    guns: ["Falconer's weapon", "Akhamial's weapon", "Dragon's weapon"],
    attack: "attacker.strength",
    defence: "resilience",
    reach: "weapon.strength",
    models: 2,
  },
  "halo-tactics": {
    like: "Marine (invented)",
    guns: ["MA5C Assault Rifle", "Plasma Rifle", "Frag grenade"],
    attack: "attacker.attack",
    defence: "defence",
    reach: "weapon.range",
    models: 2,
  },
  "warpath-2": {
    like: "Marines Team",
    guns: ["Laser rifle", "Rocket launcher", "Flame unit"],
    attack: "weapon.fire",
    improves: { improve: { "target.defence": 5 } },
    reach: "weapon.range",
  },
  "warzone-1": {
    like: "Blood Beret",
    guns: ["Interceptor", "Gehenna Puker", "Southpaw"],
    attack: "attacker.mw",
    defence: "armour",
    reach: "weapon.maxRange",
  },
  custom: {
    own: { skill: 0, hp: 2, armour: 3 },
    rules: {
      health: "target.hp",
      attacks: "weapon.shots",
      steps: [
        {
          name: "hit",
          roll: "D6",
          passes: "roll + attacker.skill + situation.charged >= 4 + situation.cover",
        },
        { name: "save", roll: "D10", stops: "roll <= target.armour" },
      ],
    },
    weapons: {
      Bow: { range: 24, shots: 1 },
      Sling: { range: 12, shots: 3 },
      Axe: { range: "melee", shots: 2 },
    },
    guns: ["Bow", "Sling", "Axe"],
    attack: "attacker.skill",
    defence: "armour",
    reach: "weapon.range",
  },
};

/** Two factions, with options for weapons, speed, defence and effects, and leaders whose effects die with them. */
function rosterOf(id, more = {}) {
  const { like, own, rules, weapons, guns, sidearms = [], attack, defence, improves, reach } = GAMES[id];
  const { models = 5 } = GAMES[id];
  const [usual, heavy, extra] = guns;
  const harder = improves ?? { add: { [`target.${defence}`]: 1 } };
  const model = { ...(like ? { like } : own), move: 6, weapons: [usual, ...sidearms] };
  const options = {
    Heavy: { replace: usual, take: heavy, points: 10 },
    Extra: { take: extra, points: 5 },
    Boots: { points: 5, add: { move: 2 } },
  };
  const squad = { ...model, models, points: 60, options };
  const leader = { ...model, models: 1, points: 30 };
  const json = {
    system: id,
    ...(rules ? { rules } : { armoury: true }),
    ...(weapons && { weapons }),
    effects: {
      Orders: { reach: "unit", add: { [attack]: 1 } },
      Banner: { reach: 12, add: { [reach]: 4 } },
      Medic: { while: "attacked", reach: "unit", ...harder },
      Dodge: { while: "attacked", when: "situation.distance > 9 and target.models > 1", ...harder },
    },
    units: {
      Line: { ...squad, faction: "Red" },
      Captain: { ...leader, faction: "Red", leads: ["Line"], effects: ["Orders", "Banner"] },
      Raiders: {
        ...squad,
        faction: "Blue",
        options: { Heavy: options.Heavy, Cloaks: { points: 5, effects: ["Dodge"] } },
      },
      Surgeon: { ...leader, faction: "Blue", leads: ["Raiders"], effects: ["Medic"] },
    },
    battle: { budget: 220, gap: 18, width: 30 },
    ...more,
  };
  return readExperiment(json, { defaultSituations: "mix" });
}

/** The same game as if it were written in code, whose units are never taken to be alike. */
const unshared = (experiment, changes) => ({
  ...experiment,
  system: { ...experiment.system, id: "in-code", ...changes },
});

const typesOf = (experiment) =>
  new UnitTypes(new BattleTurns(experiment, scenariosOf(experiment)[0].situation, 40));

const bought = (unit, options, leader) => ({
  unit,
  ...(options.length > 0 && { with: options.map((name) => ({ name, count: 1 })) }),
  ...(leader && { ledBy: [leader] }),
});

const LOADOUTS = [
  bought("Line", []),
  bought("Line", ["Boots"]),
  bought("Line", ["Heavy", "Extra"]),
  bought("Line", ["Heavy", "Boots"], "Captain"),
  bought("Raiders", []),
  bought("Raiders", ["Cloaks"]),
  bought("Raiders", ["Heavy"], "Surgeon"),
];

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
