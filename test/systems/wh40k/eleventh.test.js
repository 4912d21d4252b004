import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { diffExperiments, loadExperiment } from "../../../src/index.js";
import { attackIn, expectMeans, means } from "./support.js";

const INDIRECT = { abilities: ["Indirect Fire"] };

test.each([
  ["cover", {}, { cover: true }, {}, 3],
  ["cover and a modifier", {}, { cover: true, hitModifier: -2 }, {}, 2],
  ["cover, ignored", { abilities: ["Ignores Cover"] }, { cover: true }, { stealth: true }, 4],
  ["cover in melee", { range: "melee" }, { cover: true, plunging: true, phase: "melee" }, {}, 4],
  ["Stealth", {}, {}, { stealth: true }, 3],
  ["Stealth in cover", {}, { cover: true }, { stealth: true }, 3],
  ["plunging fire", {}, { plunging: true }, {}, 5],
  ["plunging fire into cover", {}, { plunging: true, cover: true }, {}, 4],
  ["6+ in cover, with +1", { skill: 6, hitModifier: 1 }, { cover: true }, {}, 2],
  ["2+ from above, with -1", { skill: 2, hitModifier: -1 }, { plunging: true }, {}, 4],
  ["unseen", INDIRECT, { unseen: true, rerollHits: "failed" }, {}, 1],
  ["unseen and spotted", { ...INDIRECT, skill: 2 }, { unseen: true, spotted: true }, {}, 3],
  [
    "unseen and spotted, from above",
    { ...INDIRECT, skill: 4 },
    { unseen: true, spotted: true, plunging: true },
    {},
    2,
  ],
  ["unseen and spotted, on the move", INDIRECT, { unseen: true, spotted: true, movement: "moved" }, {}, 1],
])("%s: the faces of a D6 that hit", (_, gun, situation, target, faces) => {
  expectMeans(means(11, { gun, situation, target }), { hits: faces / 6 });
});

test("cover does nothing to a save", () => {
  const found = means(11, {
    gun: { abilities: ["Torrent"] },
    target: { save: 5 },
    situation: { cover: true },
  });
  expectMeans(found, { lost: (1 / 2) * (4 / 6) });
});

test.each([
  ["Blast", "shooting", 1 + 2],
  ["Blast 3", "shooting", 1 + 6],
  ["Cleave 2", "melee", 1 + 4],
  ["Cleave 2", "shooting", 1],
])("%s in %s makes %i attacks at 14 models", (ability, phase, attacks) => {
  const gun = { abilities: [ability], range: phase === "melee" ? "melee" : 24 };
  expectMeans(means(11, { gun, target: { models: 14, wounds: 1 }, situation: { phase } }), { attacks });
});

test("Cleave counts the models standing when each round begins", () => {
  const found = means(11, {
    gun: { range: "melee", abilities: ["Cleave 2", "Torrent"] },
    target: { models: 10, wounds: 1 },
    situation: { phase: "melee", rounds: 3 },
    steps: { wound: () => "success" },
  });
  // At 10 models, then 5, then 2.
  expectMeans(found, { attacks: 5 + 3 + 1 });
});

test.each([
  [10, 4 / 2 + 4],
  [11, (4 + 4) / 2],
])("in %ith edition, damage 4 with Melta 4 is halved to %i", (edition, damage) => {
  const found = means(edition, { gun: { damage: 4, abilities: ["Melta 4"] }, target: { halveDamage: true } });
  expectMeans(found, { lost: damage / 3 });
});

test("explain gives the causes of each number", () => {
  const gun = {
    skill: 6,
    damage: "D6",
    rerollDamage: 2,
    rerollHits: "ones",
    abilities: ["Blast 2", "Indirect Fire", "Heavy", "Melta 2", "One Shot"],
  };
  const target = { models: 5, wounds: 3, save: 4, halveDamage: true };
  const { uses } = attackIn(11, { gun, target, situation: { unseen: true, spotted: true } });
  expect(uses[0].explain()).toEqual([
    "attacks in one round only: One Shot",
    "attacks: 1, +2 for Blast",
    "hits on 5+: skill 6+, cover while unseen, skill held to 6+, Heavy and stationary +1, natural rolls below 4 fail, no re-roll at an unseen target",
    "wounds on 4+: strength 4 against toughness 4",
    "saves on 4+: armour 4+",
    "damage: D6, re-rolling 2 or less, +2 for Melta at half range, halved",
  ]);
});

test("every matchup says where the rules come from", () => {
  expect(attackIn(11).assumptions).toEqual(["sources"]);
});

test("the shipped pair of experiments shows what cover did, and nothing else", async () => {
  const load = (name) =>
    loadExperiment(fileURLToPath(new URL(`../../../experiments/${name}.yaml`, import.meta.url)));
  const { changes } = await diffExperiments(await load("cover-10e"), await load("cover-11e"));
  expect(new Set(changes.map(({ situation }) => situation))).toEqual(new Set(["In cover"]));
  const rifle = changes.find(
    (row) => row.attacker === "Rifle" && row.target === "Armoured" && row.measure === "damage",
  );
  // Ten shots wound on 4+ and are saved on 3+. They hit on 3+, and then on 4+.
  expect(rifle.before).toBeCloseTo(10 * (4 / 6) * (1 / 2) * (1 / 3), 9);
  expect(rifle.after).toBeCloseTo(10 * (3 / 6) * (1 / 2) * (1 / 3), 9);
});
