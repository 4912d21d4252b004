// The fields of a part and of a weapon, as the numbers that a cost formula reads.

import { valueInUse } from "../../../fields/change.js";
import type { Field, Fields, Profile } from "../../../fields/field.js";
import { isAbsent, sizeOf } from "../../../fields/numbers.js";
import { battleRulesOf } from "../../../systems/battle-rules.js";
import type { System } from "../../../systems/system.js";
import type { Part } from "../../../systems/unit.js";
import { DEFAULT_CONTROL } from "../battle-profile.js";

/** The numbers that are not fields but lie inside one, as the shots of `Heavy 3` do, each with that field. */
export const innerNumbersOf = (fields: Fields): Map<string, string> =>
  new Map(
    Object.entries(fields).flatMap(([field, { kind }]) =>
      Object.keys(kind.numbers ?? {}).map((name) => [name, field] as const),
    ),
  );

/** Dice count as their mean, and a range of `melee` as 0. It is `undefined` if there is no value, or no number. */
export function numberIn(
  fields: Fields,
  profile: Profile,
  name: string,
  bearer?: Profile,
): number | undefined {
  const field = Object.hasOwn(fields, name) ? name : (innerNumbersOf(fields).get(name) as string);
  const { kind } = fields[field] as Field<unknown>;
  const value = valueInUse(fields, profile, field, bearer);
  if (isAbsent(value)) return undefined;
  if (field !== name) return kind.numbers?.[name]?.(value as never);
  return sizeOf(kind, value) ?? (kind.size ? 0 : undefined);
}

/** What a cost formula can read of a unit in every game. */
export const COMMON_COST_FIELDS = ["models", "move", "control", "moraleTest"] as const;

/** One of a game's own unit fields, or else a common one. */
export function unitNumber(
  system: System,
  { profile, models, inBattle }: Part,
  name: string,
): number | undefined {
  const own = Object.hasOwn(system.unit, name) ? numberIn(system.unit, profile, name) : undefined;
  const common: Readonly<Record<string, number>> = {
    models,
    move: inBattle?.move ?? battleRulesOf(system).move,
    control: inBattle?.control ?? DEFAULT_CONTROL,
    moraleTest: inBattle?.moraleTest?.chance ?? 1,
  };
  return own ?? (Object.hasOwn(common, name) ? common[name] : undefined);
}
