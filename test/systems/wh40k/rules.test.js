import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { readExperiment } from "../../../src/experiment/read/experiment.js";
import { wh40k9e, wh40k10e, wh40k11e } from "../../../src/systems/wh40k/index.js";
import { attackIn, expectMeans, means } from "./support.js";

const ALWAYS_WOUNDS = { wound: () => "success" };
const stepOf = (edition, changes) => attackIn(edition, changes).round(0)[0].form.step;

describe("the funnel", () => {
  test("three unsaved hits of damage 10 on 11-wound models kill 1, deal 21 and waste 9", () => {
    const found = means(10, {
      gun: { attacks: 3, damage: 10, abilities: ["Torrent"] },
      target: { models: 3, wounds: 11 },
      steps: ALWAYS_WOUNDS,
    });
    // 10, then 1 with 9 wasted, then 10 on the second model.
    expectMeans(found, { failedSaves: 3, damageDealt: 21, damageWasted: 9, lost: 21 });
  });

  test("it goes on counting once the target is gone", () => {
    const found = means(9, { gun: { type: "Assault 12", damage: 2 }, target: { wounds: 1, save: 4 } });
    // 12 x 2/3 x 1/2 x 1/2 = 2 failed saves, so 4 damage, of which only the first point is dealt.
    const dealt = 1 - (5 / 6) ** 12;
    expectMeans(found, { attacks: 12, hits: 8, wounds: 4, failedSaves: 2 });
    expectMeans(found, { damageDealt: dealt, damageWasted: 4 - dealt });
  });

  test("it counts sustained hits and lethal wounds", () => {
    const found = means(10, { gun: { attacks: 6, abilities: ["Lethal Hits", "Sustained Hits 2"] } });
    // 3 ordinary hits, 1 critical and its 2 extra. The critical wounds, and half of the other 5.
    expectMeans(found, { attacks: 6, hits: 6, wounds: 3.5 });
  });
});

describe("a mixed target", () => {
  const parts = {
    Drone: { toughness: 2, wounds: 1 },
    Tank: { toughness: 8, wounds: 9, feelNoPainMortal: 4 },
  };

  test("a sustained hit meets the model behind the one that the critical hit killed", () => {
    const found = means(10, { gun: { skill: 6, abilities: ["Lethal Hits", "Sustained Hits 1"] }, parts });
    // A 6 kills the drone, and the extra hit wounds toughness 8 on a 6.
    expectMeans(found, { lost: (1 / 6) * (1 + 1 / 6) });
  });

  test("mortal wounds meet the Feel No Pain of the model that takes each", () => {
    const found = means(10, { gun: { damage: 0, abilities: ["Torrent", "Mortal Wounds 3"] }, parts });
    // A critical wound: one point kills the drone, and the tank ignores half of the other two.
    expectMeans(found, { lost: (1 / 6) * 2 });
  });
});

describe("the toughness of a mixed target", () => {
  const gun = { abilities: ["Torrent"] };
  const squad = { toughness: 2, wounds: 1 };
  const captain = { toughness: 8, wounds: 9, keywords: ["Character"] };

  test.each([
    [9, { squad, giant: { ...captain, keywords: [] } }, 5 / 6],
    [10, { squad, giant: { ...captain, keywords: [] } }, 1 / 6],
    [10, { captain, squad }, 5 / 6],
    [11, { captain, squad }, 5 / 6],
    [10, { aide: { ...squad, keywords: ["Character"] }, captain }, 1 / 6],
  ])("in %ith edition, of %j", (edition, parts, wounds) => {
    expectMeans(means(edition, { gun, parts }), { wounds });
  });

  test("stays the bodyguard's until the round ends", () => {
    const parts = { squad, captain };
    expectMeans(means(10, { gun: { ...gun, attacks: 2 }, parts }), { wounds: 2 * (5 / 6) });
    // The second round wounds on 6+ if the first one killed the bodyguard.
    const second = (5 / 6) * (1 / 6) + (1 / 6) * (5 / 6);
    expectMeans(means(10, { gun, parts, situation: { rounds: 2 } }), { wounds: 5 / 6 + second });
    expectMeans(means(10, { gun, parts }, { lost: [1, 0] }), { wounds: 1 / 6 });
    expect(attackIn(10, { gun, parts }).uses[0].explain()).toContain(
      "against captain, wounds on 2+: strength 4 against the unit's toughness 2",
    );
  });
});

test.each([9, 10])(
  "Stealth is -1 to hit in %ith edition, for shots at a unit whose parts all have it",
  (edition) => {
    const hidden = { toughness: 4, wounds: 1, stealth: true };
    expectMeans(means(edition, { target: hidden }), { hits: 3 / 6 });
    expectMeans(means(edition, { target: hidden, situation: { hitModifier: -1 } }), { hits: 3 / 6 });
    expectMeans(means(edition, { parts: { hidden, plain: { ...hidden, stealth: false } } }), { hits: 4 / 6 });
    const gun = { range: "melee", ...(edition === 9 && { type: "Melee" }) };
    expectMeans(means(edition, { gun, target: hidden, situation: { phase: "melee" } }), { hits: 4 / 6 });
  },
);

test.each([
  ["D6", 2, (3 + 4 + 5 + 6 + 2 * 3.5) / 6],
  ["D6+1", 2, (3 + 4 + 5 + 6 + 7 + 4.5) / 6],
  [2, 3, 2],
])("damage %s, re-rolled on %i or less, averages %d", (damage, rerollDamage, mean) => {
  expectMeans(means(10, { gun: { damage, rerollDamage } }), { lost: mean / 3 });
});

test("Blast counts the models standing when each round begins", () => {
  const changes = {
    gun: { abilities: ["Blast", "Torrent"] },
    bearer: { models: 2 },
    target: { models: 10, wounds: 1 },
    steps: ALWAYS_WOUNDS,
  };
  // Two copies make 3 attacks each at 10 models, then 1 each at the 4 that are left.
  expectMeans(means(10, { ...changes, situation: { rounds: 2 } }), { attacks: 8 });
  // A duel's turn that starts with 9 models: 2 attacks each.
  expectMeans(means(10, changes, { lost: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0] }), { attacks: 4, lost: 5 });
});

test.each([
  ["Heavy D6", 5, 3.5],
  ["Heavy D6", 6, (3 + 3 + 3 + 4 + 5 + 6) / 6],
  ["Heavy 2D6", 11, 12],
  ["Heavy 2", 10, 2],
  ["Rapid Fire D3", 10, (3 + 4 + 6) / 3],
])("9th edition Blast, %s at %i models, makes %d attacks", (type, models, attacks) => {
  expectMeans(means(9, { gun: { type, abilities: ["Blast"] }, target: { models, wounds: 1 } }), { attacks });
});

test("an unseen target is missed on a natural 3, even a critical one", () => {
  const gun = { skill: 2, criticalHit: 2, abilities: ["Indirect Fire", "Sustained Hits 1"] };
  expectMeans(means(10, { gun, situation: { unseen: true } }), { hits: (3 / 6) * 2 });
});

test("large rolls and many abilities still fit in tables", () => {
  const abilities = ["Sustained Hits D3", "Mortal Wounds D3", "Devastating Wounds", "Lethal Hits", "Blast"];
  const found = means(10, {
    gun: { attacks: "2D6", damage: "2D6+6", abilities },
    bearer: { models: 5 },
    parts: {
      Guard: { models: 10, toughness: 5, wounds: 6, save: 3, feelNoPain: 5 },
      Lord: { toughness: 9, wounds: 24, save: 2, feelNoPain: 6, feelNoPainMortal: 4 },
    },
  });
  expect(found.exact).toBe(true);
  // 5 copies of 2D6 + 2 attacks; two thirds hit, and a sixth add D3.
  expectMeans(found, { attacks: 45, hits: 45 * (2 / 3 + 2 / 6) });
});

test("matchups that need the same numbers share their steps", () => {
  const first = stepOf(9, { gun: { strength: 5 }, target: { save: 4 } });
  expect(stepOf(9, { gun: { strength: 6, ap: -1 }, target: { toughness: 5, save: 3 } })).toBe(first);
  expect(stepOf(9, { gun: { strength: 8 }, target: { save: 4 } })).not.toBe(first);
});

describe("a house rule", () => {
  test("replaces the wound table, and may forbid a wound", () => {
    const steps = { woundNeeded: ({ strength, toughness }) => (toughness > strength + 3 ? Infinity : 2) };
    expectMeans(means(9, { steps }), { wounds: (2 / 3) * (5 / 6) });
    expectMeans(means(9, { steps, target: { toughness: 8 } }), { wounds: 0 });
  });

  test("replaces the saving throw", () => {
    const steps = { save: (dice, needed) => dice.roll(8) >= needed };
    expectMeans(means(9, { steps }), { failedSaves: (1 / 3) * (6 / 8) });
  });
});

describe("Urban Assault", () => {
  const building = { building: true };

  test("damage done in an earlier turn of a duel worsens the Cover Save, and outlasts other rounds", () => {
    const shot = { gun: { ap: -4 }, situation: { ...building, buildingDamage: 1 } };
    // A third of shots wound. The save is 4+ with one point of damage, and 6+ with two more.
    expectMeans(means(9, shot), { lost: (1 / 3) * (3 / 6) });
    expectMeans(means(9, shot, undefined, 2), { lost: (1 / 3) * (5 / 6), memory: 2 });
    expectMeans(means(9, {}, undefined, 2), { lost: 1 / 3, memory: 2 });
  });

  test("a building falls once, and only on the living", () => {
    const changes = {
      gun: { type: "Assault 3", strength: 13 },
      target: { models: 2, wounds: 20 },
      situation: { aimAt: "building", woundModifier: 1 },
    };
    // One living model: a third of the time D6 hits, which wound on 4+.
    const hits = 3.5 / 3;
    expectMeans(means(9, changes, { lost: [20, 0] }, 3), { buildingDestroyed: 1, hits, lost: 20 + hits / 2 });
    expectMeans(means(9, changes), { buildingDamaged: 1, buildingDestroyed: 0, memory: 3 });
    expectMeans(means(9, changes, undefined, 4), { buildingDamaged: 0, lost: 0 });
  });

  test.each([
    [{}, 4 / 6],
    [building, 3 / 6],
    [{ ...building, buildingDamage: 4 }, 4 / 6],
    [{ ...building, buildingDamage: 4, superstructure: true }, 3 / 6],
  ])("Lance, charging %j", (terrain, chance) => {
    const gun = { range: "melee", type: "Melee", abilities: ["Lance"] };
    const situation = { phase: "melee", charged: true, ...terrain };
    expectMeans(means(9, { gun, situation }), { wounds: (2 / 3) * chance });
  });

  test("Ram re-rolls a mishap", () => {
    const found = means(9, { hazard: "wall-breach", target: { keywords: ["VEHICLE", "ram"] } });
    expectMeans(found, { mishap: 1 / 9, lost: 2 / 9 });
  });

  test.each([
    [["Ignores Cover"], building, ["ignoresCover"]],
    [["Ignores Cover", "Torrent"], building, []],
    [["Ignores Cover"], { cover: true }, []],
    [[], building, []],
  ])("%j in %j assumes %j", (abilities, situation, assumptions) => {
    expect(attackIn(9, { gun: { abilities }, situation }).assumptions).toEqual(assumptions);
  });
});

describe("missing fields", () => {
  test("those that are read are errors", () => {
    expect(() => attackIn(9, { bearer: { bs: null } })).toThrow(/bs/);
    expect(() => attackIn(9, { gun: { strength: "User" }, bearer: { strength: null } })).toThrow(/strength/);
    expect(() => attackIn(10, { target: { toughness: null } })).toThrow(/toughness/);
  });

  test("Torrent needs no skill", () => {
    expectMeans(means(10, { gun: { skill: "N/A", abilities: ["Torrent"] } }), { hits: 1 });
  });
});

describe.each([wh40k9e, wh40k10e, wh40k11e])("$id", (system) => {
  test("its starter, armoury and mix read without a warning", () => {
    const situations = Object.fromEntries(
      Object.entries(system.mix).map(([name, { situation }]) => [name, situation]),
    );
    expect(readExperiment(parse(system.starter)).warnings).toEqual([]);
    expect(readExperiment({ system: system.id, ...system.armoury, situations }).warnings).toEqual([]);
  });
});
