import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tellTrial } from "../src/analysis/explain/story.js";
import { matchupAt } from "../src/experiment/model/matchups.js";
import { readExperiment } from "../src/experiment/read/experiment.js";
import { funnelOf } from "../src/matchup/funnel.js";
import { measure } from "../src/matchup/measure.js";
import { prepare } from "../src/matchup/prepare.js";
import { expectRow, samplingMargin } from "./support/cases.js";
import { W1, W2 } from "./support/experiments.js";

const between = (min, max) => fc.integer({ min, max });
const oneOf = fc.constantFrom;
const someOf = (...abilities) => fc.subarray(abilities, { maxLength: 2 });
const is = fc.constant;

const wh40kTarget = {
  toughness: between(3, 8),
  wounds: between(1, 4),
  save: between(2, 7),
  feelNoPain: oneOf(null, 5),
};
const wh40kWeapon = {
  range: is(24),
  strength: between(3, 10),
  ap: between(0, 3),
  damage: oneOf(1, 2, "D3", "D6"),
  abilities: someOf(
    "Blast",
    "Sustained Hits 1",
    "Lethal Hits",
    "Twin-linked",
    "Devastating Wounds",
    "Mortal Wounds D3",
  ),
};

/** For each game: profiles and situations to draw from, and the weapon's fields in which more is better. */
const GAMES = {
  "wh40k-9e": {
    attacker: { bs: between(2, 5) },
    weapon: { ...wh40kWeapon, type: oneOf("Assault 2", "Heavy D3", "Rapid Fire 1") },
    target: wh40kTarget,
    situation: { cover: fc.boolean(), building: fc.boolean(), obstacle: fc.boolean() },
    better: ["strength", "ap"],
  },
  "wh40k-10e": {
    attacker: {},
    weapon: { ...wh40kWeapon, attacks: between(1, 3), skill: between(2, 5) },
    target: wh40kTarget,
    situation: { cover: fc.boolean() },
    better: ["strength", "ap", "attacks"],
  },
  "wh40k-11e": {
    attacker: {},
    weapon: { ...wh40kWeapon, attacks: between(1, 3), skill: between(2, 5), rerollDamage: between(0, 2) },
    target: { ...wh40kTarget, stealth: fc.boolean() },
    situation: { cover: fc.boolean(), plunging: fc.boolean() },
    better: ["strength", "ap", "attacks"],
  },
  "confrontation-3": {
    attacker: { aim: between(0, 5) },
    weapon: { range: is("10/15/20"), strength: between(1, 12) },
    target: { resilience: between(2, 10) },
    situation: { moved: fc.boolean(), cover: fc.boolean() },
    better: ["strength"],
  },
  "halo-tactics": {
    attacker: { attack: between(6, 11), damage: between(1, 3) },
    weapon: {
      range: is(24),
      damageBonus: between(0, 2),
      abilities: someOf("Extra Shot", "Overheat", "Burst of Fire", "Penetrating"),
    },
    target: { defence: between(14, 17), health: between(2, 6), damageReduction: between(0, 1) },
    situation: { cover: fc.boolean() },
    better: ["damageBonus"],
  },
  "warzone-1": {
    attacker: { mw: between(8, 16), actions: between(1, 3) },
    weapon: {
      closeRange: is(10),
      maxRange: is(24),
      rangeModifier: is(-2),
      damage: between(10, 18),
      burst: between(1, 2),
    },
    target: { armour: between(20, 30), wounds: between(1, 3), ld: between(10, 15) },
    situation: { cover: oneOf("none", "soft", "hard"), aim: fc.boolean() },
    better: ["damage", "burst"],
  },
  "warpath-2": {
    attacker: { hit: between(3, 5), abilities: someOf("Elite", "Vicious") },
    weapon: {
      range: is(24),
      fire: between(1, 3),
      piercing: between(0, 3),
      abilities: someOf("Blast (D3)", "Sniper"),
    },
    target: { defence: between(3, 8), tough: between(1, 3) },
    situation: { cover: oneOf("none", "soft", "hard") },
    better: ["fire", "piercing"],
  },
};

const drawsOf = ({ attacker, weapon, target, situation }) =>
  fc.record({
    attacker: fc.record({ ...attacker, models: between(1, 4) }),
    weapon: fc.record(weapon),
    target: fc.record({ ...target, models: between(1, 6) }),
    situation: fc.record({ ...situation, distance: between(4, 20), rounds: between(1, 2) }),
  });

const experimentOf = (system, { attacker, weapon, target, situation }) =>
  readExperiment({
    system,
    weapons: { Gun: weapon },
    units: { A: { ...attacker, points: 50, weapons: ["Gun"] }, T: { ...target, points: 80 } },
    attackers: ["A"],
    targets: ["T"],
    situations: { S: situation },
  });

const rowOf = (experiment, settings) =>
  measure(matchupAt(experiment, 0), { ...experiment, engine: "exact", ...settings });
const sum = (values) => values.reduce((total, value) => total + value, 0);

describe.each(Object.entries(GAMES))("%s", (system, game) => {
  const holds = (law, numRuns) => fc.assert(fc.asyncProperty(drawsOf(game), law), { seed: 1, numRuns });

  test("chances sum to 1, and the funnel's damage is the result's", () =>
    holds(async (drawn) => {
      const experiment = experimentOf(system, drawn);
      const { kills, damage, woundLevels } = await rowOf(experiment);
      for (const chances of [kills.distribution, damage.distribution, Object.values(woundLevels)]) {
        expect(sum(chances)).toBeCloseTo(1, 12);
        expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
      }
      const dealt = funnelOf(matchupAt(experiment, 0)).find(({ stage }) => stage === "damageDealt");
      expect(dealt.mean).toBeCloseTo(damage.mean, 10);
    }, 40));

  test("a better weapon never does less", () =>
    holds(async (drawn) => {
      const plain = await rowOf(experimentOf(system, drawn));
      for (const field of game.better) {
        const better = await rowOf(
          experimentOf(system, { ...drawn, weapon: { ...drawn.weapon, [field]: drawn.weapon[field] + 1 } }),
        );
        expect(better.kills.mean).toBeGreaterThanOrEqual(plain.kills.mean - 1e-12);
      }
    }, 30));

  test("the engines agree", () =>
    holds(async (drawn) => {
      const experiment = experimentOf(system, drawn);
      const exact = await rowOf(experiment);
      const expected = {
        ...exact,
        kills: exact.kills.distribution,
        damage: exact.damage.distribution,
        pointsDamaged: exact.pointsDamaged.mean,
        efficiency: exact.efficiency.mean,
        events: Object.fromEntries(Object.entries(exact.events).map(([event, { mean }]) => [event, mean])),
      };
      expectRow(await rowOf(experiment, { engine: "monte-carlo", trials: 100_000 }), expected);
      expectRow(await rowOf(experiment, { engine: "dice", trials: 5000 }), expected);
    }, 12));
});

describe.each([
  ["monte-carlo", 2000, 2000],
  ["dice", 500, 600],
])("over many seeds, %s", (engine, trials, seeds) => {
  test("gives 95% intervals that hold the exact value about 95% of the time", async () => {
    const target = { ...W2.experiment.units.Target, models: 5 };
    const experiment = readExperiment({
      ...W2.experiment,
      units: { ...W2.experiment.units, Target: target },
    });
    const exact = await rowOf(experiment);
    const held = { kills: 0, damage: 0, wipe: 0 };
    for (let seed = 1; seed <= seeds; seed++) {
      const row = await rowOf(experiment, { engine, trials, seed });
      for (const name in held)
        if (row[name].low <= exact[name].mean && exact[name].mean <= row[name].high) held[name]++;
    }
    // The intervals lean wide by about a point at so few trials. Three standard errors are allowed around that.
    const error = 3 * Math.sqrt((0.95 * 0.05) / seeds);
    for (const count of Object.values(held)) {
      expect(count / seeds).toBeGreaterThan(0.95 - error);
      expect(count / seeds).toBeLessThan(0.96 + error);
    }
  });
});

test("trials told die by die do as much damage as any others", () => {
  const prepared = prepare(matchupAt(readExperiment(W1.experiment), 0));
  const damage = Array.from({ length: 5000 }, (_, seed) => tellTrial(prepared, seed).at(-1).damage);
  // Twenty shots each wound with chance 1/6.
  expect(Math.abs(sum(damage) / 5000 - 20 / 6)).toBeLessThan(samplingMargin((20 * 5) / 36, 20, 5000));
});
