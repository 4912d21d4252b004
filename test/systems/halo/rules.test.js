import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readExperiment } from "../../../src/experiment/read/experiment.js";
import { targetModelsOf } from "../../../src/systems/halo/target.js";
import { explained, near, play } from "../../support/turns.js";
import { HIT, HIT_WITH_DOUBLES, matchupOf, SURE } from "./support.js";

const losses = (built, turn) => play(built, turn).states.map((state) => built.attack.wounds(state).lost);

test("the funnel: three hits of 10 on models of 11 deal 21 and waste 9", () => {
  const attacker = { attack: 20, damage: 10, models: 3 };
  expect(play(matchupOf({ ...SURE, attacker, target: { models: 3, health: 11 } }))).toMatchObject(
    near({ attacks: 3, hits: 3, damagingHits: 3, damageDealt: 21, damageWasted: 9 }),
  );
});

test("nothing is rolled at a target that is wiped out", () => {
  const built = matchupOf({ ...SURE, attacker: { attack: 20, models: 3 }, target: { health: 3 } });
  expect(play(built)).toMatchObject(near({ attacks: 1, damageWasted: 0 }));
});

describe("splash", () => {
  test("each kind is reduced on its own, by each model's own shields", () => {
    const built = matchupOf({
      ...SURE,
      gun: { abilities: ["Unavoidable", "Blast (2)", "Area (3)"] },
      units: {
        Shielded: { models: 2, defence: 15, health: 9, shields: 1 },
        Bare: { models: 2, defence: 15, health: 9 },
      },
      target: { includes: ["Shielded", "Bare"] },
      situation: { nearby: 2 },
    });
    // 3 + (2-1); (2-1) + (3-1); 2 + 3; too far away.
    expect(losses(built)).toEqual([[4, 3, 5, 0]]);
  });

  test("it passes over the dead, even if they fell before the first model", () => {
    const built = matchupOf({
      ...SURE,
      gun: { damage: 1, abilities: ["Area (2)"] },
      units: { Leader: { defence: 15, health: 9 }, Grunts: { models: 3, defence: 15, health: 2 } },
      target: { includes: ["Leader", "Grunts"] },
      situation: { nearby: 1, rounds: 2 },
    });
    expect(losses(built)).toEqual([[2, 2, 2, 0]]);
  });

  test("Barrage needs neither defence nor damage, and takes no bonus", () => {
    const built = matchupOf({
      gun: {
        damageBonus: 2,
        nonVehicleModifier: -4,
        abilities: ["Barrage (3)", "Blast (2)", "Precision", "Unavoidable"],
      },
      attacker: { damage: null },
      target: { models: 3, defence: null, armour: 1 },
      situation: { nearby: 1, cover: true },
    });
    // 9 against 14 needs 5+, which is 30 of 36, and deals 3 - 1 to two models.
    expect(play(built)).toMatchObject(near({ hits: 30 / 36, lost: (4 * 30) / 36 }));
  });

  test("the short form of casualties keeps the same survivors as a plain list", () => {
    const small = fc.integer({ min: 1, max: 4 });
    const parts = fc.array(fc.tuple(small, small), { minLength: 1, maxLength: 3 });
    const hits = fc.array(fc.tuple(fc.nat(4), fc.nat(3), fc.nat(3)), { maxLength: 8 });
    const keepsSurvivors = (listed, dealt) => {
      const target = targetModelsOf(
        listed.map(([models]) => models),
        listed.map(([, health]) => health),
      );
      const models = listed.flatMap(([count, health], part) => Array(count).fill({ part, health }));
      const survivors = (lost) =>
        models
          .map(({ part, health }, index) => ({ part, left: health - lost[index] }))
          .filter(({ left }) => left > 0);
      let plain = survivors(models.map(() => 0));
      let casualties = 0;
      for (const [damage, nearby, splash] of dealt) {
        expect(target.wipedOut(casualties)).toBe(plain.length === 0);
        if (plain.length === 0) break;
        casualties = target.hurt(casualties, damage, nearby, (part) => splash + part, { count() {} });
        const harm = (part, place) => (place === 0 ? damage : (splash + part) * Number(place <= nearby));
        plain = plain
          .map(({ part, left }, place) => ({ part, left: left - harm(part, place) }))
          .filter(({ left }) => left > 0);
        expect(survivors(target.wounds(casualties).lost)).toEqual(plain);
        expect(target.casualtiesOf(target.wounds(casualties))).toEqual(casualties);
      }
    };
    fc.assert(fc.property(parts, hits, keepsSurvivors), { seed: 1, numRuns: 300 });
  });

  test("ten models a side, with splash, extra shots and overheating, are solved exactly", () => {
    const weapons = { "Plasma Rifle": 6, "Needler Rifle": 3, "Fuel Rod Cannon": 1 };
    const target = { models: 10, health: 8, damageReduction: 1 };
    const found = play(
      matchupOf({ attacker: { models: 10, weapons }, target, situation: { nearby: 3, rounds: 3 } }),
    );
    expect(found.damageDealt).toBeCloseTo(found.lost, 9);
  });
});

test("extra shots chain, unless that is turned off", () => {
  const gun = { abilities: ["Extra Shot"] };
  expect(play(matchupOf({ gun })).attacks).toBeCloseTo(1 / (1 - HIT_WITH_DOUBLES), 10);
  expect(play(matchupOf({ gun, rules: { chainShots: false } })).attacks).toBeCloseTo(
    1 + HIT_WITH_DOUBLES,
    10,
  );
});

test("in melee a sword comes first, then a bayonet's bonus alone, then bare hands", () => {
  const built = matchupOf({
    ...SURE,
    gun: { damage: 9, meleeBonus: 1, abilities: ["Heavy", "Grenade", "Blast (3)"] },
    weapons: { Sword: { range: "Melee", damageBonus: 4 } },
    attacker: { attack: 20, models: 3, weapons: { Gun: 1, Sword: 1 } },
    situation: { phase: "melee", rounds: 2 },
  });
  expect(built.attack.uses.map(({ weapon }) => weapon)).toEqual(["Sword", "Gun", null]);
  expect(losses(built)).toEqual([[2 * (7 + 4 + 3)]]);
});

describe("a grenade", () => {
  const thrower = (rounds) =>
    matchupOf({
      ...SURE,
      attacker: { attack: 20, weapons: ["Frag grenade", "Gun"] },
      situation: { distance: 8, rounds },
    });

  test("gives way to the next weapon after the first round", () => {
    expect(losses(thrower(3))).toEqual([[4 + 3 + 3]]);
  });

  test("does so in a duel too, whatever the situation's rounds", () => {
    expect(losses(thrower(1), { round: 1 })).toEqual([[3]]);
    expect(thrower(1).attack.uses.map(({ weapon }) => weapon)).toEqual(["Frag grenade"]);
  });
});

describe("Overheat", () => {
  const hot = (models, rest) =>
    matchupOf({ gun: { abilities: ["Overheat"] }, attacker: { models }, target: { health: 30 }, ...rest });
  const memoryOf = (built, count) =>
    play(built, {})
      .states.map(built.attack.memory)
      .find((memory) => memory?.[0].hot === count);

  test("costs the next round and no more", () => {
    // A copy fires in a round unless it fired in the last and rolled a double 1.
    const second = 35 / 36;
    expect(play(hot(2, { situation: { rounds: 3 } })).attacks).toBeCloseTo(
      2 * (1 + second + 1 - second / 36),
      10,
    );
  });

  test("reads the re-roll of Burst of Fire", () => {
    const gun = { abilities: ["Overheat", "Burst of Fire"] };
    expect(play(matchupOf({ gun }))).toMatchObject(near({ overheated: (1 - HIT) / 36 }));
  });

  test("lasts into a duel's next turn, and is then forgotten", () => {
    const memory = memoryOf(hot(2), 2);
    const next = hot(2, { situation: { distance: 3 } });
    const { attacks, states } = play(next, { round: 1, memory });
    expect(attacks).toBe(0);
    expect(states.map(next.attack.memory)).toEqual([undefined]);
  });

  test("wears off during a turn of melee, which it does not hinder", () => {
    const melee = hot(2, { situation: { phase: "melee" } });
    const { attacks, mean } = play(melee, { round: 1, memory: memoryOf(hot(2), 2) });
    expect([attacks, mean((state) => melee.attack.memory(state) !== undefined)]).toEqual([
      expect.closeTo(2),
      0,
    ]);
  });

  test("may have died with its bearer", () => {
    // Each of the two survivors holds one of the 2 hot copies of 5 with chance 2/5.
    expect(play(hot(2), { round: 1, memory: memoryOf(hot(5), 2) }).attacks).toBeCloseTo(2 * (3 / 5), 10);
  });
});

test("a duel's turn starts from wounds that a blast spread", () => {
  const built = matchupOf({ ...SURE, target: { models: 3, health: 4 }, situation: { phase: "melee" } });
  expect(losses(built, { wounds: { lost: [2, 1, 1] } })).toEqual([[4, 1, 1]]);
});

describe("what is said", () => {
  test("the numbers, with their causes", () => {
    const built = matchupOf({
      attacker: { weapons: ["Fuel Rod Cannon"] },
      target: { models: 2, shields: 1 },
      situation: { cover: true, moved: 5, nearby: 1, knockBackBlocked: true },
    });
    expect(explained(built)).toEqual([
      'hits Target on 11+ on 2D6: attack 9, moved more than 4" -3, cover -1, not a Vehicle -1, against defence 15',
      "deals 7 to Target: bearer's damage 3, weapon +2, Knock Back blocked +2, ignores shields",
      "also deals 1 to the Target that it hit: damage 2, shields -1",
      "also deals 1 to each nearby Target (up to 1): damage 2, shields -1",
      "on a double 6, damage +1: critical",
    ]);
    expect(built.attack.assumptions).toEqual([
      "coreRules",
      "criticals",
      "cover",
      "moving",
      "piercing",
      "splashReduced",
    ]);
  });

  test.each([
    ["S2 AM Sniper Rifle", {}, "lacks Inhuman Strength"],
    ["Particle Beam Rifle", { moved: 0.5 }, "is Slow"],
    ["Energy Sword", { distance: 0 }, "for melee only"],
    ["Magnum Pistol", { distance: 13 }, "out of range"],
    ["Magnum Pistol", { phase: "melee" }, "not used in melee"],
    ["Flashbang", { distance: 8 }, "deals no damage"],
    ["M7 Caseless SMG", { nearby: 1 }, "stopped altogether by the shields"],
  ])("why %s falls short in %j", (weapon, situation, note) => {
    const { notes } = matchupOf({ attacker: { weapons: [weapon] }, target: { shields: 1 }, situation });
    expect(notes.join()).toContain(note);
  });

  test("that the thermite grenade's range is assumed", () => {
    const { attack } = matchupOf({ attacker: { weapons: ["Thermite grenade"] }, situation: { distance: 8 } });
    expect(attack.assumptions).toContain("thermiteRange");
  });

  test("a missing field", () => {
    expect(() => matchupOf({ attacker: { damage: null } })).toThrow(/damage/);
    expect(() => matchupOf({ gun: { range: null } })).toThrow(/range/);
  });

  test("a keyword or bonus that no rule reads", () => {
    const { warnings } = readExperiment({
      system: "halo-tactics",
      weapons: { Gun: { range: 12, shortBonus: 1 } },
      units: {
        Car: {
          attack: 8,
          defence: 14,
          damage: 2,
          health: 9,
          keywords: "inhuman_strength, Vehicel",
          weapons: ["Gun"],
        },
      },
    });
    expect(warnings.map(({ message }) => message).sort()).toEqual([
      expect.stringContaining("no shortRange"),
      expect.stringContaining('Did you mean "Vehicle"?'),
    ]);
  });
});
