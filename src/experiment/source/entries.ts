import { describeProblem } from "../../common/errors.js";
import { type Data, describeData, isList, isMap, type Json, type JsonObject } from "../../fields/data.js";
import type { Path } from "../../fields/field.js";
import { tidy } from "../../fields/spelling.js";
import type { ProblemLog } from "./problem-log.js";
import { UNREAD } from "./source.js";

/** A value, and where it stands in the source. */
export interface Located<T = Data> {
  readonly value: T;
  readonly path: Path;
}

/** The items of a list. A single value counts as a list of one, and nothing as an empty list. */
export function itemsOf(at: Located | undefined): Located[] {
  if (!at || at.value === null) return [];
  return isList(at.value) ? at.value.map((value, index) => ({ value, path: [...at.path, index] })) : [at];
}

/** Named entries, from a map or a list of maps, in one place or several. `complete` is false if some could not be read. */
export function entriesOf(log: ProblemLog, at: Located | readonly Located[] | undefined, noun: string) {
  const entries = new Map<string, Located>();
  let complete = true;
  for (const { value: map, path } of [at].flat().flatMap(itemsOf)) {
    if (map === UNREAD) complete = false;
    if (!isMap(map)) {
      complete = false;
      log.refuse(path, `found ${describeData(map)}, expected a map from each ${noun}'s name to its fields.`);
      continue;
    }
    for (const [name, value] of map) {
      const here = [...path, name];
      const earlier = entries.get(name);
      if (tidy(name) === "") log.refuse(here, `${/^[aeio]/.test(noun) ? "an" : "a"} ${noun} needs a name.`);
      else if (!earlier) entries.set(name, { value, path: here });
      else {
        const first = describeProblem({ ...log.place(earlier.path), field: undefined, message: "" });
        log.refuse(here, `the name "${name}" is used twice${first && ` (first at ${first})`}; rename one.`);
      }
    }
  }
  return { entries, complete };
}

/** Entries as one map; or as a list of maps where an object would lose their order, as it does for a name like `88`. */
export function writeEntries(entries: readonly (readonly [string, Json])[]): Json {
  const map = Object.fromEntries(entries);
  const inOrder = Object.keys(map).every((name, index) => name === entries[index]?.[0]);
  return inOrder ? map : entries.map((entry) => Object.fromEntries([entry]));
}

/** Drops the keys that say nothing: `null`, and empty lists and maps. */
export const withoutEmpty = (json: Readonly<Record<string, Json>>): JsonObject =>
  Object.fromEntries(
    Object.entries(json).filter(
      ([, value]) => value !== null && (typeof value !== "object" || Object.keys(value).length > 0),
    ),
  );
