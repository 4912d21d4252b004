import { type Data, dataFromJson, describeData, isMap, type Json, type JsonObject } from "./data.js";
import { canonical, didYouMean, isBlank } from "./spelling.js";

/** The way from a value to something inside it: keys as the user typed them, and list positions. */
export type Path = readonly (string | number)[];

export interface Complaint {
  readonly message: string;
  readonly path?: Path;
}

/** Why a value cannot be read. The experiment's reader adds the file and line. */
export class Refusal extends Error {
  readonly complaints: readonly Complaint[];

  constructor(complaints: string | readonly Complaint[]) {
    const list = typeof complaints === "string" ? [{ message: complaints }] : complaints;
    super(list.map(({ message }) => message).join("\n"));
    this.complaints = list;
  }
}

export const mismatch = (data: Data, expected: string, advice = ""): Refusal =>
  new Refusal(`found ${describeData(data)}, expected ${expected}.${advice}`);

/** Calls `read`, and on a refusal adds its complaints to the list, under `key`, and gives `undefined`. */
export function attempt<T>(complaints: Complaint[], key: string | number, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const { message, path = [] } of error.complaints) complaints.push({ message, path: [key, ...path] });
    return undefined;
  }
}

/** One row of the reference table of a list of abilities. */
export interface AbilityNote {
  readonly name: string;
  readonly about: string;
}

/** A kind of value: how it is read from what a user typed, and written back. */
export interface Kind<T> {
  /** Completes "expected …". */
  readonly expected: string;
  /** A value that reads well. It also stands in for a missing one, while a check looks for more. */
  readonly example: Json;
  readonly schema: JsonObject;
  /** Throws a `Refusal` for what it cannot read. */
  read(data: Data): T;
  /** The plainest form that reads back as the same value. */
  write(value: T): Json;
  /** One value of this kind may be a list, so a list is no sweep. */
  readonly isList?: boolean;
  /** The value is a list of rows, and the user may give the path of a CSV file in its place. */
  readonly isTable?: boolean;
  readonly abilities?: readonly AbilityNote[];
  // The rest serve effects. They do not name `T`, so that a kind can still be spread into one of another type.
  /** For a value that is not written as a number or dice: the number that it counts as, if any. */
  size?(value: never): number | undefined;
  /** Other numbers in a weapon's value, by the names under which a cost formula reads them. */
  readonly numbers?: Readonly<Record<string, (value: never) => number | undefined>>;
  /** For a value with a `size`: the sum with a number, or `undefined` if that is not allowed. */
  add?(value: never, amount: number): unknown;
  /** For a list: the items of both. */
  join?(value: never, more: never): unknown;
  /** The keywords or abilities that a value holds, in each form that `has` takes. */
  words?(value: never): readonly string[];
  /** Where only some words are possible: the form in `words` of what a user typed, if it is one of them. */
  wordFor?(typed: string): string | undefined;
}

export interface FieldNotes {
  /** Other names for it, such as the short one on the game's cards. */
  readonly aliases?: readonly string[];
  /** Marks a characteristic whose step up or down can be priced, and says which way is up. `measured` leaves that to the prices. */
  readonly better?: "higher" | "lower" | "measured";
  /**
   * Which way is better for the profile's owner, or in a situation for the attacker. `higher` is later in a
   * choice's list, and true for a flag. `better` implies it.
   */
  readonly improves?: "higher" | "lower";
  /** A roll must reach it, so it is printed as `3+`. A field whose kind is `targetNumber` need not say so. */
  readonly isTargetNumber?: boolean;
  /** The value that the game uses, where another field, or a weapon's bearer, bears on it. Changes start from this. */
  inUse?(profile: never, bearer: never): unknown;
}

export interface Field<T> extends FieldNotes {
  readonly kind: Kind<NonNullable<T>>;
  readonly about: string;
  readonly default: T;
}

export type Fields = Readonly<Record<string, Field<unknown>>>;
export type Profile<F extends Fields = Fields> = { readonly [K in keyof F]: F[K]["default"] };

/**
 * Declares a field. Without a default its value may be `undefined`; a rule that cannot do without it asks
 * for it with `need`. The default is written as a user would write it.
 */
export function field<T>(kind: Kind<T>, about: string, notes: FieldNotes & { default: Json }): Field<T>;
export function field<T>(kind: Kind<T>, about: string, notes?: FieldNotes): Field<T | undefined>;
export function field(kind: Kind<object>, about: string, notes: FieldNotes & { default?: Json } = {}) {
  const value = notes.default === undefined ? undefined : kind.read(dataFromJson(notes.default));
  return { ...notes, kind, about, default: value } as Field<unknown>;
}

const indexes = new WeakMap<Fields, Map<string, string>>();

/** The field that a user's key stands for. */
export function fieldNamed(fields: Fields, typed: string): string | undefined {
  let index = indexes.get(fields);
  if (!index) {
    const entries = Object.entries(fields);
    const aliases = entries.flatMap(([name, { aliases = [] }]) =>
      aliases.map((alias) => [alias, name] as const),
    );
    const names = entries.map(([name]) => [name, name] as const);
    index = new Map([...aliases, ...names].map(([spelling, name]) => [canonical(spelling), name]));
    // Most keys are typed as they are declared, and need not be made canonical each time.
    for (const [name] of names) index.set(name, index.get(canonical(name)) as string);
    indexes.set(fields, index);
  }
  return index.get(typed) ?? index.get(canonical(typed));
}

/** Reads a map of fields, with defaults for those left out or blank. It refuses with every complaint at once. */
export function readProfile<F extends Fields>(fields: F, data: Data): Profile<F> {
  if (data !== null && !isMap(data)) throw mismatch(data, "a map of fields");
  const profile: Record<string, unknown> = {};
  for (const [name, { default: value }] of Object.entries(fields)) profile[name] = value;
  const complaints: Complaint[] = [];
  const given = new Map<string, string>();
  for (const [key, value] of data ?? []) {
    attempt(complaints, key, () => {
      const name = fieldNamed(fields, key);
      const known = Object.keys(fields);
      if (name === undefined) {
        throw new Refusal(
          `unknown field "${key}".${didYouMean(key, known) || ` The fields are: ${known.join(", ")}.`}`,
        );
      }
      if (given.has(name))
        throw new Refusal(`"${key}" and "${given.get(name)}" are the same field; keep one.`);
      given.set(name, key);
      if (!isBlank(value)) profile[name] = fields[name]?.kind.read(value);
    });
  }
  if (complaints.length > 0) throw new Refusal(complaints);
  return profile as Profile<F>;
}

export function writeProfile<F extends Fields>(fields: F, profile: Profile<F>): JsonObject {
  const written: Record<string, Json> = {};
  for (const [name, { kind }] of Object.entries(fields)) {
    const value = profile[name];
    if (value !== undefined && value !== null) written[name] = kind.write(value);
  }
  return written;
}
