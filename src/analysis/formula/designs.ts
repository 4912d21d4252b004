import type { CostSubject } from "../../experiment/model/cost/evaluate.js";
import type { Counted, ListedUnit, ProfileChange } from "../../experiment/model/definitions.js";
import type { Roster } from "../../experiment/model/roster.js";

/** How a variant is made from one of the file's units. It is plain data. */
export interface Recipe {
  readonly unit: string;
  readonly changes: readonly ProfileChange[];
  /** In place of the unit's own. */
  readonly weapons?: readonly Counted[];
}

/** A unit that the formula is fitted to or tried on: one of the file's, or a variant of one. */
export interface Design {
  readonly recipe: Recipe;
  readonly unit: ListedUnit;
  /** One for each part. */
  readonly subjects: readonly CostSubject[];
  /** The file's units from which it takes its profile, or a weapon. The first is `recipe.unit`. */
  readonly sources: readonly string[];
}

/** `undefined` if the game refuses what the recipe makes. */
export function designOf(
  roster: Roster,
  recipe: Recipe,
  lenders: readonly string[] = [],
): Design | undefined {
  const { changes, weapons } = recipe;
  const entry = { unit: recipe.unit, ...(weapons && { weapons }) };
  const changed = roster.with(changes);
  if (!changed.isLegal(entry)) return undefined;
  const unit = changed.unit(entry);
  const subjects = unit.parts.map((part) => ({ part, effects: changed.effectsOf(part.name) }));
  return { recipe, unit, subjects, sources: [...new Set([recipe.unit, ...lenders])] };
}
