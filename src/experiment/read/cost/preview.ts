import type { Data } from "../../../fields/data.js";
import { attempt, fieldNamed } from "../../../fields/field.js";
import type { Formula } from "../../../fields/formula/formula.js";
import { canonicalName, parseFormula } from "../../../fields/formula/parse.js";
import { canonical } from "../../../fields/spelling.js";
import { blankCustomSystem } from "../../../systems/custom/index.js";
import { fieldsOf } from "../../model/profile-fields.js";
import { readCostSections } from "./fields.js";

/**
 * The formulas of a `costFormula`, mentioning only what may be a custom game's own fields. A field that just the
 * price reads, such as `rarity`, then exists. What cannot be parsed is refused later.
 */
export function previewCostFormula(data: Data): Formula[] {
  const sections = data === null ? undefined : attempt([], 0, () => readCostSections(data));
  if (!sections?.points) return [];
  const taken = new Set(["unit", "weapon", "melee", ...[...sections.where.keys()].map(canonical)]);
  const common = fieldsOf(blankCustomSystem());
  const bounded = [...sections.validFor.keys()].flatMap(
    (name) => attempt([], 0, () => parseFormula(name)) ?? [],
  );
  return [sections.points, ...sections.where.values(), ...bounded].map((formula) => ({
    ...formula,
    mentions: formula.mentions.flatMap((mention) => {
      if (mention.count !== undefined || taken.has(mention.name)) return [];
      const typed = mention.typed.includes(".") ? mention.typed : `unit.${mention.typed}`;
      const name = canonicalName(typed);
      const [holder, key = ""] = name.split(".");
      const isOwn = (holder === "unit" || holder === "weapon") && !fieldNamed(common[holder], key);
      return isOwn ? [{ ...mention, typed, name }] : [];
    }),
  }));
}
