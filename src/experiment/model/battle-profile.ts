import { changeProfile, type FieldChange } from "../../fields/change.js";
import { attempt, fieldNamed, type Profile } from "../../fields/field.js";
import { battleRulesOf } from "../../systems/battle-rules.js";
import type { System } from "../../systems/system.js";
import type { BattleProfile } from "../../systems/unit.js";
import { battleUnitFields, fieldsOf } from "./profile-fields.js";

type BattleFields = ReturnType<typeof battleUnitFields>;

/** The fields for battles that belong to a model, and so can be changed by an option. */
export const MODEL_BATTLE_FIELDS: readonly string[] = ["move", "control", "moraleTest"];

export const DEFAULT_CONTROL = 1;
export const DEFAULT_LIMIT = 3;

/** One of a unit's fields for battles. Where the game has its own of that name, it counts if it can be read so. */
export function battleValueOf<K extends keyof BattleFields>(
  system: System,
  fields: Profile,
  name: K,
): BattleFields[K]["default"] {
  const own = fieldNamed(system.unit, name);
  if (own === undefined) return fields[name] as BattleFields[K]["default"];
  const value = fields[own];
  const { kind } = battleUnitFields(system)[name];
  return (typeof value === "number" ? attempt([], name, () => kind.read(value)) : undefined) as never;
}

/** What a part is given of its unit's fields, if the file states any. */
export function battleProfileOf(system: System, fields: Profile): { inBattle?: BattleProfile } {
  const inBattle = {
    move: battleValueOf(system, fields, "move"),
    control: battleValueOf(system, fields, "control"),
    moraleTest: battleValueOf(system, fields, "moraleTest"),
  };
  return Object.values(inBattle).some((value) => value !== undefined) ? { inBattle } : {};
}

/** A unit's fields after some changes. A change to a `move` or a `control` that is not stated starts from its default. */
export function changeUnitFields<P extends Profile>(
  system: System,
  fields: P,
  changes: readonly FieldChange[],
): P {
  const usual = Object.entries({ move: battleRulesOf(system).move, control: DEFAULT_CONTROL }).filter(
    ([name]) =>
      fields[name] === undefined &&
      !Object.hasOwn(system.unit, name) &&
      changes.some(({ field }) => field === name),
  );
  const base = usual.length > 0 ? { ...fields, ...Object.fromEntries(usual) } : fields;
  return changeProfile(fieldsOf(system).unit, base, changes);
}
