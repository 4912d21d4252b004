import type { Data } from "./data.js";
import { type Field, field, type Kind } from "./field.js";

const unreadKinds = new WeakSet<object>();

/** A field whose value is kept as it was typed, since reading it takes more than the value itself. */
export function section(
  expected: string,
  about: string,
  aliases?: readonly string[],
): Field<Data | undefined> {
  const kind: Kind<NonNullable<Data>> = {
    expected,
    example: [],
    schema: {},
    isList: true,
    read: (data) => data as NonNullable<Data>,
    write: () => null,
  };
  unreadKinds.add(kind);
  return field(kind, about, { aliases });
}

export const isSection = ({ kind }: Field<unknown>): boolean => unreadKinds.has(kind);
