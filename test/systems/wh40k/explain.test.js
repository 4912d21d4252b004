import { expect, test } from "vitest";
import { attackIn } from "./support.js";

const linesOf = (edition, changes) => attackIn(edition, changes).uses[0].explain();

test("each number comes with its causes", () => {
  const lines = linesOf(9, {
    gun: { type: "Heavy D6", strength: 8, ap: -3, damage: "D3", abilities: ["Blast", "Melta 2"] },
    bearer: { keywords: ["Infantry"] },
    target: { models: 6, wounds: 3, save: 3, feelNoPain: 6 },
    situation: { movement: "moved", denseCover: true, obstacle: true, building: true },
  });
  expect(lines).toEqual([
    "attacks: D6, at least 3 for Blast",
    "hits on 5+: skill 3+, obstacle, Infantry moved with a Heavy weapon -1, dense cover -1, modifiers held to -1",
    "wounds on 2+: strength 8 against toughness 4",
    "saves on 4+: Cover Save 3+, Blast -1",
    "damage: D3, +2 for Melta at half range",
    "ignores each point of damage on 6+: Feel No Pain",
  ]);
});

test("critical rolls are explained", () => {
  const abilities = ["Lethal Hits", "Anti-Vehicle 4+", "Devastating Wounds", "Twin-linked", "Rapid Fire 2"];
  const target = { toughness: 9, save: 3, keywords: ["vehicle"] };
  expect(linesOf(10, { gun: { abilities }, target, situation: { cover: true } })).toEqual([
    "attacks: 1, +2 for Rapid Fire at half range",
    "hits on 3+: skill 3+",
    "a critical hit, on 6+: wounds without a roll (Lethal Hits)",
    "wounds on 4+: strength 4 against toughness 9, Anti-VEHICLE 4+, a natural 4 is critical, re-rolling failures",
    "a critical wound, on 4+: allows no save (Devastating Wounds)",
    "saves on 3+: armour 3+, no gain from cover against AP 0",
    "damage: 1",
  ]);
});

test("each part of a mixed target has its own lines", () => {
  const parts = { Troops: { toughness: 3, wounds: 1 }, Leader: { toughness: 5, wounds: 3, invulnerable: 4 } };
  expect(linesOf(10, { parts })).toEqual(
    expect.arrayContaining([
      "against Troops, no save: armour 7+",
      "against Leader, saves on 4+: invulnerable 4+",
    ]),
  );
});

test.each([
  [9, { situation: { distance: 25 } }, 'Gun adds nothing: the target is beyond its range of 24".'],
  [9, { situation: { phase: "melee" } }, "Gun adds nothing: it is not a melee weapon."],
  [9, { situation: { aimAt: "building" } }, "Gun adds nothing: strength 4 cannot damage a building."],
  [9, { hazard: "wall-breach" }, "Only Vehicles and Monsters may try wall-breach"],
  [10, { situation: { movement: "advanced" } }, "only Assault weapons can shoot after advancing"],
  [10, { situation: { unseen: true } }, "only Indirect Fire can shoot at an unseen target"],
  [
    10,
    { gun: { abilities: ["Indirect Fire", "Torrent"] }, situation: { unseen: true } },
    "a Torrent weapon cannot shoot at an unseen target",
  ],
])("a note says why nothing happens: %ie, %j", (edition, changes, note) => {
  expect(attackIn(edition, changes).notes).toEqual([expect.stringContaining(note)]);
});

test("sidearms and bare hands go to the models that are free", () => {
  const weapons = {
    Pistol: { range: 12, type: "Pistol 1", strength: 3 },
    Sword: { range: "melee", strength: "+1" },
    Tail: { range: "melee", strength: 4, abilities: ["Extra Attacks"] },
  };
  const bearer = { models: 5, weapons: { Pistol: 5, Gun: 3, Tail: 5, Sword: 1 } };
  const used = (phase) =>
    attackIn(9, { weapons, bearer, situation: { phase } }).uses.map(({ weapon, copies }) => [weapon, copies]);
  expect(used("shooting")).toEqual([
    ["Pistol", 2],
    ["Gun", 3],
  ]);
  expect(used("melee")).toEqual([
    ["Tail", 5],
    ["Sword", 1],
    [null, 4],
  ]);
});
