import { dataFromJson, type Json } from "./data.js";
import type { Field, FieldNotes, Fields, Profile } from "./field.js";
import { boundedSum, isAbsent, sizeOf, type Value } from "./numbers.js";

/**
 * A change to one field, as plain data. The value is written as a user would write it.
 *
 * @example
 * const armour: FieldChange = { field: "save", operation: "set", value: "3+" };
 * const sharper: FieldChange = { field: "ap", operation: "add", value: -1 };
 */
export interface FieldChange {
  readonly field: string;
  readonly operation: "set" | "improve" | "add" | "remove";
  readonly value: Json;
  /** `improve` takes the value that is worse for the attacker, as a target does of a situation. */
  readonly isReversed?: boolean;
}

/** 1 if a higher value is better for the profile's owner, -1 if a lower one is, and `undefined` if neither. */
export function directionOf({ improves, better }: FieldNotes): 1 | -1 | undefined {
  const way = improves ?? better;
  return way === "higher" ? 1 : way === "lower" ? -1 : undefined;
}

function improved(declared: Field<unknown>, value: unknown, offered: Value, isReversed = false): unknown {
  if (isAbsent(value)) return offered;
  // What has no size, as a range of `melee`, is neither better nor worse than anything.
  const gain = (sizeOf(declared.kind, offered) ?? Number.NaN) - (sizeOf(declared.kind, value) ?? Number.NaN);
  return gain * (directionOf(declared) ?? 0) * (isReversed ? -1 : 1) > 0 ? offered : value;
}

function changedValue(declared: Field<unknown>, start: unknown, changes: readonly FieldChange[]): unknown {
  const { kind } = declared;
  const all = (wanted: FieldChange["operation"]) => changes.filter(({ operation }) => operation === wanted);
  const read = (written: Json): Value => kind.read(dataFromJson(written));
  let value = start;
  for (const change of all("set")) value = change.value === null ? declared.default : read(change.value);
  for (const change of all("improve"))
    value = improved(declared, value, read(change.value), change.isReversed);
  if (kind.join) {
    for (const change of all("add"))
      value = kind.join((value ?? read([])) as never, read(change.value) as never);
  } else if (!isAbsent(value)) {
    // The amounts are summed first, so that a limit does not make their order matter.
    const amount = all("add").reduce((total, change) => total + Number(change.value), 0);
    if (amount !== 0) value = boundedSum(kind, value, amount);
  }
  const removed = all("remove").flatMap((change) => change.value);
  if (removed.length === 0 || isAbsent(value)) return value;
  return read([kind.write(value)].flat().filter((item) => !removed.includes(item)));
}

/** A field's value as the game uses it, which other fields, or those of a weapon's bearer, may bear on. */
export const valueInUse = (fields: Fields, profile: Profile, name: string, bearer?: Profile): unknown =>
  fields[name]?.inUse?.(profile as never, bearer as never) ?? profile[name];

/**
 * A profile after some changes: every `set` first, then every `improve`, `add` and `remove`. Of several `set`s
 * of one field, the last stands. `bearer` is the profile of the model that carries a weapon.
 */
export function changeProfile<P extends Profile>(
  fields: Fields,
  profile: P,
  changes: readonly FieldChange[],
  bearer?: Profile,
): P {
  if (changes.length === 0) return profile;
  const changed: Record<string, unknown> = { ...profile };
  for (const name of new Set(changes.map(({ field }) => field))) {
    const own = changes.filter(({ field }) => field === name);
    changed[name] = changedValue(
      fields[name] as Field<unknown>,
      valueInUse(fields, profile, name, bearer),
      own,
    );
  }
  return changed as P;
}
