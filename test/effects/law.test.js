import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError, readExperiment, runExperiment } from "../../src/index.js";
import { BUILT_IN_SYSTEMS } from "../../src/systems/built-in.js";
import { casesIn } from "../support/cases.js";

const CUSTOM = [1, 2, 3, 4].map((size) => ({
  system: "custom",
  rules: {
    health: "target.hp",
    attacks: "weapon.shots",
    steps: [{ name: "hit", roll: "D10", passes: "roll + attacker.skill >= target.dodge + situation.cover" }],
  },
  weapons: { Gun: { range: 24, shots: size } },
  units: { A: { skill: size, weapons: ["Gun"] }, B: { hp: size, dodge: 4 + size, models: 3 } },
  attackers: ["A"],
  targets: ["B"],
  situations: { Open: { cover: size - 1 } },
}));

/** The profiles in an experiment's written data that a holder stands for. */
function profilesOf({ attackers: [attacker], targets: [target] }, data, holder) {
  if (holder === "situation") return Object.values(data.situations);
  const { parts } = holder === "target" ? target : attacker;
  const names =
    holder === "weapon"
      ? parts.flatMap(({ weapons }) => weapons.map(({ weapon }) => weapon.name))
      : parts.map(({ name }) => name);
  return [...new Set(names)].map((name) => data[holder === "weapon" ? "weapons" : "units"][name]);
}

/** What a user would type in place of the effect; `undefined` where that takes more than plain arithmetic. */
function typedValue(operation, old, value, way) {
  if (operation === "set") return value;
  if (operation === "add" && Array.isArray(old)) return [...old, ...value];
  if (typeof old !== "number" || typeof value !== "number") return undefined;
  if (operation === "add") return old + value;
  return way === "higher" ? Math.max(old, value) : way === "lower" ? Math.min(old, value) : undefined;
}

function readOrSkip(data) {
  try {
    return readExperiment(data);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return fc.pre(false);
  }
}

describe.each([...BUILT_IN_SYSTEMS.map(({ id }) => id), "custom"])("%s", (id) => {
  const experiments = (id === "custom" ? CUSTOM : casesIn(id).map(({ experiment }) => experiment))
    .map((data) => readExperiment({ ...data, trials: 300 }))
    .filter(({ attackers: [attacker], targets: [target], data }) => {
      const isShared = attacker.parts.some(({ name }) => target.parts.some((part) => part.name === name));
      return !attacker.hazard && !isShared && Object.values(data.weapons).every(({ modes }) => !modes);
    });

  test("an effect gives exactly what the same change typed into the profile gives", async () => {
    let moved = 0;
    const property = fc.asyncProperty(
      fc.record({
        base: fc.constantFrom(...experiments),
        other: fc.constantFrom(...experiments),
        holder: fc.constantFrom("attacker", "weapon", "target", "situation"),
        place: fc.nat(),
        operation: fc.constantFrom("set", "improve", "add"),
        amount: fc.constantFrom(-2, -1, 1, 2),
        role: fc.constantFrom("attacking", "attacked"),
        source: fc.constantFrom("situation", "entry"),
        engine: fc.constantFrom("auto", "monte-carlo", "dice"),
      }),
      async ({ base, other, holder, place, operation, amount, role, source, engine }) => {
        const fields = base.system[holder === "attacker" || holder === "target" ? "unit" : holder];
        const field = Object.keys(fields)[place % Object.keys(fields).length];
        const { better, improves = better, inUse } = fields[field];
        const borrowed = profilesOf(other, other.data, holder)[0]?.[field];
        const value = operation === "add" && !Array.isArray(borrowed) ? amount : borrowed;
        // Where other fields bear on a value, or a situation has two owners, the other tests have the arithmetic.
        fc.pre(
          value !== undefined &&
            (operation === "set" || !inUse) &&
            !(holder === "situation" && operation === "improve"),
        );

        const plain = { ...structuredClone(base.data), engine };
        const typed = structuredClone(plain);
        const profiles = profilesOf(base, typed, holder);
        for (const profile of profiles)
          profile[field] = typedValue(operation, profile[field], value, improves);
        fc.pre(profiles.length > 0 && profiles.every((profile) => profile[field] !== undefined));
        const wanted = readOrSkip(typed);
        // A sum that the field reads as another number, as an AP of +1 is read as -1, is outside what it allows.
        const reread = profilesOf(wanted, wanted.data, holder);
        fc.pre(
          profiles.every(
            (profile, at) => typeof profile[field] !== "number" || reread[at][field] === profile[field],
          ),
        );
        // In Halo a range of 0 is no number, but the mark of a melee weapon.
        fc.pre(
          field !== "range" ||
            operation === "set" ||
            ([...reread, ...profilesOf(base, plain, holder)].every(({ range }) => range) && value !== 0),
        );

        const listed = {
          ...structuredClone(plain),
          effects: { Rule: { while: role, [operation]: { [`${holder}.${field}`]: value } } },
        };
        const axis = role === "attacking" ? "attackers" : "targets";
        const [line] = listed[axis];
        if (source === "situation") Object.values(listed.situations)[0].effects = ["Rule"];
        else
          listed[axis] = [
            { ...(line.unit ? line : { unit: line }), name: base[axis][0].name, effects: ["Rule"] },
          ];

        const outcomeOf = async (experiment) => {
          const [{ kills, damage, woundLevels, events, notes }] = (await runExperiment(experiment)).results;
          return { kills, damage, woundLevels, events, notes };
        };
        const expected = await outcomeOf(wanted);
        expect(await outcomeOf(readExperiment(listed))).toEqual(expected);
        moved += Number(expected.damage.mean !== (await outcomeOf(readExperiment(plain))).damage.mean);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 80 });
    expect(moved).toBeGreaterThan(5);
  });
});
