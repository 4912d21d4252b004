import { type Data, describeData, isMap, type Json, type JsonObject } from "../../fields/data.js";
import { type Field, type Fields, fieldNamed, type Path, type Profile } from "../../fields/field.js";
import { isSection } from "../../fields/section.js";
import { isBlank, nearest } from "../../fields/spelling.js";
import type { Located } from "./entries.js";
import type { ProblemLog } from "./problem-log.js";
import { UNREAD } from "./source.js";

/** Stands in `ParsedFields.unread` for every field, when it cannot be told which one the user meant. */
export const ANY_FIELD = "*";

/** The fields that a map sets, under their proper names. */
export class ParsedFields<F extends Fields = Fields> {
  constructor(
    readonly fields: F,
    readonly path: Path,
    readonly values = new Map<string, Located<unknown>>(),
    /** Fields that the user tried to set, with a problem that has been reported. */
    readonly unread = new Set<string>(),
  ) {}

  at<K extends keyof F & string>(name: K): Located<Exclude<F[K]["default"], undefined>> | undefined {
    const located = this.values.get(name);
    return located?.value === undefined ? undefined : (located as Located<never>);
  }

  /** One of our sections, unless the game has a field of its own by that name. */
  sectionAt(name: string): Located | undefined {
    const declared = this.fields[name];
    return declared && isSection(declared) ? (this.values.get(name) as Located | undefined) : undefined;
  }

  get<K extends keyof F & string>(name: K): F[K]["default"] {
    return this.values.has(name) ? this.values.get(name)?.value : this.fields[name]?.default;
  }

  pathTo(name: string): Path {
    return this.values.get(name)?.path ?? [...this.path, name];
  }

  doubts(name: string): boolean {
    return this.unread.has(name) || this.unread.has(ANY_FIELD);
  }

  /** The values of some of its fields, with their defaults. */
  profile(fields: Fields): Profile {
    const profile: Record<string, unknown> = {};
    for (const name of Object.keys(fields)) profile[name] = this.get(name);
    return profile;
  }

  /** These fields, with those of `base` for whatever is not set. */
  over(base: ParsedFields<F>): ParsedFields<F> {
    const inherited = [...base.values].filter(([name]) => !this.unread.has(name));
    const unread = new Set([...base.unread, ...this.unread]);
    return new ParsedFields(this.fields, this.path, new Map([...inherited, ...this.values]), unread);
  }
}

/** One value of a field. A blank one stands for the default. */
export const readValue = (declared: Field<unknown>, data: Data): unknown =>
  isBlank(data) && !isSection(declared) ? declared.default : declared.kind.read(data);

export const writeValue = ({ kind }: Field<unknown>, value: unknown): Json =>
  value === undefined || value === null ? null : kind.write(value);

/** The field that an unknown key most likely stands for. */
function likelyField(fields: Fields, key: string): string | undefined {
  const aliases = Object.values(fields).flatMap(({ aliases = [] }) =>
    aliases.filter(({ length }) => length > 2),
  );
  const guess = nearest(key, [...Object.keys(fields), ...aliases]);
  return guess && fieldNamed(fields, guess);
}

/** Fields that exist only because a formula reads them. */
export const READ_BY_FORMULAS = new WeakSet<Fields>();

export function unknownField(fields: Fields, key: string, value?: Data): { guess?: string; message: string } {
  const cause = READ_BY_FORMULAS.has(fields) ? ': no formula under "rules" reads it' : "";
  const start = `unknown field ${describeData(key)}${cause}.`;
  const [, name = "", rest] = /^([^:=]+)[:=](.+)$/.exec(key) ?? [];
  const squeezed = fieldNamed(fields, name);
  if (squeezed)
    return { guess: squeezed, message: `${start} Write "${name}: ${rest}", with a colon and a space.` };
  const guess = likelyField(fields, key);
  if (guess) return { guess, message: `${start} Did you mean "${guess}"?` };
  const names = Object.keys(fields);
  const comma = value === null ? " Between { and }, put a value that holds a comma in quotes." : "";
  return {
    message: `${start} ${names.length > 0 ? `The fields are: ${names.join(", ")}.` : "There are none."}${comma}`,
  };
}

export function parseFields<F extends Fields>(
  log: ProblemLog,
  fields: F,
  { value: data, path }: Located,
  read: (declared: Field<unknown>, data: Data) => unknown = readValue,
): ParsedFields<F> {
  const parsed = new ParsedFields(fields, path);
  if (!isMap(data)) {
    if (data === null) return parsed;
    parsed.unread.add(ANY_FIELD);
    log.refuse(path, `found ${describeData(data)}, expected a map of fields.`);
    return parsed;
  }
  const typed = new Map<string, string>();
  for (const [key, value] of data) {
    const here = [...path, key];
    const name = fieldNamed(fields, key);
    const declared = name && fields[name];
    if (!declared) {
      const { guess, message } = unknownField(fields, key, value);
      parsed.unread.add(guess ?? ANY_FIELD);
      log.refuse(here, message);
    } else if (typed.has(name)) {
      log.refuse(here, `"${key}" and "${typed.get(name)}" are the same field; keep one.`);
    } else if (value === UNREAD && !isSection(declared)) {
      parsed.unread.add(name);
    } else {
      typed.set(name, key);
      const located = log.attempt(here, () => ({ value: read(declared, value), path: here }));
      if (located) parsed.values.set(name, located);
      else parsed.unread.add(name);
    }
  }
  return parsed;
}

/** The named fields that have a value, in their plainest form. */
export function writeFields(parsed: ParsedFields, names: Iterable<string>): JsonObject {
  const written: Record<string, Json> = {};
  for (const name of names) {
    const declared = parsed.fields[name];
    const value = declared ? writeValue(declared, parsed.get(name)) : null;
    if (value !== null) written[name] = value;
  }
  return written;
}
