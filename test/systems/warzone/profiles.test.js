import { describe, expect, test } from "vitest";
import { InputError } from "../../../src/common/errors.js";
import { dataFromJson } from "../../../src/fields/data.js";
import { readProfile, writeProfile } from "../../../src/fields/field.js";
import { victoryPoints } from "../../../src/index.js";
import { clubEntries } from "../../../src/systems/warzone/def.js";
import { defOf, parryOf } from "../../../src/systems/warzone/fields.js";
import { warzone } from "../../../src/systems/warzone/index.js";

const unit = (fields) => readProfile(warzone.unit, dataFromJson(fields));
const weapon = (fields) => readProfile(warzone.weapon, dataFromJson(fields));

describe("cards", () => {
  test("the short names are read", () => {
    const read = unit({ CC: 12, AC: 4, W: 2, ST: "+1", A: 26, Def: "--" });
    expect(read).toMatchObject({ cc: 12, actions: 4, wounds: 2, strength: 1, armour: 26, def: 0 });
    const gun = weapon({ CR: '12"', MX: 24, RM: "−4", DAM: 14 });
    expect(gun).toMatchObject({
      closeRange: 12,
      maxRange: 24,
      rangeModifier: -4,
      damage: { value: 14, times: 1 },
    });
  });

  test.each(["16x3", "16 X 3", "16×3", "16(x3)", "16 (x3)"])("a damage of %s is written 16x3", (damage) => {
    expect(writeProfile(warzone.weapon, weapon({ damage })).damage).toBe("16x3");
  });

  test.each([
    { damage: "16x0" },
    { damage: "D6" },
    { damage: -3 },
    { damage: "16x31" },
    { rangeModifier: 2 },
  ])("%j is refused", (fields) => expect(() => weapon(fields)).toThrow(/found .*, expected/));
});

describe("the club's table", () => {
  const numbers = (model) => [defOf(model), parryOf(model, "parry"), parryOf(model, "parryRanged")];

  test("every one of its 245 models is found, and written back", () => {
    expect(clubEntries()).toHaveLength(245);
    for (const entry of clubEntries()) {
      const def = { faction: entry.faction, name: entry.name };
      expect(unit({ def }).def).toBe(entry);
      expect(writeProfile(warzone.unit, unit({ def })).def).toEqual(def);
    }
  });

  test.each([
    [{ def: { faction: "Mishima", name: "Samurai" } }, [-2, 0, 0]],
    [{ def: { Faction: "demnogonis", Name: "NEPHARITE" } }, [-1, 0, 0]],
    [{ def: { name: "Suicide Warhead" } }, [2, 0, 0]],
    [{ def: { name: "Pilgrim Executioner" } }, [0, 10, 8]],
    [{ def: { name: "Pilgrim Executioner" }, parry: 0, parryRanged: 5 }, [0, 0, 5]],
  ])("%j has Def and parries %j", (fields, expected) => expect(numbers(unit(fields))).toEqual(expected));

  test.each([
    [{ name: "Special Forces" }, /several factions.*Capitol, Imperial/],
    [{ faction: "Dark Legion", name: "Nepharite" }, /several factions.*Algeroth/],
    [{ name: "Samuria" }, /Did you mean "Samurai"/],
    [{ name: "Trencher" }, /Did you mean "Regular\/Trencher"/],
    [{ faction: "Mishma", name: "Samurai" }, /Did you mean "Mishima"/],
    [{ faction: "Bauhaus", name: "Samurai" }, /listed under Mishima/],
    [{ faction: "Mishima" }, /"name" is missing/],
  ])("%j is refused", (def, message) => expect(() => unit({ def })).toThrow(message));
});

describe("victory points", () => {
  const side = (kept, broken) => ({
    units: [
      { points: kept, models: 5, killed: 2 },
      { points: broken, models: 4, killed: 2 },
    ],
  });

  test("a side scores what it broke and what it kept", () => {
    // 610 + 596 against 390 + 404, with 2,000 on the table.
    expect(victoryPoints(side(596, 404), side(390, 610))).toEqual({
      a: 1206,
      b: 794,
      difference: 412,
      margin: 0.206,
    });
  });

  test("a scenario's bonus adds to a score, and not to the points on the table", () => {
    const scores = victoryPoints(side(596, 404), { ...side(390, 610), bonus: 400 });
    expect(scores).toEqual({ a: 1206, b: 1194, difference: 12, margin: 0.006 });
  });

  test("impossible casualties are refused", () => {
    const tooMany = { units: [{ points: 10, models: 2, killed: 3 }] };
    expect(() => victoryPoints(side(1, 1), tooMany)).toThrow(InputError);
  });

  test("a duel has a margin only if every unit has a price", () => {
    const standing = (points, killed) => [
      { force: { points, parts: [{ models: 3 }, { models: 1 }] }, killed },
    ];
    expect(warzone.victoryMargin(standing(150, 1), standing(50, 1))).toBe(0.5);
    expect(warzone.victoryMargin(standing(150, 2), standing(50, 1))).toBe(-1);
    expect(warzone.victoryMargin(standing(null, 0), standing(50, 4))).toBeNull();
  });
});
