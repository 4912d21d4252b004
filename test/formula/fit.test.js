import { readdirSync } from "node:fs";
import { median } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { designOf } from "../../src/analysis/formula/designs.js";
import { workedExample } from "../../src/analysis/formula/example.js";
import { Fitter } from "../../src/analysis/formula/fitter.js";
import { familiesOf, pricesUnseen } from "../../src/analysis/formula/unseen.js";
import { loadExperiment } from "../../src/index.js";
import { exampleSteps } from "../../src/report/formula/rulebook.js";
import { inProject } from "../support/command.js";
import { GAME, pasted, prepared, read, scheduler } from "./support.js";

const pricedBy = (designs, rule) =>
  designs.map((design) => {
    const value = design.unit.parts.reduce((total, part) => total + rule(part), 0);
    return { design, price: { value, error: 0.01 * value } };
  });

/** A price of the formula's own shape, with numbers that no fit starts from. */
function truePrice({ models, profile: { hp, armour, aim }, inBattle: { move }, weapons }) {
  const total = (isMelee) =>
    weapons.reduce(
      (
        all,
        {
          copies,
          weapon: {
            profile: { range, shots },
          },
        },
      ) => {
        if ((range === "melee") !== isMelee) return all;
        return all + copies * shots * (isMelee ? 3 : Math.sqrt(range) * 0.7 ** (aim - 4));
      },
      0,
    );
  const protection = hp * 0.75 ** (armour - 4);
  const survival = protection / (protection + 2);
  return (
    6 *
    (total(false) + total(true) * survival + 2 * models) ** 0.6 *
    survival ** 0.7 *
    models ** 0.3 *
    move ** 0.2
  );
}

describe("in a game of one's own", async () => {
  const experiment = read(GAME);
  const study = await prepared(experiment, 120);
  const { designs, variants, roles } = study;
  const all = [...designs, ...variants];

  test("each stat goes where the dice read it", () => {
    expect(roles.slots.map(({ feature, slot }) => `${feature.name} ${slot}`).sort()).toEqual([
      "aim shooting",
      "armour protection",
      "hp protection",
      "models whole",
      "move melee",
      "move whole",
      "range ranged",
      "shots weapon",
    ]);
    expect([...roles.meleeWeapons]).toEqual(["Axe"]);
  });

  test("variants use only the file's values, and name the unit whose weapon they borrow", () => {
    expect(variants.length).toBeGreaterThan(100);
    for (const { unit, recipe, sources } of variants) {
      const [{ models, profile, weapons }] = unit.parts;
      expect([1, 2, 3, 4]).toEqual(expect.arrayContaining([models, profile.hp]));
      for (const { weapon } of weapons) {
        expect(weapon.profile.range === "melee").toBe(weapon.name === "Axe");
        expect(sources.flatMap((name) => GAME.units[name].weapons)).toContain(weapon.name);
      }
      expect(sources[0]).toBe(recipe.unit);
    }
  });

  test("a formula is found again from its prices, for units that the fit has not seen", async () => {
    const prices = pricedBy(all, truePrice);
    const fitter = new Fitter(experiment, study, all);
    const unseen = await pricesUnseen(familiesOf(designs), prices, (seen) => fitter.fit(seen), scheduler);
    const misses = prices.map(({ design, price }) => Math.abs(unseen.get(design) / price.value - 1));
    expect(median(misses)).toBeLessThan(0.03);
  });

  test("a unit that is kept out takes with it every variant made from it", async () => {
    const prices = pricedBy(all, truePrice);
    // This formula's price is the number of prices that it saw which owe something to the unit.
    const fitTo = (seen) => ({
      priceOf: ({ recipe }) => seen.filter(({ design }) => design.sources.includes(recipe.unit)).length,
    });
    const unseen = await pricesUnseen(familiesOf(designs), prices, fitTo, scheduler);
    expect([...unseen.values()]).toEqual(all.map(() => 0));
  });

  test("a better stat is never cheaper, even where the prices say so", () => {
    const prices = pricedBy(all, (part) => truePrice(part) * 1.5 ** part.profile.armour);
    const { priceOf } = new Fitter(experiment, study, all).fit(prices);
    const charged = [3, 4, 5, 6].map((value) => {
      const changes = [{ kind: "unit", name: "Walker", field: "armour", operation: "set", value }];
      return priceOf(designOf(experiment.roster, { unit: "Walker", changes }));
    });
    expect(charged).toEqual(charged.toSorted((a, b) => b - a));
  });
});

test("a value in a gap between the file's is charged by its place in the gap", async () => {
  const experiment = read({ ...GAME, units: { ...GAME.units, Fort: { ...GAME.units.Gun, hp: 16 } } });
  const study = await prepared(experiment, 60);
  const all = [...study.designs, ...study.variants];
  // This curve is no power, so it needs a table.
  const bent = (part) => truePrice(part) * Math.exp(0.1 * Math.log(part.profile.hp) ** 2);
  const { priceOf, formula } = new Fitter(experiment, study, all).fit(pricedBy(all, bent));
  expect(formula.factors.find(({ name }) => name === "hp").kind).toBe("table");
  const [four, six, sixteen] = [4, 6, 16].map((value) => {
    const changes = [{ kind: "unit", name: "Fort", field: "hp", operation: "set", value }];
    return priceOf(designOf(experiment.roster, { unit: "Fort", changes }));
  });
  expect(six).toBeGreaterThan(four);
  expect(six).toBeLessThan((four + sixteen) / 2);
});

test("each mode of a weapon is sorted by itself, and effects on others are charged flat", async () => {
  const Spear = { range: "melee", shots: 2, modes: { Stab: {}, Throw: { range: 8 } } };
  const effects = {
    Orders: { reach: "unit", add: { "attacker.aim": -1 } },
    Shield: { while: "attacked", add: { "target.armour": -1 } },
  };
  const Chief = {
    ...GAME.units.Walker,
    weapons: ["Spear"],
    effects: ["Orders", "Shield"],
    leads: ["Riflemen"],
  };
  const game = { ...GAME, effects, weapons: { ...GAME.weapons, Spear }, units: { ...GAME.units, Chief } };
  const { roles, variants } = await prepared(read(game), 21);
  expect(roles.meleeTest).toEqual({ kind: "stat", name: "range", value: 0 });
  expect(roles.slots.map(({ feature, slot }) => `${feature.name} ${slot}`)).toEqual(
    expect.arrayContaining(["range ranged", "Orders flat", "Shield protection"]),
  );
  expect(variants.flatMap(({ subjects }) => subjects[0].effects)).not.toContain("Orders");
});

test("units that share a part are one family", async () => {
  const units = {
    ...GAME.units,
    Battery: { includes: "Gun, Riflemen" },
    Escort: { includes: "Riflemen, Walker" },
  };
  const { designs } = await prepared(read({ ...GAME, units }), 0);
  expect(familiesOf(designs).map((family) => [...family])).toEqual([
    ["Raiders"],
    ["Brutes"],
    ["Riders"],
    ["Battery", "Escort"],
  ]);
});

const SHIPPED = readdirSync(inProject("experiments")).filter((name) => name.startsWith("battle-"));

test.each(SHIPPED)("%s: the pasted formula and the worked example give the fit's prices", async (name) => {
  const experiment = await loadExperiment(inProject(`experiments/${name}`), { defaultSituations: "mix" });
  const study = await prepared(experiment, 20);
  const all = [...study.designs, ...study.variants];
  const fitter = new Fitter(experiment, study, all);
  const written = fitter.fit(pricedBy(all, ({ models, weapons }) => 20 * models + 5 * weapons.length));
  const again = pasted(experiment.data, written.costFormula);
  expect(again.warnings.filter(({ message }) => /formula/i.test(message))).toEqual([]);
  for (const design of study.designs)
    expect(again.roster.unit({ unit: design.recipe.unit }).points).toBe(written.priceOf(design));

  const example = workedExample(experiment.system, fitter, written, study.designs);
  for (const { name: step, text } of exampleSteps(written.formula, example)) {
    const [sum, result = sum] = text.split(" = ");
    const worked = new Function(
      `return ${sum.replaceAll("×", "*").replaceAll("÷", "/").replaceAll("^", "**")}`,
    )();
    const rounding = step === "Points" ? written.formula.step / 2 : 0;
    expect(Math.abs(worked - result), text).toBeLessThanOrEqual(rounding + 0.002 * result);
  }
});
