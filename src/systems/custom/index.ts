import type { Data } from "../../fields/data.js";
import { type Fields, field, type Kind, readProfile } from "../../fields/field.js";
import type { Formula } from "../../fields/formula/formula.js";
import { amount } from "../../fields/formula/kinds.js";
import { inches } from "../../fields/kinds.js";
import { canonical } from "../../fields/spelling.js";
import { DAMAGE_STAGES, defineSystem, type System } from "../system.js";
import { attackBy, checkHealth } from "./attack.js";
import { battleBy } from "./battle.js";
import { checkRulebook, type Holder, type SetKeys, standsFor } from "./check.js";
import { betterWay } from "./directions.js";
import { RULEBOOK } from "./rulebook.js";
import { formulasIn, stageOf } from "./sequence.js";

const range: Kind<number | "melee"> = {
  expected: 'a distance, or "melee"',
  example: 12,
  schema: { type: ["number", "string"] },
  read(data) {
    if (typeof data !== "string") return inches.read(data);
    return canonical(data) === "melee" ? "melee" : inches.read(data.replace(/cm\s*$/i, ""));
  },
  write: (value) => value,
  size: (value: number | "melee") => (value === "melee" ? undefined : value),
};

export const CUSTOM = "custom";

const STARTER = `system: custom
title: Are the League and the Raiders evenly matched?

# Each attack goes through the steps in order. Formulas read whatever fields you give your profiles.
rules:
  health: target.hp
  attacks: weapon.shots
  steps:
    - { name: hit, roll: D10, passes: roll + attacker.skill >= 7 + 2 * situation.cover }
    - { name: save, roll: D10, stops: roll <= target.armour - weapon.pierce }
  damage: weapon.damage

weapons: # A weapon's points are for each copy, and are added to its unit's.
  Rifle:       { range: 24, shots: 2, pierce: 0, damage: 1 }
  Heavy rifle: { range: 36, shots: 1, pierce: 3, damage: D3, points: 4 }
  Claws:       { range: melee, shots: 3, pierce: 1, damage: 1 }

units:
  Rifle team: { faction: League, models: 5, pointsPerModel: 12, move: 6, skill: 2, hp: 1, armour: 3, weapons: [Rifle] }
  Heavy team: { like: Rifle team, pointsPerModel: 10, move: 4, weapons: [Heavy rifle] }
  Hounds:     { faction: Raiders, models: 5, points: 55, move: 10, skill: 2, hp: 1, armour: 1, weapons: [Claws] }
  Walker:     { faction: Raiders, points: 60, move: 8, skill: 2, hp: 6, armour: 7, weapons: { Heavy rifle: 2 } }

# For "battle", "price" and "lists". A faction fields random lists, each of this many points.
battle: { objectives: 3, budget: 250 }
armies:
  Patrol: { Rifle team: 3, Heavy team: 1 }
  Warband: { Hounds: 2, Walker: 2 }

# For "run", "explain" and "duel". A field that only some situations set is 0 in the others.
situations:
  Open ground: { distance: 18 }
  In cover:    { distance: 18, cover: 1 } # A battle also sets cover to 1.
  Melee:       { phase: melee }
`;

/**
 * The game that an experiment's `rules` describe. Its fields are those that its formulas, and the
 * `conditions` of the experiment's effects, read.
 * A `Refusal` has paths that start inside `rules`.
 */
export function customSystem(
  rules: Data,
  setKeys: SetKeys = {},
  conditions: readonly Formula[] = [],
): System {
  const book = readProfile(RULEBOOK, rules);
  const reads = checkRulebook(book, setKeys, conditions);
  const fieldsOf = (holder: Holder): Fields => {
    const entries = [...reads[holder]].map(([key, spelling]) => {
      const given = [...book.defaults].find(([name]) => standsFor(name, holder, key));
      const value = given ? amount.write(given[1]) : holder === "situation" ? 0 : undefined;
      const notes = {
        default: value,
        better: holder === "unit" ? ("measured" as const) : undefined,
        improves: betterWay(book, holder, key),
      };
      return [spelling, field(amount, "Read by the rules.", notes)] as const;
    });
    return Object.fromEntries(entries);
  };
  const needsWeapons = formulasIn(book).some(({ mentions }) =>
    mentions.some(({ name }) => name.startsWith("weapon.")),
  );
  return defineSystem({
    id: CUSTOM,
    name: "Your own game",
    unit: fieldsOf("unit"),
    weapon: {
      range: field(range, "How far it reaches, or `melee`. With none, it is always used.", {
        improves: "higher",
      }),
      ...fieldsOf("weapon"),
    },
    situation: fieldsOf("situation"),
    options: RULEBOOK,
    stages: {
      attacks: { label: "attacks" },
      ...Object.fromEntries(book.steps.map(({ name = "" }) => [stageOf(name), { label: stageOf(name) }])),
      ...DAMAGE_STAGES,
    },
    leftOut: ["Whatever the experiment's own rules do not say."],
    mix: {
      Close: { weight: 1, situation: { distance: 6 } },
      Middle: { weight: 1, situation: { distance: 12 } },
      Far: { weight: 1, situation: { distance: 24 } },
      Melee: { weight: 1, situation: { phase: "melee" } },
    },
    starter: STARTER,
    battle: battleBy(book),
    checkUnit: (unit) => checkHealth(book, reads, unit),
    attack: attackBy(book, reads, needsWeapons),
  });
}

/** The game with no steps, which shows what `rules` may say. */
export const blankCustomSystem = (): System => customSystem(null);
