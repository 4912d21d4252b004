import { type Data, isList, isMap } from "../../fields/data.js";
import type { Field } from "../../fields/field.js";
import { isSection } from "../../fields/section.js";
import { canonical } from "../../fields/spelling.js";
import { type ColumnUse, SPECIAL_RULES } from "./later-fields.js";

export type ColumnUses = (field: string, declared: Field<unknown>) => ColumnUse;

const keysOf = (data: Data): string[] => (isMap(data) ? [...data.keys()].map(canonical) : []);

/**
 * Which later columns an experiment asks for. It asks with a key that the first release refused, so no experiment
 * of that time does. Effects and leaders change results, and are read only if they are asked for.
 */
export function columnUsesIn(experiment: Data): ColumnUses {
  const top = keysOf(experiment);
  const lines = [...(isMap(experiment) ? experiment : [])]
    .filter(([key]) => ["attackers", "targets"].includes(canonical(key)))
    .flatMap(([, value]) => (isList(value) ? value : [value]));
  const hasEffects = top.includes("effects");
  const hasBattles = top.includes("battle") || top.includes("armies");
  const isLed = lines.flatMap(keysOf).some((key) => key === "ledby" || key === "leader");
  return (field, declared) => {
    if (field === "effects" || field === SPECIAL_RULES) return hasEffects ? "required" : "unused";
    if (field === "leads")
      return hasEffects || hasBattles || isLed || top.includes("options") ? "required" : "unused";
    return hasBattles ? "required" : isSection(declared) ? "unused" : "optional";
  };
}

/** An import goes on past a bad cell, so it requires only what it can check name by name. */
export const columnUsesOfImport =
  (hasEffects: boolean): ColumnUses =>
  (field, declared) => {
    if (field === "effects" || field === SPECIAL_RULES) return hasEffects ? "required" : "unused";
    return field === "leads" || !isSection(declared) ? "optional" : "unused";
  };
