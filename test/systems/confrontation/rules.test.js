import { describe, expect, test } from "vitest";
import { confrontation } from "../../../src/systems/confrontation/index.js";
import { explained, near, play } from "../../support/turns.js";
import { always, matchupOf } from "./support.js";

const MELEE = { phase: "melee" };

test.each([
  [0, 5 / 6],
  [2, 5 / 6],
  [3, 4 / 6],
  [6, 1 / 6],
  // A 6, then anything but a 1.
  [7, 5 / 36],
  [8, 5 / 36],
  [9, 4 / 36],
  [12, 1 / 36],
  // Two 6s, then anything but a 1.
  [14, 5 / 216],
  [15, 4 / 216],
])("a test that needs %i passes with chance %f", (needed, hits) => {
  expect(play(matchupOf({ rules: { difficulties: [needed + 2, 30, 30] } }))).toMatchObject(near({ hits }));
});

describe("wound levels", () => {
  const struck = (result, attackDice, situation, rest) =>
    matchupOf({
      rules: always(result),
      situation: { ...MELEE, autoHit: true, attackDice, ...situation },
      ...rest,
    });
  const levels = (built) => play(built).states.map((state) => built.attack.wounds(state).levels);

  test("light wounds climb a step each, and the fifth goes to the next model", () => {
    expect(levels(struck("light", 5, {}, { target: { models: 2 } }))).toEqual([[5, 2]]);
  });

  test("stunning never raises a level", () => {
    expect(levels(struck("stunned", 3))).toEqual([[1]]);
    expect(levels(struck("stunned", 3, { targetWound: "critical" }))).toEqual([[4]]);
  });

  test("the funnel wastes what a wound cannot add", () => {
    // Critical (3 of 3), killed (1 of 3), then a blow on nobody (0 of 3).
    expect(play(struck("critical", 3))).toMatchObject(
      near({ attacks: 3, onTarget: 3, hits: 3, wounds: 3, damageDealt: 4, damageWasted: 5 }),
    );
  });
});

describe("melee", () => {
  // Attack and defence are equal, so a roll of 2 to 6 is stopped by the same or more: (5+4+3+2+1)/36.
  const DEFENDED = 15 / 36;

  test("a fighter with no weapon strikes, and is defended against", () => {
    const bare = matchupOf({ attacker: { weapons: [] }, situation: MELEE });
    expect(bare.attack.uses).toMatchObject([{ weapon: null, copies: 1 }]);
    expect(play(bare)).toMatchObject(near({ attacks: 1, onTarget: 5 / 6, hits: 5 / 6 - DEFENDED }));
  });

  test("a failed attack spends no defence die", () => {
    // The second attack meets the die only if the first was a 1.
    const built = matchupOf({ rules: always("none"), situation: { ...MELEE, attackDice: 2 } });
    expect(play(built)).toMatchObject(near({ hits: 10 / 6 - DEFENDED * (1 + 1 / 6) }));
  });

  test("dice come back and stunning ends with each round", () => {
    const built = matchupOf({ rules: always("stunned"), situation: { ...MELEE, rounds: 3 } });
    expect(play(built)).toMatchObject(near({ hits: 3 * (5 / 6 - DEFENDED) }));
  });

  test("the next model has its own die and profile", () => {
    const built = matchupOf({
      rules: always("killed"),
      units: { Weak: { defence: 0, resilience: 1 }, Wall: { defence: 50, resilience: 1 } },
      target: { includes: ["Weak", "Wall"] },
      steps: { attack: () => 20, defend: (_, { needed }) => needed < 0 },
      situation: { ...MELEE, attackDice: 2 },
    });
    expect(play(built)).toMatchObject(near({ onTarget: 2, hits: 1, lost: 4 }));
  });
});

describe("an attack's 6", () => {
  const melee = (attack, defence, situation, rest) =>
    matchupOf({ attacker: { attack }, target: { defence }, situation: { ...MELEE, ...situation }, ...rest });

  // With the defence needing 4, one more die of 2 to 6 makes it need 6 to 10: (30+31+31+32+33)/36/6 to hit.
  const ROLLED_ON_AT_4 = 157 / 216;
  // Dice of 2 to 5 that leave the defence needing 0, 1, 2 and 3 hit (1+1+1+2)/6 times in all.
  const FROM_MINUS_2 = (5 / 6 + ROLLED_ON_AT_4) / 6;

  test("is rolled on against a better defence, and may then fail", () => {
    expect(play(melee(3, 5))).toMatchObject(near({ onTarget: 5 / 6 - 1 / 36, hits: FROM_MINUS_2 }));
  });

  test("is rolled on twice while that helps", () => {
    // Against 8, rolls of 2 to 5 hit only if the defence rolls a 1, and a 6 leaves it needing -2.
    expect(play(melee(0, 8))).toMatchObject(
      near({ onTarget: 5 / 6 - 1 / 36 - 1 / 216, hits: (4 / 6 + FROM_MINUS_2) / 6 }),
    );
  });

  test("is kept when one more die would hit just as often", () => {
    // A total of 6 against 9 hits 1/6. One more die makes the needs -1 to 3: (1+1+1+1+2)/36, also 1/6.
    expect(play(melee(0, 9))).toMatchObject(near({ onTarget: 5 / 6, hits: 5 / 36 }));
  });

  test("is rolled on exactly when one more die makes a hit likelier", () => {
    // In 1296ths, so that a tie is exact. A need above 6 takes a 6, and then the rest on the next die.
    const passes = (needed) => (needed <= 6 ? 216 * Math.min(5, 7 - needed) : passes(needed - 6) / 6);
    const hits = (needed) => 1296 - passes(needed);
    for (let needed = -12; needed <= 12; needed++) {
      const withDie = [2, 3, 4, 5, 6].reduce((sum, face) => sum + hits(needed + face), 0);
      const faces = [6, 2];
      const total = confrontation.sequence.attack(
        { roll: () => faces.shift() },
        { attack: 10, defence: 16 - needed },
      );
      expect(total, `defence needs ${needed}`).toBe(withDie > 6 * hits(needed) ? 18 : 16);
    }
  });

  test("is judged after both fighters' penalties", () => {
    // 6 + 3 against 4 leaves a need of 5, which is rolled on. A need of 6 is not.
    expect(play(melee(3, 4)).onTarget).toBeCloseTo(5 / 6 - 1 / 36, 10);
    expect(play(melee(3, 4, { targetWound: "light" })).onTarget).toBeCloseTo(5 / 6, 10);
    expect(play(melee(3, 3, { attackerWound: "light" })).onTarget).toBeCloseTo(5 / 6 - 1 / 36, 10);
  });

  test("is kept once the target has no defence die left", () => {
    expect(play(melee(3, 5, { defenceDice: 0 }))).toMatchObject(near({ hits: 5 / 6 }));
    // The first attack fails 7/36 of the time, and only then does the second meet the die.
    const twice = melee(3, 5, { attackDice: 2 }, { rules: always("none") });
    expect(play(twice)).toMatchObject(near({ hits: FROM_MINUS_2 * (1 + 7 / 36) + (29 / 36) * (5 / 6) }));
  });

  test("is explained only where it can be rolled on", () => {
    expect(explained(melee(3, 5)).join()).toContain("a 6 is rolled again");
    expect(explained(melee(3, 5, { defenceDice: 0 })).join()).not.toContain("a 6 is rolled again");
  });
});

test.each([
  // Strength 4 against 11 totals -1 at most, so only the double 6 does anything.
  [11, 0, 0],
  // Against 10 a higher die of 6 totals 0. Each lower die comes 2 ways: 1 to 3 stun, 4 and 5 wound lightly.
  [10, 6 / 36, 4 / 36],
])("a wound roll below 0 does nothing, against resilience %i", (resilience, stunned, light) => {
  const built = matchupOf({ target: { resilience }, situation: { autoHit: true } });
  const { mean } = play(built);
  const chanceOf = (name) =>
    mean((state) => confrontation.levels[built.attack.wounds(state).levels[0]] === name);
  expect({ stunned: chanceOf("stunned"), light: chanceOf("light"), killed: chanceOf("killed") }).toEqual(
    near({ stunned, light, killed: 1 / 36 }),
  );
});

describe("in a duel", () => {
  test("it starts from the wounds so far, whose penalty weakens the defence", () => {
    const built = matchupOf({ target: { models: 2 }, situation: MELEE });
    const wounds = { lost: [4, 2], levels: [5, 3] };
    expect(built.attack.wounds(built.attack.start(wounds))).toEqual(wounds);
    // At -2, rolls of 2 to 6 need 4, 5, 6, 7 and 8.
    const defended = (3 / 6 + 2 / 6 + 1 / 6 + 5 / 36 + 5 / 36) / 6;
    expect(play(built, { wounds })).toMatchObject(near({ hits: 5 / 6 - defended }));
  });

  test("each survivor has its own penalty, and the last copy is the last model's", () => {
    const hits = (Bow, levels) =>
      play(matchupOf({ attacker: { models: 2, weapons: { Bow } }, survivors: () => ({ levels }) })).hits;
    // Aim 2 against 4 needs 2+, or 5+ when critical.
    expect(hits(2, [4, 0])).toBeCloseTo(2 / 6 + 5 / 6, 10);
    expect(hits(1, [4, 0])).toBeCloseTo(5 / 6, 10);
    expect(hits(1, [0, 4])).toBeCloseTo(2 / 6, 10);
  });

  test("a model that owns two of the copies fired still shoots only once", () => {
    const built = matchupOf({
      weapons: { Dart: { strength: 1, range: [1, 2, 3] }, Sling: { strength: 2, range: [15, 30, 45] } },
      attacker: { models: 2, weapons: { Bow: 1, Dart: 1, Sling: 1 } },
      survivors: () => ({ levels: [4, 0] }),
    });
    expect(play(built)).toMatchObject(near({ hits: 2 / 6 + 5 / 6 }));
  });

  test("a part with no models left does nothing", () => {
    const { attack } = matchupOf({
      situation: MELEE,
      survivors: () => ({ models: 0, weapons: [], levels: [] }),
    });
    expect(attack.round(0)).toEqual([]);
  });

  test("only stunning wears off", () => {
    expect(confrontation.recover({ lost: [4, 1, 0], levels: [5, 2, 1] }).levels).toEqual([5, 2, 0]);
  });

  test.each([
    [4, 3, "melee", "a"],
    [2, 3, "melee", "b"],
    [3, 3, "melee", undefined],
    [3, undefined, "melee", undefined],
    [4, 3, "shooting", undefined],
  ])("initiative %s against %s in %s gives the first turn to %s", (a, b, phase, first) => {
    const side = (initiative) => ({
      parts: [
        { models: 0, profile: { initiative: 9 } },
        { models: 1, profile: { initiative } },
      ],
    });
    expect(confrontation.firstTurn(side(a), side(b), { phase })).toBe(first);
  });
});

describe("what is said", () => {
  test("a shot's numbers, with their causes", () => {
    expect(
      explained(matchupOf({ situation: { distance: 20, cover: true, attackerWound: "light" } })),
    ).toEqual([
      "hits on 7+ (a 6 is rolled again and added): aim 2, light wound -1, against difficulty 8 (medium range 7, cover +1)",
      "wounds Target at the higher die - 3: strength 4, light wound -1, resilience 6",
    ]);
  });

  test("a melee attack's numbers", () => {
    expect(explained(matchupOf({ situation: { ...MELEE, attackerWound: "stunned" } }))).toContain(
      "attacks on 2+, for a total of D6 + 2: attack 3, stunned -1",
    );
  });

  test.each([
    [{ situation: { distance: 46 } }, "Bow is out of range"],
    [{ attacker: { aim: -1 } }, "its aim is below 0"],
    [{ attacker: { aim: "-" }, situation: { autoHit: true } }, "it has no aim"],
    [{ situation: { ...MELEE, attackDice: 0 } }, "attackDice is 0"],
  ])("why nothing happens in %j", (changes, note) => {
    const { attack } = matchupOf(changes);
    expect(attack.notes.join()).toContain(note);
    expect([attack.round(0), attack.assumptions]).toEqual([[], []]);
  });

  test("only the assumptions that are used", () => {
    expect(matchupOf().attack.assumptions).toEqual(["standInWoundTable", "doubleSix"]);
    expect(matchupOf({ rules: always("light") }).attack.assumptions).toEqual([]);
    expect(matchupOf({ situation: MELEE }).attack.assumptions).toContain("melee");
  });

  test("a field is missed only where it is read", () => {
    const target = { defence: null };
    expect(() => matchupOf({ target, situation: MELEE })).toThrow(/defence/);
    expect(play(matchupOf({ target, situation: { ...MELEE, defenceDice: 0 } })).hits).toBeCloseTo(5 / 6, 10);
  });
});
