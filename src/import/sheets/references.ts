import { EXPERIMENT_FIELDS } from "../../experiment/read/fields.js";
import { itemsOf, type Located } from "../../experiment/source/entries.js";
import { type Data, isMap } from "../../fields/data.js";
import { type Fields, fieldNamed, type Kind } from "../../fields/field.js";
import { isBlank } from "../../fields/spelling.js";
import type { System } from "../../systems/system.js";

/** The path of a sheet, where an experiment gives one in place of profiles or of an option's table. */
export interface SheetReference extends Located<string> {
  readonly of:
    | "weapons"
    | "units"
    | "effects"
    | "options"
    | { readonly name: string; readonly kind: Kind<unknown> };
}

function fieldIn(at: Located | undefined, fields: Fields, name: string): Located | undefined {
  if (!isMap(at?.value)) return undefined;
  const entry = [...at.value].find(([key]) => fieldNamed(fields, key) === name);
  return entry && { value: entry[1], path: [...at.path, entry[0]] };
}

/** A key at the top of an experiment, however it was spelt. */
export const topValue = (data: Data, name: keyof typeof EXPERIMENT_FIELDS): Located | undefined =>
  fieldIn({ value: data, path: [] }, EXPERIMENT_FIELDS, name);

const referenceTo = (of: SheetReference["of"], at: Located | undefined): SheetReference[] =>
  typeof at?.value === "string" && !isBlank(at.value) ? [{ of, value: at.value, path: at.path }] : [];

export const referencesIn = (data: Data, section: Extract<SheetReference["of"], string>): SheetReference[] =>
  itemsOf(topValue(data, section)).flatMap((item) => referenceTo(section, item));

/** The sheets that cannot be read until the game is known. */
export const sheetReferences = (data: Data, { options }: System): SheetReference[] => [
  ...(["weapons", "units", "options"] as const).flatMap((section) => referencesIn(data, section)),
  ...Object.entries(options)
    .filter(([, { kind }]) => kind.isTable)
    .flatMap(([name, { kind }]) =>
      referenceTo({ name, kind }, fieldIn(topValue(data, "rules"), options, name)),
    ),
];
