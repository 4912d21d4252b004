import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { InputError } from "../../src/common/errors.js";
import { matchupAt, matchupCount } from "../../src/experiment/model/matchups.js";
import { readExperiment } from "../../src/experiment/read/experiment.js";
import { Refusal } from "../../src/fields/field.js";
import { diceExpression } from "../../src/fields/kinds.js";
import { prepare } from "../../src/matchup/prepare.js";
import { BUILT_IN_SYSTEMS } from "../../src/systems/built-in.js";
import { casesIn } from "../support/cases.js";
import { RIFLE, readYaml, sample } from "./support.js";

const RICH = sample({
  precision: "0.7%",
  weapons: {
    88: { ...RIFLE, ap: -1, modes: [{ Low: { ap: null } }, { 2: { strength: 6 } }], unmodelled: ["Loud"] },
  },
  units: {
    Team: { like: "Trooper", models: 3, choose: "best", weapons: ["Rifle", { 88: 1 }] },
    Host: { includes: "2x Team, Walker" },
  },
  attackers: [
    "Host",
    { unit: "Team", eachWeapon: "all" },
    { unit: "Trooper", weapons: "Rifle", name: "7" },
    { hazard: "wall-breach" },
  ],
  situations: [{ Open: { cover: [true, false], distance: [6, 18] } }, { 1: {} }],
  sweep: { unit: "Team", field: "models", values: [2, 4] },
  weights: { targets: { Host: 3 }, situations: { Open: 7 } },
  fight: { situations: [1], b: ["Open, cover true, distance 6"] },
  pin: ["Rifle"],
  expect: [{ attacker: "Host", kills: { min: 0.1 } }, { dominated: "none" }],
});

/** Everything that a result could depend on, with the order of each list. */
function essence(experiment) {
  const { engine, trials, seed, precision, title, rules, pin, tolerance, fight, data } = experiment;
  const matchups = Array.from({ length: Math.min(200, matchupCount(experiment)) }, (_, index) => {
    const { attacker, target, situation } = matchupAt(experiment, index);
    // An entry may say "one for each model" where its written form gives the total.
    const sides = [attacker, target].map(({ entry: _, eachWeapon, ...unit }) => [
      unit,
      eachWeapon?.weapon,
      eachWeapon?.carrier.parts,
    ]);
    return { sides, situation: { ...situation, variants: undefined } };
  });
  const rounds = [fight?.a, fight?.b].map((side) => side?.map(({ name }) => name));
  const expectations = experiment.expect.map((line) => ({ ...line, place: undefined }));
  return {
    engine,
    trials,
    seed,
    precision,
    title,
    rules,
    pin,
    tolerance,
    rounds,
    expectations,
    matchups,
    data: JSON.stringify(data),
  };
}

function expectToReadBack(experiment) {
  const copy = JSON.parse(JSON.stringify(experiment.data));
  expect(essence(readExperiment(copy))).toEqual(essence(experiment));
  expect(readExperiment(copy, { checked: true }).data).toEqual(experiment.data);
}

describe("an experiment's data reads back as the same experiment", () => {
  test("with every key in use", () => expectToReadBack(readExperiment(RICH)));

  test("when narrowed", () => {
    const narrowed = readExperiment(RICH, { only: ["Rifle", "target=Host", "1"] });
    expect(matchupCount(narrowed)).toBe(2);
    expectToReadBack(narrowed);
  });

  describe.each(BUILT_IN_SYSTEMS)("in $id", ({ id, starter }) => {
    test("for the cases", () => {
      for (const { experiment } of casesIn(id)) expectToReadBack(readExperiment(experiment));
    });

    test("for every weapon of the armoury, and for the game's mix", () => {
      const { units, weapons, attackers, targets } = readYaml(starter).data;
      const unit = Object.keys(units).find((name) => units[name].weapons) ?? attackers[0].unit;
      const json = {
        system: id,
        armoury: true,
        weapons,
        units,
        targets,
        attackers: [{ unit, eachWeapon: "all" }],
      };
      expectToReadBack(readExperiment({ ...json, situations: readYaml(starter).data.situations }));
      expectToReadBack(
        readYaml(starter.replace(/^situations:.*(\n[ #].*)*/m, ""), { defaultSituations: "mix" }),
      );
    });
  });
});

describe("fuzzed input ends in a result or a clear refusal", () => {
  const settings = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 150) };

  function expectResultOrRefusal(read) {
    let experiment;
    try {
      experiment = read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).not.toMatch(/^$|\[object/);
      return;
    }
    expectToReadBack(experiment);
    // Nothing that a matchup needs may be found missing later.
    prepare(matchupAt(experiment, matchupCount(experiment) - 1));
  }

  test("dice expressions", () => {
    const pieces = fc.constantFrom("D", "d", "6", "3", "0", "1000", "+", "-", "−", " ", ".", "x", "e9");
    const typed = fc.oneof(
      fc.array(pieces).map((list) => list.join("")),
      fc.string({ unit: "binary" }),
      fc.double(),
    );
    const property = fc.property(typed, (text) => {
      let expression;
      try {
        expression = diceExpression.read(text);
      } catch (error) {
        return void expect(error).toBeInstanceOf(Refusal);
      }
      expect(diceExpression.read(diceExpression.write(expression))).toEqual(expression);
    });
    fc.assert(property, { ...settings, numRuns: 10 * settings.numRuns });
  });

  const bases = [RICH, ...BUILT_IN_SYSTEMS.map(({ starter }) => readYaml(starter).data)];

  /** Each container in a value, with each of its keys. */
  const slotsOf = (value) =>
    typeof value === "object" && value !== null
      ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])])
      : [];

  test("experiments with values replaced, removed, renamed or swapped", () => {
    const words = fc.constantFrom(
      "__proto__",
      "constructor",
      "",
      "none",
      "all",
      "Team",
      "Host",
      "Rifle",
      "like",
      "includes",
      "modes",
      "melee",
      0,
      1,
      2,
      -1,
      null,
      [],
      {},
    );
    const edit = fc.tuple(
      fc.nat(3),
      fc.nat(),
      fc.nat(),
      fc.oneof(words, words, fc.jsonValue({ maxDepth: 2 })),
    );
    const property = fc.property(
      fc.constantFrom(RICH, RICH, ...bases),
      fc.array(edit, { maxLength: 3 }),
      (base, edits) => {
        const json = JSON.parse(JSON.stringify(base));
        for (const [how, here, there, value] of edits) {
          const slots = slotsOf(json);
          const [[holder, key], [other, otherKey]] = [here, there].map(
            (index) => slots[index % slots.length],
          );
          if (how === 0) holder[key] = structuredClone(value);
          if (how === 1) holder[key] = structuredClone(other[otherKey]);
          if (how === 2 && !Array.isArray(holder)) {
            Object.defineProperty(holder, JSON.stringify(value).replaceAll('"', ""), {
              value: holder[key],
              enumerable: true,
              writable: true,
              configurable: true,
            });
          }
          if (how >= 2) delete holder[key];
        }
        expectResultOrRefusal(() => readExperiment(json));
      },
    );
    fc.assert(property, settings);
  });

  test("files with text cut out or put in", () => {
    const signs = fc.constantFrom(..."{}[]:,-?&*!|>'\"#%@\n\t ", "<<: ", "---\n", "&a ", "*a ", "? ", ": ");
    const edit = fc.tuple(fc.nat(), fc.nat(6), fc.oneof(signs, fc.string({ maxLength: 3 })));
    const texts = [stringify(RICH), JSON.stringify(RICH), ...BUILT_IN_SYSTEMS.map(({ starter }) => starter)];
    const property = fc.property(
      fc.constantFrom(...texts),
      fc.array(edit, { maxLength: 3 }),
      (base, edits) => {
        const splice = (text, [at, cut, put]) =>
          text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut);
        expectResultOrRefusal(() => readYaml(edits.reduce(splice, base)));
      },
    );
    fc.assert(property, settings);
  });
});
