import type { Data, Json } from "../fields/data.js";
import { type Fields, type Kind, Refusal } from "../fields/field.js";
import { listOf, text } from "../fields/kinds.js";
import { isBlank, tidy } from "../fields/spelling.js";

export interface Fault {
  readonly field: string;
  /** What was found and what was expected, with the likely fix. */
  readonly message: string;
  /** Left out, the field would take its default, and pass for a real value. */
  readonly isFatal: boolean;
}

export interface Salvaged {
  readonly profile: Record<string, Json>;
  /** Abilities that have no rule, and values that could not be read. */
  readonly unmodelled: string[];
  readonly faults: Fault[];
}

/** The value in its plainest form, or why it cannot be read. */
export function plainest(kind: Kind<unknown>, data: Data): Json | Refusal {
  try {
    return kind.write(kind.read(data));
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export const itemsIn = (data: Data): readonly string[] => listOf(text).read(data).map(tidy);

/** Keeps the abilities that the game has, and lists the rest. */
function sortAbilities(kind: Kind<unknown>, data: Data, unmodelled: string[]): string[] {
  return itemsIn(data).filter((item) => {
    const refusal = plainest(kind, [item]);
    if (!(refusal instanceof Refusal)) return true;
    const guess = /Did you mean ("[^"]*")/.exec(refusal.message)?.[1];
    unmodelled.push(guess ? `${item} (did you mean ${guess}?)` : item);
    return false;
  });
}

/** Reads as much of a profile as can be read. `values` is by the names of `fields`. */
export function salvage(fields: Fields, values: Iterable<readonly [string, Data]>): Salvaged {
  const salvaged: Salvaged = { profile: {}, unmodelled: [], faults: [] };
  for (const [field, data] of values) {
    const declared = fields[field];
    if (!declared || isBlank(data)) continue;
    const { kind } = declared;
    const value = plainest(kind, kind.abilities ? sortAbilities(kind, data, salvaged.unmodelled) : data);
    if (value instanceof Refusal) {
      salvaged.faults.push({ field, message: value.message, isFatal: declared.default !== undefined });
      salvaged.unmodelled.push(`${field}: ${tidy(String(data))}`);
    } else if (!Array.isArray(value) || value.length > 0) salvaged.profile[field] = value;
  }
  return salvaged;
}

/** The profile with these under `unmodelled`, after any that it has. */
export function withUnmodelled<P extends Readonly<Record<string, Json>>>(
  profile: P,
  more: readonly string[],
): P {
  const all = [...new Set([...(Array.isArray(profile.unmodelled) ? profile.unmodelled : []), ...more])];
  return all.length === 0 ? profile : { ...profile, unmodelled: all };
}
