import { BUILT_IN_SYSTEMS } from "../systems/built-in.js";
import type { Data } from "../systems/fields/data.js";
import { mismatch } from "../systems/fields/field.js";
import { canonical, didYouMean } from "../systems/fields/spelling.js";
import type { System } from "../systems/system.js";

/** The game that an experiment's `system` names. Throws a `Refusal` if there is none. */
export function lookUpSystem(name: Data): System {
  const typed = typeof name === "string" ? name : "";
  const system = BUILT_IN_SYSTEMS.find(({ id }) => canonical(id) === canonical(typed));
  if (system) return system;
  const ids = BUILT_IN_SYSTEMS.map(({ id }) => id);
  const begun = typed.length > 2 ? ids.filter((id) => canonical(id).includes(canonical(typed))) : [];
  const advice = begun.length > 0 ? ` Did you mean "${begun.join('" or "')}"?` : didYouMean(typed, ids);
  throw mismatch(name, `a game: one of ${ids.join(", ")}`, advice);
}
