import { InputError, type Place, type Problem } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";
import { type Data, isList, isMap } from "../../fields/data.js";
import type { Path } from "../../fields/field.js";

/** What a user wrote, before it is checked, and where each piece of it stands. */
export interface Source {
  readonly data: Data;
  /** Takes keys as they were typed. A path that leads nowhere gives the place of as much of it as exists. */
  locate(path: Path): Place;
  readonly files: readonly string[];
  /** What was already found wrong. It is reported together with whatever else the reader finds. */
  readonly problems?: readonly Problem[];
  readonly warnings?: readonly Problem[];
}

/** Stands for a value that could not be read, such as a sheet or one of its cells, and is among the `problems`. */
export const UNREAD: Data = new Map();

export const startsWith = (path: Path, start: Path): boolean =>
  start.every((key, index) => path[index] === key);

function replaced(data: Data | undefined, [key, ...rest]: Path, value: Data): Data {
  if (key === undefined) return value;
  if (isList(data) && typeof key === "number") return data.with(key, replaced(data[key], rest, value));
  if (isMap(data) && typeof key === "string")
    return new Map(data).set(key, replaced(data.get(key), rest, value));
  throw new RangeError(`There is no "${key}" to replace.`);
}

/** A source in which the value at `path` is replaced by another source, such as a sheet. */
export const graft = (source: Source, path: Path, branch: Source): Source => ({
  data: replaced(source.data, path, branch.data),
  locate: (wanted) =>
    wanted.length > path.length && startsWith(wanted, path)
      ? branch.locate(wanted.slice(path.length))
      : source.locate(wanted),
  files: [...new Set([...source.files, ...branch.files])],
  problems: [...(source.problems ?? []), ...(branch.problems ?? [])],
  warnings: [...(source.warnings ?? []), ...(branch.warnings ?? [])],
});

export const TOO_DEEP = `lists and maps are nested too deeply. The limit on nesting is ${LIMITS.nesting} levels.`;
export const TOO_MANY_VALUES = `there are too many values. The limit is ${LIMITS.values} values in an experiment`;

/** Plain objects, lists and `Map`s as a source. A key whose value is `undefined` is taken as left out. */
export function sourceOf(input: unknown, mostValues: number = LIMITS.values): Source {
  let values = 0;
  function convert(value: unknown, depth: number): Data {
    if (depth > LIMITS.nesting) throw new InputError(TOO_DEEP);
    if (++values > mostValues) throw new InputError(`${TOO_MANY_VALUES}.`);
    if (value === null || value === undefined) return null;
    if (typeof value === "number" || typeof value === "boolean") return value;
    if (typeof value !== "object") return String(value);
    if (Array.isArray(value)) return Array.from(value, (item) => convert(item, depth + 1));
    const map = new Map<string, Data>();
    for (const [key, item] of value instanceof Map ? value : Object.entries(value)) {
      if (item !== undefined) map.set(String(key), convert(item, depth + 1));
    }
    return map;
  }
  return { data: convert(input, 0), locate: () => ({}), files: [] };
}
