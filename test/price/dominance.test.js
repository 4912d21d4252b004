import { describe, expect, test } from "vitest";
import { plainGame, RIFLE, troopers } from "../support/plain-game.js";
import { fairOf, GAMES, price, rosterOf, rowOf } from "./rosters.js";

const relationsOf = async (json) => {
  const { dominated, equivalent } = await price(json);
  return [
    ...dominated.map(({ name, by }) => `${name} < ${by}`),
    ...equivalent.map(({ names }) => names.join(" = ")),
  ];
};

describe("units that weaken differently", () => {
  // Both fire 10 shots and have 10 health. With 9 lost, the squad fires 1 shot, and the monster still 10.
  const monsterAt = (points, more) =>
    plainGame(
      { Rifle: RIFLE, Big: { range: 24, shots: 10 } },
      { Squad: troopers(["Rifle"]), Monster: troopers(["Big"], { models: 1, hp: 10, points }) },
      { pin: ["Squad"], ...more },
    );

  test("are not equivalent, though the estimate gives them one price", async () => {
    const results = await price(monsterAt(100));
    expect(fairOf(results, "Monster")).toBeCloseTo(100, 9);
    expect(results).toMatchObject({ equivalent: [], dominated: [] });
    expect(results.notes.join()).toContain("Squad and Monster match in one round, but weaken differently");
  });

  test("only the one that weakens sooner can be dominated", async () => {
    expect(await relationsOf(monsterAt(105))).toEqual([]);
    expect(await relationsOf(monsterAt(95))).toEqual(["Squad < Monster"]);
  });

  test("the order in which weapons are lost counts", async () => {
    // The weapon listed last is lost last, so the last model fires 3 shots in one unit, and 1 in the other.
    const units = {
      Keeps: troopers({ Rifle: 9, Gun: 1 }, { points: 105 }),
      Loses: troopers({ Gun: 1, Rifle: 9 }),
      Twin: troopers({ Gun: 1, Rifle: 9 }),
    };
    const json = plainGame({ Rifle: RIFLE, Gun: { range: 24, shots: 3 } }, units);
    expect(await relationsOf(json)).toEqual(["Loses = Twin"]);
  });

  test("a gun that overheats is not the equal of one that does not", async () => {
    const json = rosterOf("halo-tactics", {
      Cool: { points: 41 },
      Hot: { points: 40, weapons: ["Hot gun"] },
    });
    json.weapons["Hot gun"] = { ...json.weapons["Gun 0"], abilities: ["Overheat"] };
    expect(await relationsOf(json)).toEqual([]);
    json.units.Cool.points = 39;
    expect(await relationsOf(json)).toEqual(["Hot < Cool"]);
  });

  test("fights do not call a price fair at which the unit wins three in four", async () => {
    // An army's strength is its shots, summed over each point of health that it loses. 50 troopers have
    // 50 + 49 + ... + 1 = 1275. Four monsters have 100 × (4 + 3 + 2 + 1) = 1000, and a fifth adds 500. So 4.55
    // monsters match them, at 500 / 4.55 = 110 points each, which is within a tolerance of 15%.
    const results = await price(monsterAt(100, { tolerance: "15%" }), { method: "fights", workers: 1 });
    const monster = rowOf(results, "Monster");
    expect(Math.abs(monster.fair.mean / (500 / 4.55) - 1)).toBeLessThan(0.03);
    expect(monster).toMatchObject({ verdict: "under", why: expect.stringContaining("within the tolerance") });
  });

  test("a win rate that is another unit's fault is blamed on that unit", async () => {
    // Twin wins half its fights against Squad, and next to none against twice its numbers.
    const unit = (points) => troopers(["Rifle"], { models: 4, points });
    const json = plainGame(
      { Rifle: RIFLE },
      { Squad: unit(40), Twin: unit(40), Cheap: unit(20) },
      { pin: ["Squad"] },
    );
    const results = await price(json, { method: "fights", workers: 1 });
    expect(results.fights.winRates[1].listed.mean).toBeCloseTo(1 / 4, 1);
    expect(rowOf(results, "Twin")).toMatchObject({
      suggested: 40,
      verdict: "depends",
      dependsOn: [{ kind: "opponent", name: "Cheap" }],
    });
    expect(rowOf(results, "Cheap").verdict).toBe("under");
  });
});

/** What makes each game's gun reach further, with the same effect at a distance of 6. */
const LONGER = [
  ["wh40k-9e", { range: 25 }],
  ["wh40k-10e", { range: 72 }],
  ["warpath-2", { range: 30 }],
  ["warzone-1", { maxRange: 25 }],
  ["halo-tactics", { range: 72 }],
  ["confrontation-3", { range: "20/40/61" }],
  ["confrontation-3", { range: "20/45/60" }],
];

describe("range", () => {
  test("every game is tried", () => {
    expect(new Set(LONGER.map(([system]) => system))).toEqual(new Set(Object.keys(GAMES)));
  });

  test.each(LONGER)(
    "%s: a gun with %j is neither dominated nor matched by a shorter one",
    async (system, longer) => {
      const at = (points) => {
        const units = { Short: { points: 40 }, Long: { points, weapons: ["Long gun"] } };
        const json = rosterOf(system, units, { situations: { Near: { distance: 6 } } });
        json.weapons["Long gun"] = { ...json.weapons["Gun 0"], ...longer };
        return relationsOf(json);
      };
      expect(await at(45)).toEqual([]);
      expect(await at(40)).toEqual([]);
      expect(await at(35)).toEqual(["Short < Long"]);
    },
  );

  test("it holds for weapons, and for a range that only a formula knows", async () => {
    const weapons = { Short: { shots: 1, reach: 13, points: 1 }, Long: { shots: 1, reach: 14, points: 2 } };
    const json = plainGame(
      weapons,
      { Squad: troopers([]) },
      { attackers: [{ unit: "Squad", eachWeapon: "all" }] },
    );
    json.rules.steps[0].passes = "roll >= attacker.skill and situation.distance <= weapon.reach";
    expect(await relationsOf(json)).toEqual([]);
    weapons.Long.reach = 13;
    expect(await relationsOf(json)).toEqual(["Long < Short"]);
  });

  test("nothing is dominated or matched by a unit with less move", async () => {
    const at = (points) => {
      const units = {
        Slow: troopers(["Rifle"], { move: 5 }),
        Fast: troopers(["Rifle"], { move: 6, points }),
      };
      const json = plainGame({ Rifle: RIFLE }, units);
      json.rules.attacks = "weapon.shots + 0 * attacker.move";
      return relationsOf(json);
    };
    expect(await at(105)).toEqual([]);
    expect(await at(100)).toEqual([]);
    expect(await at(95)).toEqual(["Slow < Fast"]);
  });

  test.each([
    [{ move: 12 }, { move: 6 }],
    [{}, { move: 1 }],
    [{ control: 2 }, {}],
    [{ moraleTest: "90%" }, { moraleTest: "50%" }],
  ])("a unit with %o is not dominated by a cheaper one with %o", async (better, worse) => {
    const at = (points) =>
      relationsOf(
        plainGame(
          { Rifle: RIFLE },
          { Better: troopers(["Rifle"], { ...better, points }), Worse: troopers(["Rifle"], worse) },
        ),
      );
    expect(await at(105)).toEqual([]);
    expect(await at(95)).toEqual(["Worse < Better"]);
  });
});
