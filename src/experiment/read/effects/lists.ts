import { type Data, isList } from "../../../fields/data.js";
import { attempt, type Complaint, type Field, field, type Kind, Refusal } from "../../../fields/field.js";
import { itemsInText } from "../profiles/counted.js";
import type { EffectSection } from "./effects.js";

const kinds = new WeakSet<object>();

/** A list of a file's effects as an ordinary field, which can be swept like any other. */
export function effectListField({ names }: EffectSection): Field<readonly string[]> {
  const kind: Kind<readonly string[]> = {
    expected: "a list of effects",
    example: [],
    schema: {},
    isList: true,
    read(data) {
      const inText = (text: Data) =>
        typeof text === "string" ? itemsInText(text, names).map(({ name }) => name) : [text];
      const complaints: Complaint[] = [];
      const found = (isList(data) ? data : inText(data)).map((item, index) =>
        attempt(complaints, index, () => names.read(item)),
      );
      if (complaints.length > 0) throw new Refusal(complaints);
      return [...new Set(found as string[])];
    },
    write: (value) => value,
  };
  kinds.add(kind);
  return field(kind, "Effects, by name.", { default: [] });
}

export const isEffectList = (declared: Field<unknown> | undefined): boolean =>
  declared !== undefined && kinds.has(declared.kind);
