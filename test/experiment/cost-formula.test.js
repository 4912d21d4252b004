import { describe, expect, test } from "vitest";
import { readExperiment } from "../../src/index.js";
import { GAMES, rosterOf } from "../price/rosters.js";
import { expectProblems, problemsOf, readYaml, warningsOf } from "./support.js";

const WEAPONS = {
  Rifle: { range: 24, attacks: 2, skill: "4+", strength: 4, ap: 0, damage: 1, points: 3 },
  Cannon: { range: 48, attacks: "D6", skill: "3+", strength: 9, ap: -2, damage: 3, abilities: "Blast" },
  Knife: { range: "melee", attacks: 1, skill: "4+", strength: 3, ap: 0, damage: 1 },
};
const SQUAD = { models: 5, toughness: 4, wounds: 1, save: "4+", weapons: { Rifle: 4, Cannon: 1, Knife: 5 } };

const read = (costFormula, units = {}, rest = {}) =>
  readExperiment({
    system: "wh40k-10e",
    weapons: WEAPONS,
    units: { Squad: SQUAD, ...units },
    costFormula,
    ...rest,
  });
const priceOf = (experiment, entry = "Squad") =>
  experiment.roster.unit(typeof entry === "string" ? { unit: entry } : entry).points;

describe("what a formula can say", () => {
  test.each([
    ["models * toughness + unit.wounds", 5 * 4 + 1],
    ["sum(weapon.attacks)", 4 * 2 + 3.5 + 5],
    ["highest(weapon.range)", 48],
    ["sum(weapon.range = melee)", 5],
    ["sum(weapon.points)", 12],
    ["10 + sum(weapon.ap)", 8],
    ["1 + sum(has(weapon, Blast) * weapon.strength)", 10],
    ["2 * toughness ^ 2 + sqrt(16)", 36],
    ["40 + -2 ^ 2 + 4 ^ -1", 36.25],
    ["2 ^ 3 ^ 2", 512],
    ["move + control + moraleTest + save", 6 + 1 + 1 + 4],
    ["sum(weapon.attacks / sum(weapon.attacks)) + 1", 2],
    ["if(models > 9, invulnerable, 7)", 7],
  ])("%s", (formula, points) => {
    expect(priceOf(read(formula))).toBeCloseTo(points, 9);
  });

  test("named formulas, tables and defaults", () => {
    const formula = {
      points: "round(models * armour(save) * armour(invulnerable) + sum(gun))",
      where: { gun: "weapon.attacks * reach(weapon.range)" },
      tables: { armour: { "2+": 3, "4+": 2, "7+": 1 }, reach: { 0: 0.5, 12: 1, 36: 2 } },
      defaults: { "unit.invulnerable": "7+" },
    };
    // 5 × 2 × 1, and 4 × 2 × 1 + 3.5 × 2 + 5 × 0.5, make 27.5.
    expect(priceOf(read(formula))).toBe(28);
  });

  test("a weapon with modes counts as its dearest", () => {
    const weapons = {
      ...WEAPONS,
      Cannon: { ...WEAPONS.Cannon, modes: { Low: { damage: 1 }, High: { damage: 6 } } },
    };
    expect(priceOf(read("sum(weapon.damage)", {}, { weapons }))).toBe(4 + 6 + 5);
  });

  test("an effect is asked for by name", () => {
    const effects = { Steady: { add: { "weapon.attacks": 1 } } };
    const experiment = read(
      "10 + 5 * has(unit, Steady)",
      { Old: { like: "Squad", effects: "Steady" } },
      { effects },
    );
    expect([priceOf(experiment), priceOf(experiment, "Old")]).toEqual([10, 15]);
  });
});

describe("what it prices", () => {
  const FORMULA = "10 * models + sum(weapon.damage)";

  test("a listed price stands, with its weapons' points", () => {
    const experiment = read(FORMULA, {
      Listed: { ...SQUAD, points: 100 },
      Each: { ...SQUAD, pointsPerModel: 7 },
    });
    expect(["Squad", "Listed", "Each"].map((name) => priceOf(experiment, name))).toEqual([62, 112, 47]);
  });

  test("each part of a unit is priced by itself", () => {
    const Chief = { toughness: 4, wounds: 2, save: "3+", points: 30 };
    expect(priceOf(read(FORMULA, { Chief, Band: { includes: "Squad, Chief" } }), "Band")).toBe(92);
  });

  test("an option changes what the formula sees, and adds its own points", () => {
    const options = { Heavy: { take: "Cannon", replace: "Rifle", points: 5 } };
    const experiment = read(FORMULA, { Squad: { ...SQUAD, options } });
    expect(priceOf(experiment, { unit: "Squad", with: [{ name: "Heavy" }] })).toBe(62 + 3 - 1 + 5);
  });

  test("a changed profile is priced again", () => {
    const { roster } = read(FORMULA);
    const change = { kind: "weapon", name: "Rifle", field: "damage", operation: "set", value: 2 };
    expect(roster.with([change]).unit({ unit: "Squad" }).points).toBe(66);
  });

  test("the experiment's own data reads back to the same prices", () => {
    const experiment = read({ points: "size(models) * wounds", tables: { size: { 1: 10, 5: 45 } } });
    expect(priceOf(readExperiment(experiment.data))).toBe(45);
  });

  test.each(Object.keys(GAMES))("in %s", (game) => {
    const json = rosterOf(
      game,
      { Squad: { models: 4, guns: 3, move: 5 } },
      { costFormula: "7 * models + sum(2) + move" },
    );
    expect(priceOf(readExperiment(json))).toBe(7 * 4 + 2 * 3 + 5);
  });

  test.each([
    ["wh40k-9e", { type: "Heavy D3" }, "weapon.shots", 4 * 2],
    ["warzone-1", { damage: "14(x3)" }, "weapon.damage * weapon.multiplier", 4 * 14 * 3],
  ])("in %s, a number inside a field is read", (game, fields, term, points) => {
    const json = rosterOf(game, { Squad: {} }, { costFormula: `sum(${term})` });
    Object.assign(json.weapons["Gun 0"], fields);
    expect(priceOf(readExperiment(json))).toBe(points);
  });

  test("in a game of one's own, a field may be there for the price alone", () => {
    const experiment = readYaml(`
system: custom
rules: { health: target.hp, attacks: weapon.shots, steps: [{ name: hit, roll: D6, passes: roll >= 4 }] }
weapons:
  Gun: { range: 12, shots: D3, bulk: 2, points: 1 }
  Club: { range: melee, shots: 1, bulk: 0 }
units:
  Squad: { models: 2, hp: 3, rarity: 10, move: 8, weapons: [Gun, Club] }
costFormula: rarity + hp + move + sum(weapon.shots + weapon.bulk + weapon.points + 100 * (weapon.range = melee))
`);
    expect(priceOf(experiment)).toBe(10 + 3 + 8 + 2 * (2 + 2 + 1) + 2 * 101);
    expect(Object.keys(experiment.system.unit).sort()).toEqual(["hp", "rarity"]);
    expect(warningsOf(experiment)).toBe("");
  });
});

describe("mistakes", () => {
  test.each([
    ["models * toughnes", /costFormula.*no field "toughnes".*toughness/s],
    ["weapon.damage", /as in sum\(weapon\.damage\)/],
    ["damage", /Write sum\(weapon\.damage\)/],
    ["target.wounds", /reads only the unit and its weapons/],
    ["D6 * models", /not rolled/],
    ["armor(save)", /no such function or table/],
    ["sqrt(1, 2)", /takes 1 in its brackets, and has 2/],
    ["keywords", /Ask with has\(unit, NAME\)/],
    ["sum(has(weapon, Blst))", /Blast/],
    ["models *", /costFormula/],
    ["models - 5", /units > Squad.*price of 0/],
    ["1 / (models - 5)", /units > Squad.*divides by 0/],
    ["sqrt(0 - models)", /sqrt\(-5\)/],
    ["10 ^ 10", /above the limit/],
    ["invulnerable", /Squad has no "invulnerable".*defaults/],
    [{ where: { a: 1 } }, /needs "points"/],
    [{ points: "a", where: { a: "b", b: "a" } }, /where > b.*from itself/s],
    [{ points: "t(1)", tables: { t: { 1: "D6" } } }, /tables > t.*no dice/],
    [{ points: "1", tables: { min: { 1: 1 } } }, /a function has that name/],
    [{ points: "1", defaults: { "unit.sav": 7 } }, /defaults > unit\.sav/],
    [{ points: "1", validFor: { wounds: [1] } }, /validFor > wounds/],
  ])("%j", (formula, pattern) => {
    const problems = problemsOf(() => read(formula));
    expect(problems[0]).toMatch(pattern);
  });

  test("a mistake is told once, at its line", () => {
    const text = `system: wh40k-10e
units:
  A: { toughness: 3, wounds: 1, save: 4+ }
  B: { like: A }
costFormula:
  points: 2 * body
  where:
    body: wounds * tuffness
`;
    expectProblems(() => readYaml(text), /army\.yaml.*8.*costFormula > where > body/s);
  });

  test("a swept value that leaves no price is blamed", () => {
    const sweep = { unit: "Squad", field: "toughness", values: [4, 3] };
    expectProblems(() => read("toughness - 3", {}, { sweep }), /sweep.*price of 0/);
  });

  test("what is unused, and a unit outside the valid values, get warnings", () => {
    const validFor = { wounds: [2, 12], "weapon.range": [0, 36] };
    const warnings = warningsOf(read({ points: 5, where: { a: 1 }, tables: { t: { 1: 1 } }, validFor }));
    expect(warnings).toMatch(/does not use "a"/);
    expect(warnings).toMatch(/no formula looks it up/);
    expect(warnings).toMatch(/wounds is 1 \(not 2 to 12\) and weapon\.range of Cannon is 48/);
  });
});
