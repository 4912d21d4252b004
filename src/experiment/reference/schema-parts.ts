import type { Json, JsonObject } from "../../fields/data.js";
import type { Field, Fields } from "../../fields/field.js";
import { isSection } from "../../fields/section.js";
import { writeValue } from "../source/parsed-fields.js";

export const TEXT = { type: "string" };
export const NAME = { $ref: "#/definitions/name" };
export const NAMES = { $ref: "#/definitions/names" };
export const COUNTED = { $ref: "#/definitions/counted" };
const BLANK = { $ref: "#/definitions/blank" };

export const anyOf = (...schemas: Json[]): JsonObject => ({ anyOf: schemas });
export const arrayOf = (items: Json): JsonObject => ({ type: "array", items });
export const oneOrMany = (item: Json): JsonObject => anyOf(item, arrayOf(item));
export const byName = (value: Json): JsonObject => ({ type: "object", additionalProperties: value });

export const SHARED_DEFINITIONS: JsonObject = {
  name: { type: ["string", "number", "boolean"] },
  names: oneOrMany(NAME),
  counted: anyOf({ type: "null" }, oneOrMany(anyOf(NAME, byName({ type: "integer", minimum: 0 })))),
  blank: { type: ["null", "string"], pattern: "^(-{0,3}|[Nn]one|[Nn]/[Aa])$" },
};

/** Matches these words in any letter case and spacing, and in either spelling. JSON Schema has no flag for that. */
function anySpelling(words: readonly string[]): string {
  const patterns = words.map((word) =>
    word
      .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
      .toLowerCase()
      .replace(/[$.*+?^()[\]{}|\\]/g, "\\$&")
      .replace(/[ _-]|[a-z]/g, (letter) =>
        /[a-z]/.test(letter) ? `[${letter.toUpperCase()}${letter}]` : "[ _-]?",
      )
      .replace("[Mm][Oo][Uu][Rr]", "[Mm][Oo][Uu]?[Rr]")
      .replace("[Ff][Ee][Nn][Cc][Ee]", "[Ff][Ee][Nn][CcSs][Ee]"),
  );
  return `^(${[...new Set(patterns)].join("|")})$`;
}

export const wordSchema = (words: readonly string[]): JsonObject =>
  anyOf({ enum: words }, { type: "string", pattern: anySpelling(words) });

export function valueSchema({ kind }: Field<unknown>): Json {
  const words = kind.schema.enum as readonly string[] | undefined;
  return anyOf(words ? wordSchema(words) : kind.schema, ...(kind.isTable ? [TEXT] : []), BLANK);
}

/** A map of these fields and no others. `sections` holds the schema of each field that has none of its own. */
export function mapSchema(fields: Fields, sections: JsonObject = {}, schemaOf = valueSchema): JsonObject {
  const entries = Object.entries(fields);
  const properties = entries.map(([name, field]) => {
    const value = isSection(field) ? null : writeValue(field, field.default);
    const schema = isSection(field) ? sections[name] : schemaOf(field);
    if (schema === undefined) throw new Error(`The field ${name} has no schema.`);
    const description = `${field.about} Expected: ${field.kind.expected}.`;
    return [name, { description, ...(value !== null && { default: value }), allOf: [schema] }];
  });
  const spellings = entries.flatMap(([name, { aliases = [] }]) => [name, ...aliases]);
  return {
    type: ["object", "null"],
    properties: Object.fromEntries(properties),
    patternProperties: spellings.length > 0 ? { [anySpelling(spellings)]: true } : {},
    additionalProperties: false,
  };
}
