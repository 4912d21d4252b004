import type { Data, Json } from "../../../fields/data.js";
import { type Fields, field, Refusal } from "../../../fields/field.js";
import { points } from "../../../fields/kinds.js";
import { isBlank } from "../../../fields/spelling.js";
import { normalisedValue } from "../../read-values.js";

/** A value as the game writes it, or nothing if it is blank or the game's field cannot hold it. */
export function fieldValue(fields: Fields, name: string, data: Data | undefined): Json | undefined {
  const kind = fields[name]?.kind;
  if (!kind || data === undefined || isBlank(data)) return undefined;
  const value = normalisedValue(kind, data);
  return value instanceof Refusal ? undefined : value;
}

const PRICED = { points: field(points, "A price.") };

export const isPrice = (price: number): boolean => fieldValue(PRICED, "points", price) !== undefined;

export const distinct = <T>(items: readonly T[]): T[] => [...new Set(items)];

/** Items in groups of one key, in the order first met. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** `unmodelled` is left out of a profile that has nothing to list. */
export const unmodelledField = (notes: readonly string[]): { unmodelled?: string[] } =>
  notes.length > 0 ? { unmodelled: distinct(notes) } : {};
