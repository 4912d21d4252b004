import { dataFromJson, type Json, type JsonObject } from "../../systems/fields/data.js";
import type { Fields } from "../../systems/fields/field.js";
import { plainest } from "../salvage.js";
import { countedIn } from "./draft.js";

/** A checked profile with each of its game's values in the plainest form: `3` for `3+`. */
export function spelt(fields: Fields, profile: JsonObject): JsonObject {
  const entries = Object.entries(profile).map(([name, value]) => {
    if (name === "modes" && typeof value === "object") {
      return [
        name,
        Object.fromEntries(
          Object.entries(value ?? {}).map(([mode, own]) => [mode, spelt(fields, own as JsonObject)]),
        ),
      ];
    }
    const kind = Object.hasOwn(fields, name) ? fields[name]?.kind : undefined;
    return [name, kind ? plainest(kind, dataFromJson(value)) : value];
  });
  const isNote = ([name]: readonly unknown[]) => Number(name === "unmodelled");
  return Object.fromEntries(entries.sort((a, b) => isNote(a) - isNote(b)));
}

/** A unit with its size, its price and its copies of each weapon stated in full. */
export function sized(unit: JsonObject): JsonObject {
  if (unit.includes !== undefined || unit.like !== undefined) return unit;
  const { models: count = 1, pointsPerModel, points: whole, ...rest } = unit;
  const models = Number(count);
  const points =
    pointsPerModel === undefined ? whole : Number((Number(pointsPerModel) * models).toPrecision(15));
  const copies = new Map<string, Json>();
  for (const [name, each = models] of countedIn(rest.weapons))
    copies.set(name, Number(copies.get(name) ?? 0) + each);
  return {
    models,
    ...(points === undefined ? {} : { points }),
    ...rest,
    ...(copies.size > 0 ? { weapons: Object.fromEntries(copies) } : {}),
  };
}
