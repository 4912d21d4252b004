import { LIMITS } from "../../../common/limits.js";
import { directionOf, type FieldChange } from "../../../fields/change.js";
import { type Data, describeData, isMap, type Json } from "../../../fields/data.js";
import { type Field, type Fields, fieldNamed, Refusal } from "../../../fields/field.js";
import { decimal, wholeNumber } from "../../../fields/kinds.js";
import { hasSize, isNumeric } from "../../../fields/numbers.js";
import { section } from "../../../fields/section.js";
import type { Located } from "../../source/entries.js";
import { type ParsedFields, readValue, unknownField, writeValue } from "../../source/parsed-fields.js";
import type { ProblemLog } from "../../source/problem-log.js";

/** The keys under which an effect or an option lists its changes. */
export const CHANGE_FIELDS = {
  set: section("a map from fields to values", "Replaces each value."),
  improve: section(
    "a map from fields to values",
    "Replaces each value if the new one is better, or there was none.",
  ),
  add: section("a map from fields to values", "Adds to a number or to dice, or adds items to a list."),
};

type Operation = keyof typeof CHANGE_FIELDS;
const OPERATIONS = Object.keys(CHANGE_FIELDS) as Operation[];

/** One line under `set`, `improve` or `add`. */
export interface TypedChange extends Located {
  readonly operation: Operation;
  readonly key: string;
}

const AMOUNTS = { min: -100 * LIMITS.characteristic, max: 100 * LIMITS.characteristic };

/** Every line of the three maps. `weapon: { ap: -1 }` is another way to write `weapon.ap: -1`. */
export function typedChanges(
  log: ProblemLog,
  parsed: ParsedFields<typeof CHANGE_FIELDS>,
  isPrefix: (key: string) => boolean = () => false,
): TypedChange[] {
  return OPERATIONS.flatMap((operation) => {
    const at = parsed.at(operation);
    if (!at || at.value === null) return [];
    if (!isMap(at.value))
      return (
        log.refuse(at.path, `found ${describeData(at.value)}, expected a map from fields to values.`) ?? []
      );
    return [...at.value].flatMap(([key, value]): TypedChange[] =>
      isPrefix(key) && isMap(value)
        ? [...value].map(([inner, each]) => ({
            operation,
            key: `${key}.${inner}`,
            value: each,
            path: [...at.path, key, inner],
          }))
        : [{ operation, key, value, path: [...at.path, key] }],
    );
  });
}

function amountFor({ kind }: Field<unknown>, name: string, data: Data): Json {
  if (kind.join) return kind.write(kind.read(data));
  if (!isNumeric(kind))
    throw new Refusal(`"${name}" is no number or list, so nothing can be added to it. Use "set".`);
  return ([kind.schema.type].flat().includes("number") ? decimal : wholeNumber)(AMOUNTS).read(data);
}

/** One change to one of `fields`. Throws a `Refusal` if the field is unknown, or cannot be changed in that way. */
export function readChange(
  fields: Fields,
  { operation, key, value: data }: Omit<TypedChange, "path">,
): FieldChange {
  const field = fieldNamed(fields, key);
  if (field === undefined) throw new Refusal(unknownField(fields, key).message);
  const declared = fields[field] as Field<unknown>;
  if (operation === "add") return { field, operation, value: amountFor(declared, field, data) };
  if (operation === "set")
    return { field, operation, value: writeValue(declared, readValue(declared, data)) };
  if (declared.kind.join) throw new Refusal(`"${field}" is a list. Use "add" to put more in it.`);
  if (!directionOf(declared) || !hasSize(declared.kind)) {
    throw new Refusal(
      `the game does not say which of two values of "${field}" is better. Use "set", with "when" if need be.`,
    );
  }
  return { field, operation, value: declared.kind.write(declared.kind.read(data)) };
}

/** Changes as the maps that a file holds. `keyOf` gives each one's key. */
export function writeChanges<C extends FieldChange>(changes: readonly C[], keyOf: (change: C) => string) {
  const maps = OPERATIONS.map((operation) => {
    const own = changes.filter((change) => change.operation === operation);
    return [operation, own.map((change) => [keyOf(change), change.value] as const)] as const;
  });
  return Object.fromEntries(
    maps.flatMap(([key, lines]) => (lines.length > 0 ? [[key, Object.fromEntries(lines)]] : [])),
  );
}

export const CHANGED_TWICE = "this field is given twice here; keep one.";

export const isRepeat = (earlier: readonly FieldChange[], { field, operation }: FieldChange): boolean =>
  earlier.some((other) => other.field === field && other.operation === operation);
