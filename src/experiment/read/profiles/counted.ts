import { LIMITS } from "../../../common/limits.js";
import { type Data, isList, isMap, type Json } from "../../../fields/data.js";
import { wholeNumber } from "../../../fields/kinds.js";
import type { Names } from "../../../fields/names.js";
import { isBlank, tidy } from "../../../fields/spelling.js";
import type { Counted } from "../../model/definitions.js";
import { itemsOf, type Located } from "../../source/entries.js";
import type { ProblemLog } from "../../source/problem-log.js";
import type { NameLookup } from "./section.js";

type Typed = { readonly name: Data; readonly count?: Data };

const copies = wholeNumber({ max: LIMITS.weaponCopies });
const MOST_COMMAS_IN_NAME = 8;
const COUNTED = [
  /^(?<count>\d+) ?[x×*] (?<name>.+)$/i,
  /^(?<name>.+?)(?: [x×*] ?|×)(?<count>\d+)$/i,
  /^(?<count>\d+) (?<name>.+)$/,
  /^(?<count>\d+) ?[x×*](?<name>.+)$/i,
  /^(?<name>.+?) ?\([x×]?(?<count>\d+)\)$/i,
];

/** Each way to read `9x Rifle`. The text as a whole comes first, since a name may itself begin like a count. */
function readingsOf(text: string): Typed[] {
  const tidied = tidy(text);
  const counted = COUNTED.flatMap((pattern) => {
    const { name, count } = pattern.exec(tidied)?.groups ?? {};
    return name === undefined ? [] : [{ name, count }];
  });
  return [{ name: text }, { name: text.trim() }, ...counted];
}

const knownReading = (text: string, names: Names): Typed | undefined =>
  readingsOf(text).find(({ name }) => names.fits(String(name)).length > 0);

function readItem(text: string, names: Names): Typed[] {
  const known = knownReading(text, names);
  if (known) return [known];
  return isBlank(text) ? [] : [readingsOf(text)[2] ?? { name: text.trim() }];
}

/** Cuts text at its commas, except at those that belong to a known name. */
export function itemsInText(text: string, names: Names): Typed[] {
  const pieces = text.split(/([,;\n])/);
  const items: Typed[] = [];
  for (let start = 0; start < pieces.length; ) {
    let end = Math.min(pieces.length, start + 2 * MOST_COMMAS_IN_NAME + 1);
    while (end > start + 1 && !knownReading(pieces.slice(start, end).join(""), names)) end -= 2;
    items.push(...readItem(pieces.slice(start, end).join(""), names));
    start = end + 1;
  }
  return items.some(({ count }) => count !== undefined)
    ? items.map((item) => ({ count: 1, ...item }))
    : items;
}

/** Reads `{ Rifle: 9 }`, `[Rifle, 2x Grenade]` or `9x Rifle, Fusion gun`. What cannot be read is left out. */
export function readCounted(log: ProblemLog, at: Located, lookup: NameLookup) {
  const items: Counted[] = [];
  let complete = true;
  for (const { value, path } of itemsOf(at)) {
    let typed: Typed[] = [{ name: value }];
    if (isMap(value)) typed = [...value].map(([name, count]) => ({ name, count }));
    else if (typeof value === "string")
      typed = (isList(at.value) ? readItem : itemsInText)(value, lookup.names);
    for (const item of typed) {
      const here = isMap(value) ? [...path, String(item.name)] : path;
      const name = lookup.find({ value: item.name, path: here });
      const counted = log.attempt(here, () =>
        item.count === undefined ? {} : { count: copies.read(item.count) },
      );
      if (name === undefined || !counted) complete = false;
      else items.push({ name, ...counted });
    }
  }
  return { items, complete };
}

/** Reads a list of names with no counts, each once. What cannot be read is left out. */
export function readNames(log: ProblemLog, at: Located | undefined, lookup: NameLookup): string[] {
  if (!at) return [];
  const { items } = readCounted(log, at, lookup);
  if (items.some(({ count = 1 }) => count !== 1))
    log.refuse(at.path, "each counts once here, so give names with no counts.");
  return [...new Set(items.map(({ name }) => name))];
}

export const writeCounted = (items: readonly Counted[]): Json =>
  items.map(({ name, count }) => (count === undefined ? name : Object.fromEntries([[name, count]])));
