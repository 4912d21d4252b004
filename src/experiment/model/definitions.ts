import type { FieldChange } from "../../fields/change.js";
import type { Profile } from "../../fields/field.js";
import type { Unit } from "../../systems/unit.js";
import type { ProfileFields } from "./profile-fields.js";

/** One item of a unit's `weapons` or `includes`. A bare name has no count. */
export interface Counted {
  readonly name: string;
  readonly count?: number;
}

/** A weapon as the file defines it, with `like` followed and defaults filled in. */
export interface WeaponDefinition {
  readonly fields: Profile<ProfileFields["weapon"]>;
  /** Each mode's name, and the fields that it overrides. */
  readonly modes: ReadonlyMap<string, Profile>;
}

export interface UnitDefinition {
  readonly fields: Profile<ProfileFields["unit"]>;
  readonly weapons: readonly Counted[];
  readonly includes: readonly Counted[];
}

export interface Definitions {
  weapon(name: string): WeaponDefinition;
  unit(name: string): UnitDefinition;
}

/** A change to a field of one named unit or weapon. A sweep makes these, and so does the pricing of a stat. */
export interface ProfileChange extends FieldChange {
  readonly kind: "unit" | "weapon";
  readonly name: string;
}

/** How a unit takes the field, as a line of `attackers` says it. It is plain data. */
export interface UnitEntry {
  readonly unit: string;
  /** In place of the unit's own. */
  readonly weapons?: readonly Counted[];
}

export interface ListedUnit extends Unit {
  /** What a roster made it from, and can make it from again after a change. A hazard has none. */
  readonly entry?: UnitEntry;
}

/** The total copies of each weapon, in the order in which each is first listed. A bare name is one for each model. */
export function totalCopies(items: readonly Counted[], models: number): [string, number][] {
  const totals = new Map<string, number>();
  for (const { name, count = models } of items) totals.set(name, (totals.get(name) ?? 0) + count);
  return [...totals].filter(([, copies]) => copies > 0);
}
