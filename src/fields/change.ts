import { formatDiceExpression, parseDiceExpression } from "../dice/expression.js";
import { dataFromJson, type Json } from "./data.js";
import { type Field, type Fields, type Kind, type Profile, Refusal } from "./field.js";

/**
 * A change to one field, as plain data. The value is written as a user would write it.
 *
 * @example
 * const armour: FieldChange = { field: "save", operation: "set", value: "3+" };
 * const sharper: FieldChange = { field: "ap", operation: "add", value: -1 };
 */
export interface FieldChange {
  readonly field: string;
  readonly operation: (typeof OPERATIONS)[number];
  readonly value: Json;
}

/** In the order in which they are made. */
const OPERATIONS = ["set", "add", "remove"] as const;

type AnyKind = Kind<NonNullable<unknown>>;

const isAbsent = (value: unknown): value is null | undefined => value === undefined || value === null;

function tryRead(kind: AnyKind, written: Json): NonNullable<unknown> | undefined {
  try {
    return kind.read(dataFromJson(written));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** A number, or the constant of some dice, moved by `amount`; `undefined` if the field does not allow the sum. */
function exactSum(kind: AnyKind, value: NonNullable<unknown>, amount: number): unknown {
  const written = kind.write(value);
  if (typeof written === "number") {
    const sum = tryRead(kind, written + amount);
    // A kind may read a number as another: an AP of 1 as -1, or a save of 0 as none.
    return !isAbsent(sum) && kind.write(sum) === written + amount ? sum : undefined;
  }
  const dice = typeof written === "string" ? parseDiceExpression(written.replace(/\+$/, "")) : undefined;
  return dice && tryRead(kind, formatDiceExpression({ ...dice, constant: dice.constant + amount }));
}

/** The sum, or the nearest to it that the field allows. What is no number, as a range of `melee`, stays as it is. */
function boundedSum(kind: AnyKind, value: NonNullable<unknown>, amount: number): unknown {
  const whole = exactSum(kind, value, amount);
  if (!isAbsent(whole)) return whole;
  let [allowed, refused, best]: [number, number, unknown] = [0, Math.ceil(Math.abs(amount)), value];
  while (refused - allowed > 1) {
    const middle = Math.floor((allowed + refused) / 2);
    const sum = exactSum(kind, value, Math.sign(amount) * middle);
    if (isAbsent(sum)) refused = middle;
    else [allowed, best] = [middle, sum];
  }
  return best;
}

const itemsIn = (kind: AnyKind, value: unknown): readonly Json[] =>
  isAbsent(value) ? [] : [kind.write(value)].flat();

function changedValue(
  { kind, default: blank }: Field<unknown>,
  before: unknown,
  changes: readonly FieldChange[],
) {
  const [sets, adds, removals] = OPERATIONS.map((operation) =>
    changes.filter((change) => change.operation === operation).map(({ value }) => value),
  ) as [Json[], Json[], Json[]];
  const read = (written: Json): unknown => (written === null ? blank : kind.read(dataFromJson(written)));
  let value = sets.length > 0 ? read(sets.at(-1) as Json) : before;
  // The amounts are summed first, so that a limit does not make their order matter.
  if (adds.length > 0 && !isAbsent(value))
    value = boundedSum(
      kind,
      value,
      adds.reduce<number>((total, amount) => total + Number(amount), 0),
    );
  if (removals.length > 0)
    value = read(itemsIn(kind, value).filter((item) => !removals.flat().includes(item)));
  return value;
}

/** A profile after some changes: every `set` first, then every `add`, then every `remove`. */
export function changeProfile<P extends Profile>(
  fields: Fields,
  profile: P,
  changes: readonly FieldChange[],
): P {
  if (changes.length === 0) return profile;
  const changed: Record<string, unknown> = { ...profile };
  for (const name of new Set(changes.map(({ field }) => field))) {
    const own = changes.filter(({ field }) => field === name);
    changed[name] = changedValue(fields[name] as Field<unknown>, profile[name], own);
  }
  return changed as P;
}
