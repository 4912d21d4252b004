import { fieldsOf } from "../../experiment/read/fields.js";
import { type Data, isMap } from "../../fields/data.js";
import { attempt, type Complaint, mismatch, Refusal } from "../../fields/field.js";
import { textOf } from "../../fields/kinds.js";
import { canonical, didYouMean, isBlank } from "../../fields/spelling.js";
import type { System } from "../../systems/system.js";
import { type ColumnMap, fieldFor, type Section, type Vocabulary } from "./header.js";

export const SECTIONS: readonly Section[] = ["weapons", "units"];

export const vocabularyOf = (
  system: System,
  section: Section,
  columns: ColumnMap = new Map(),
): Vocabulary => ({
  section,
  system,
  fields: fieldsOf(system)[section === "units" ? "unit" : "weapon"],
  columns,
});

function readField(system: System, sections: readonly Section[], header: string, data: Data): string | null {
  if (isBlank(data) || canonical(String(data)) === "ignore") return null;
  const word = textOf(data, "a field");
  const vocabularies = sections.map((section) => vocabularyOf(system, section));
  const isField = (typed: string) => vocabularies.some((vocabulary) => fieldFor(typed, vocabulary));
  if (isField(word)) return word;
  const fields = [
    ...new Set(["name", ...vocabularies.flatMap((vocabulary) => Object.keys(vocabulary.fields))]),
  ];
  const advice = isField(header)
    ? ` The header comes first: write ${JSON.stringify(word)}: ${header}.`
    : didYouMean(word, fields) || ` The fields are: ${fields.join(", ")}.`;
  throw mismatch(data, 'a field, or "ignore"', advice);
}

/**
 * Reads `columns`: a map from header to field, for all sheets, or under `weapons` or `units` for those alone.
 * What is wrong is added to `complaints`.
 */
export function readColumns(system: System, data: Data, complaints: Complaint[]): Record<Section, ColumnMap> {
  const maps = { weapons: new Map<string, string | null>(), units: new Map<string, string | null>() };
  const read = (
    entries: ReadonlyMap<string, Data>,
    sections: readonly Section[],
    found: Complaint[],
  ): void => {
    // A section's own entries come last, and so override the common ones.
    for (const [header, value] of [...entries].sort(([, a], [, b]) => Number(isMap(a)) - Number(isMap(b)))) {
      attempt(found, header, () => {
        const section = sections.length > 1 && SECTIONS.find((name) => name === canonical(header));
        if (section && isMap(value)) {
          const inner: Complaint[] = [];
          read(value, [section], inner);
          if (inner.length > 0) throw new Refusal(inner);
          return;
        }
        const field = readField(system, sections, header, value);
        for (const each of sections) maps[each].set(canonical(header), field);
      });
    }
  };
  if (isMap(data)) read(data, SECTIONS, complaints);
  else if (data !== null)
    complaints.push(...mismatch(data, "a map from each header to its field").complaints);
  return maps;
}
