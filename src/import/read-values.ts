import type { Data, Json } from "../fields/data.js";
import { type Fields, type Kind, Refusal } from "../fields/field.js";
import { listOf, text } from "../fields/kinds.js";
import { isBlank, tidy } from "../fields/spelling.js";

export interface UnreadableValue {
  readonly field: string;
  /** What was found and what was expected, with the likely fix. */
  readonly message: string;
  /** The field has a default, which would be used in silence, so the profile must be skipped. */
  readonly isFatal: boolean;
}

export interface PartialProfile {
  readonly profile: Record<string, Json>;
  /** Abilities that have no rule, and values that could not be read. */
  readonly unmodelled: string[];
  readonly unreadable: UnreadableValue[];
}

/** The value in its normal form, such as `3` for `3+`; or why it cannot be read. */
export function normalisedValue(kind: Kind<unknown>, data: Data): Json | Refusal {
  try {
    return kind.write(kind.read(data));
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

const itemsIn = (data: Data): readonly string[] => listOf(text).read(data).map(tidy);

/** The abilities that the game has. The rest are added to `unmodelled`. */
function knownAbilities(kind: Kind<unknown>, data: Data, unmodelled: string[]): string[] {
  return itemsIn(data).filter((item) => {
    const refusal = normalisedValue(kind, [item]);
    if (!(refusal instanceof Refusal)) return true;
    const guess = /Did you mean ("[^"]*")/.exec(refusal.message)?.[1];
    unmodelled.push(guess ? `${item} (did you mean ${guess}?)` : item);
    return false;
  });
}

/**
 * Reads each value that can be read, and lists the others. `values` pairs a field's name with what was typed.
 */
export function readValues(fields: Fields, values: Iterable<readonly [string, Data]>): PartialProfile {
  const partial: PartialProfile = { profile: {}, unmodelled: [], unreadable: [] };
  for (const [field, data] of values) {
    const declared = fields[field];
    if (!declared || isBlank(data)) continue;
    const { kind } = declared;
    const value = normalisedValue(
      kind,
      kind.abilities ? knownAbilities(kind, data, partial.unmodelled) : data,
    );
    if (value instanceof Refusal) {
      partial.unreadable.push({ field, message: value.message, isFatal: declared.default !== undefined });
      partial.unmodelled.push(`${field}: ${tidy(String(data))}`);
    } else if (!Array.isArray(value) || value.length > 0) partial.profile[field] = value;
  }
  return partial;
}

/** The profile with these under `unmodelled`, after any that it has. */
export function withUnmodelled<P extends Readonly<Record<string, Json>>>(
  profile: P,
  more: readonly string[],
): P {
  const all = [...new Set([...(Array.isArray(profile.unmodelled) ? profile.unmodelled : []), ...more])];
  return all.length === 0 ? profile : { ...profile, unmodelled: all };
}
