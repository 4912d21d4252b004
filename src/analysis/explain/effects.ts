import { listed } from "../../common/words.js";
import type { AppliedChange } from "../../experiment/model/effects/apply.js";
import { fieldsOf } from "../../experiment/model/profile-fields.js";
import { valueInUse } from "../../fields/change.js";
import type { Json } from "../../fields/data.js";
import type { Field } from "../../fields/field.js";
import { isAbsent, sizeOf } from "../../fields/numbers.js";
import type { Prepared } from "../../matchup/prepare.js";
import type { WeaponUse } from "../../systems/attack.js";
import type { Holder } from "../../systems/effect.js";

/** One field that effects changed. */
export interface ChangedField {
  readonly effects: readonly string[];
  readonly of: Holder;
  /** The part or the weapon; `null` for the situation. */
  readonly name: string | null;
  readonly field: string;
  readonly from: Json;
  readonly to: Json;
}

function shown({ kind }: Field<unknown>, value: unknown): Json {
  if (isAbsent(value)) return null;
  const written = kind.write(value);
  return typeof written === "object" && !Array.isArray(written) ? (sizeOf(kind, value) ?? written) : written;
}

function fieldsChanged({ matchup }: Prepared, change: AppliedChange): ChangedField[] {
  const { holder, part = 0, weapon, effects, before, after, bearer } = change;
  const isUnit = holder === "attacker" || holder === "target";
  const fields = fieldsOf(matchup.system)[isUnit ? "unit" : holder];
  const name = (isUnit ? matchup[holder].parts[part]?.name : weapon) ?? null;
  const names = new Set(effects.flatMap(({ changes }) => changes[holder].map(({ field }) => field)));
  return [...names].flatMap((field) => {
    const declared = fields[field] as Field<unknown>;
    const [from, to] = [
      shown(declared, valueInUse(fields, before, field, bearer)),
      shown(declared, after[field]),
    ];
    const sources = effects.filter(({ changes }) => changes[holder].some((each) => each.field === field));
    const isSame = JSON.stringify(from) === JSON.stringify(to);
    return isSame
      ? []
      : [{ effects: [...new Set(sources.map((effect) => effect.name))], of: holder, name, field, from, to }];
  });
}

/** The changes that bear on one weapon's attacks: to it, its bearer, the target and the situation. */
export function changesFor(prepared: Prepared, use: WeaponUse): ChangedField[] {
  const carried = prepared.matchup.attacker.parts[use.part]?.weapons.find(
    ({ weapon }) => weapon.name === use.weapon,
  );
  const bears = ({ holder, part, after }: AppliedChange): boolean =>
    holder === "target" ||
    holder === "situation" ||
    (part === use.part && (holder === "attacker" || after === carried?.weapon.profile));
  return prepared.applied.filter(bears).flatMap((change) => fieldsChanged(prepared, change));
}

const inWords = (value: Json): string => [value ?? []].flat().join(", ") || "none";

/** `Tank hunters: Rifle's hitModifier goes from 0 to 1`. */
export const describeChange = ({ effects, name, field, from, to }: ChangedField): string =>
  `${listed(effects, effects.length)}: ${name ?? "the situation"}'s ${field} goes from ${inWords(from)} to ${inWords(to)}`;
