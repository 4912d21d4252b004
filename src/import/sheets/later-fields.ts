import { COMMON_UNIT_FIELDS, COMMON_WEAPON_FIELDS, fieldsOf } from "../../experiment/model/profile-fields.js";
import type { Fields } from "../../fields/field.js";
import { section } from "../../fields/section.js";
import { BUILT_IN_SYSTEMS } from "../../systems/built-in.js";
import type { System } from "../../systems/system.js";

/**
 * What is done with a column whose header names a later field.
 * - `required`: it is read like any other, and a bad cell is an error.
 * - `optional`: it is read if all its cells can be, and is otherwise skipped with a warning.
 * - `unused`: it is skipped, as a column that means nothing is.
 */
export type ColumnUse = "required" | "optional" | "unused";

export interface SheetFields {
  /** All that a column may hold. */
  readonly fields: Fields;
  /** Those that sheets have had since the first release. They alone decide what is a header and what is a profile. */
  readonly original: Fields;
  /** The rest. An older sheet may have a column of such a name, which then meant nothing. */
  readonly later: Fields;
}

/** A column of effects, the game's abilities and unmodelled rules, mixed. No profile has this field. */
export const SPECIAL_RULES = "specialRules";

const specialRules = section("a list of rules", "Effects, abilities and unmodelled rules.", [
  ...["special rule", "special", "specials", "rule", "rules"],
  ...["ability", "abilities", "trait", "traits"],
]);

const GAINED_BY_GAMES = new Set<unknown>(
  BUILT_IN_SYSTEMS.filter(({ id }) => id.startsWith("wh40k")).flatMap(({ unit, weapon }) => [
    unit.stealth,
    weapon.rerollDamage,
  ]),
);

function divide(system: System, kind: "unit" | "weapon"): SheetFields {
  const first = { ...(kind === "unit" ? COMMON_UNIT_FIELDS : COMMON_WEAPON_FIELDS), ...system[kind] };
  const isOriginal = (name: string) => Object.hasOwn(first, name) && !GAINED_BY_GAMES.has(system[kind][name]);
  const all = Object.entries({
    ...(kind === "unit" && { [SPECIAL_RULES]: specialRules }),
    ...fieldsOf(system)[kind],
  });
  const original = Object.fromEntries(all.filter(([name]) => isOriginal(name)));
  // Options do not fit in a cell, and have a sheet of their own.
  const later = Object.fromEntries(all.filter(([name]) => !isOriginal(name) && name !== "options"));
  return { fields: { ...original, ...later }, original, later };
}

const known = new WeakMap<System, Record<"unit" | "weapon", SheetFields>>();

export function sheetFields(system: System, kind: "unit" | "weapon"): SheetFields {
  const both = known.get(system) ?? { unit: divide(system, "unit"), weapon: divide(system, "weapon") };
  known.set(system, both);
  return both[kind];
}
