import { listed } from "../../common/words.js";
import type { FieldChange } from "../../fields/change.js";
import type { Profile } from "../../fields/field.js";
import type { Effect } from "../../systems/effect.js";
import type { Unit } from "../../systems/unit.js";
import type { CostFormula } from "./cost/formula.js";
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

/** An upgrade that a unit may buy. A weapon with no count is one copy. */
export interface Option {
  readonly take: readonly Counted[];
  readonly replace: readonly Counted[];
  readonly models: number;
  readonly changes: readonly FieldChange[];
  readonly effects: readonly string[];
  readonly points: number;
  readonly upTo: number;
  readonly group: string | undefined;
}

export interface UnitDefinition {
  readonly fields: Profile<ProfileFields["unit"]>;
  readonly weapons: readonly Counted[];
  readonly includes: readonly Counted[];
  readonly effects: readonly string[];
  readonly options: ReadonlyMap<string, Option>;
  /** The units that it may join. */
  readonly leads: readonly string[];
}

export interface Definitions {
  weapon(name: string): WeaponDefinition;
  unit(name: string): UnitDefinition;
  readonly effects: ReadonlyMap<string, readonly Effect[]>;
  /** What prices the units that have no points. */
  readonly costFormula?: CostFormula;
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
  /** The options that it buys. */
  readonly with?: readonly Counted[];
  readonly ledBy?: readonly string[];
  /** Effects that all its parts gain. */
  readonly effects?: readonly string[];
  /** Effects that it goes without, whatever would give them. No file says this: it is how an effect is priced. */
  readonly without?: readonly string[];
  /** A leader with purchases of its own. No file says this either: it is how a leader is priced. */
  readonly leader?: UnitEntry;
}

/** An entry that buys an option once more. */
export function plusOption(entry: UnitEntry, option: string): UnitEntry {
  const { with: bought = [] } = entry;
  const more = bought.map((item) =>
    item.name === option ? { name: option, count: (item.count ?? 1) + 1 } : item,
  );
  return {
    ...entry,
    with: bought.some(({ name }) => name === option) ? more : [...bought, { name: option }],
  };
}

/** What an entry with no name of its own is called: `Squad with 2x Fusion gun and Carapace, led by Surgeon`. */
export function entryName({ unit, with: bought = [], ledBy = [], effects = [] }: UnitEntry): string {
  const joined = (names: readonly string[]): string => listed(names, names.length);
  const extras = [
    ...bought.map(({ name, count = 1 }) => (count > 1 ? `${count}x ${name}` : name)),
    ...effects,
  ];
  const armed = extras.length > 0 ? `${unit} with ${joined(extras)}` : unit;
  return ledBy.length > 0 ? `${armed}${extras.length > 0 ? "," : ""} led by ${joined(ledBy)}` : armed;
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
