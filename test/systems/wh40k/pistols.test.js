import { expect, test } from "vitest";
import { prepare } from "../../../src/matchup/prepare.js";
import { attackIn, expectMeans, matchup, means } from "./support.js";

const PISTOL = {
  9: { range: 12, type: "Pistol 1", strength: 4 },
  10: { range: 12, attacks: 1, skill: 3, strength: 4, abilities: ["Pistol"] },
  11: { range: 12, attacks: 1, skill: 3, strength: 4, abilities: ["Close-quarters"] },
};
const GRENADE = { range: 12, type: "Grenade 1", strength: 4 };

const used = (edition, bearer, weapons, situation) =>
  Object.fromEntries(
    attackIn(edition, {
      weapons: { Pistol: PISTOL[edition], Spare: PISTOL[edition], ...weapons },
      bearer,
      situation,
    }).uses.map(({ weapon, copies }) => [weapon, copies]),
  );

test.each([9, 10, 11])("in %ith edition a model with no other gun fires all its pistols", (edition) => {
  expect(used(edition, { weapons: { Pistol: 2, Spare: 1 } })).toEqual({ Pistol: 2, Spare: 1 });
  expect(used(edition, { models: 5, weapons: { Gun: 3, Pistol: 10 } })).toEqual({ Gun: 3, Pistol: 4 });
  // Six pistols among five models are two each, rounded up.
  expect(used(edition, { models: 5, weapons: { Gun: 4, Pistol: 6 } })).toEqual({ Gun: 4, Pistol: 2 });
});

test.each([
  [{ Grenade: 1, Pistol: 2 }, { Grenade: 1 }],
  [{ Pistol: 2, Grenade: 1 }, { Pistol: 2 }],
  [
    { Pistol: 1, Grenade: 1, Spare: 1 },
    { Pistol: 1, Spare: 1 },
  ],
  [{ Grenade: 2 }, { Grenade: 1 }],
])("a model with %j throws one grenade or fires its pistols", (weapons, expected) => {
  expect(used(9, { weapons }, { Grenade: GRENADE })).toEqual(expected);
});

test.each([
  [9, "Vehicle", { Gun: 1 }],
  [10, "Infantry", { Gun: 1 }],
  [10, "Vehicle", { Gun: 1, Pistol: 1 }],
  [11, "Monster", { Gun: 1, Pistol: 1 }],
])("in %ith edition, %s with a gun and a pistol fires %j", (edition, keyword, expected) => {
  expect(used(edition, { keywords: [keyword], weapons: ["Gun", "Pistol"] })).toEqual(expected);
});

test.each([
  // Every copy does the same, so the side with more copies wins, and the guns keep a tie.
  [{ Gun: 1, Pistol: 2 }, { Pistol: 2 }],
  [{ Pistol: 1, Gun: 1 }, { Gun: 1 }],
  [{ Pistol: 2, Gun: 3 }, { Gun: 3 }],
])("choose: best weighs all of %j", (weapons, expected) => {
  for (const edition of [9, 10, 11]) expect(used(edition, { choose: "best", weapons })).toEqual(expected);
});

test("choose: best keeps the gun where the pistols do not reach", () => {
  expect(used(10, { choose: "best", weapons: { Gun: 1, Pistol: 2 } }, {}, { distance: 13 })).toEqual({
    Gun: 1,
  });
});

test("a buggy fires its cannon and its sidearm, and a hero fires the better pistol", () => {
  const gun = { skill: 4 };
  const target = { models: 10, wounds: 2 };
  // Two shots that hit and wound on 4+.
  const buggy = { keywords: ["Vehicle"], weapons: ["Gun", "Sidearm"] };
  expectMeans(means(10, { gun, target, weapons: { Sidearm: { ...PISTOL[10], skill: 4 } }, bearer: buggy }), {
    lost: 0.5,
  });

  const weapons = { "Hand cannon": { ...PISTOL[10], attacks: 3, skill: 2, strength: 8, ap: -3, damage: 2 } };
  const hero = { gun, target, weapons, bearer: { choose: "best", weapons: ["Gun", "Hand cannon"] } };
  expectMeans(means(10, hero), { lost: 3 * (5 / 6) * (5 / 6) * 2 });
  expect(prepare(matchup(10, hero)).notes).toEqual([
    "Bearer uses Hand cannon in place of its other weapons, which would do less.",
  ]);
});
