import type { ProfileChange } from "../../../experiment/model/definitions.js";
import type { Json } from "../../../fields/data.js";
import type { Stat, Trait } from "../features.js";

export type Owner = Pick<ProfileChange, "kind" | "name">;

export const changeTo = (owner: Owner, { field }: Stat, value: Json): ProfileChange => ({
  ...owner,
  field,
  operation: "set",
  value,
});

export const withEffects = (owner: Owner, effects: readonly string[]): ProfileChange => ({
  ...owner,
  field: "effects",
  operation: "set",
  value: effects,
});

/** Gives or takes away a trait that has a `field`. `effects` are those that the owner lists. */
export function toggled(
  owner: Owner,
  trait: Trait,
  isGained: boolean,
  effects: readonly string[],
): ProfileChange {
  const [field, { name }] = [trait.field as string, trait];
  if (trait.kind === "ability")
    return { ...owner, field, operation: isGained ? "add" : "remove", value: [name] };
  const others = effects.filter((effect) => effect !== name);
  return withEffects(owner, isGained ? [...others, name] : others);
}
