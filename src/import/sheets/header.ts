import { InputError, type Problem } from "../../common/errors.js";
import { type Field, fieldNamed } from "../../fields/field.js";
import { isSection } from "../../fields/section.js";
import { canonical, isBlank, nearest } from "../../fields/spelling.js";
import type { System } from "../../systems/system.js";
import type { ColumnUses } from "./column-uses.js";
import { type Cell, columnLetters, type Grid, knownHeadersIn, likeliestHeader, textIn } from "./grid.js";
import { type SheetFields, sheetFields } from "./later-fields.js";

export type Section = "weapons" | "units";

/** The user's own headers, in canonical form, each with its field; `null` to pass the column over. */
export type ColumnMap = ReadonlyMap<string, string | null>;

/** What the headers of one kind of sheet may mean. */
export interface SheetSchema extends SheetFields {
  readonly section: Section;
  readonly system: System;
  readonly columns: ColumnMap;
  readonly useOf: ColumnUses;
}

export interface Column {
  readonly index: number;
  readonly header: string;
  /** As messages show it: `C (Range)`. */
  readonly label: string;
  /** A field, `name` or `mode`; `null` if the user passes it over; `undefined` if it means nothing. */
  readonly field: string | null | undefined;
  /** It holds a later field, which the experiment did not ask for. */
  readonly isOptional?: boolean;
}

export interface Header {
  /** From 0. */
  readonly index: number;
  readonly columns: readonly Column[];
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
}

/**
 * What the column of names may be headed. If a sheet has several of these, the earliest in the list is used.
 */
const NAME_HEADERS: Readonly<Record<Section, readonly string[]>> = {
  weapons: ["name", "weaponname", "weapon", "weapons", "wargear", "profile", "profilename"],
  units: [
    "name",
    "unitname",
    "modelname",
    "model",
    "unit",
    "units",
    "datasheet",
    "fighter",
    "character",
    "troop",
    "trooper",
    "squad",
    "target",
    "profile",
    "profilename",
  ],
};

const LONGEST_HEADER = 200;
const UNIT_NOTES = { inches: /\((in\.?|inch|inches|")\)$|"$/, centimetres: /\(cm\)$/ };
/** The fields that may be spread over several columns. */
export const LIST_FIELDS: readonly string[] = ["weapons", "abilities", "keywords", "unmodelled"];
const NUMBERED = /^(.*\D)\d{1,2}$/;

/** A header without its punctuation and its unit: `Range (in)` is `range`, and `Pts.` is `pts`. */
const bareHeader = (header: string, { system }: SheetSchema): string =>
  canonical(header)
    .replace(/[.:*?]+$/, "")
    .replace(UNIT_NOTES[system.distanceUnit], "")
    .replace(/\((pts|points)\)$/, "")
    .replace(/[().]/g, "")
    .replace(/\/model$/, "permodel");

/** `Weapon 1` and `Weapon 2` are pieces of one list. */
function numberedList(header: string, schema: SheetSchema): string | undefined {
  const stem = NUMBERED.exec(bareHeader(header, schema))?.[1];
  const field = stem && (fieldNamed(schema.original, stem) ?? fieldNamed(schema.original, `${stem}s`));
  return field && LIST_FIELDS.includes(field) ? field : undefined;
}

function originalFieldFor(word: string, schema: SheetSchema): string | undefined {
  const { section, original: fields } = schema;
  const bare = bareHeader(word, schema);
  const field = fieldNamed(fields, word) ?? fieldNamed(fields, bare);
  if (section === "weapons" && (field === "modes" || (!field && bare === "mode"))) return "mode";
  if (NAME_HEADERS[section].includes(bare) && (!field || bare === "name")) return "name";
  return field ?? (section === "units" && bare === "weapon" ? "weapons" : numberedList(word, schema));
}

/** Whether a field is one of the later lists of names, such as `effects`. */
export const isLaterList = (field: string, { later }: SheetSchema): boolean =>
  Object.hasOwn(later, field) && isSection(later[field] as Field<unknown>);

export function laterFieldFor(word: string, schema: SheetSchema): string | undefined {
  if (word.length > LONGEST_HEADER) return undefined;
  const bare = bareHeader(word, schema);
  const stem = NUMBERED.exec(bare)?.[1] ?? bare;
  const list = fieldNamed(schema.later, stem) ?? fieldNamed(schema.later, `${stem}s`);
  return fieldNamed(schema.later, bare) ?? (list && isLaterList(list, schema) ? list : undefined);
}

/** The field that a word stands for under `columns`. */
export const fieldFor = (word: string, schema: SheetSchema): string | undefined =>
  originalFieldFor(word, schema) ?? laterFieldFor(word, schema);

const otherSection = (schema: SheetSchema): SheetSchema =>
  schema.section === "units"
    ? { ...schema, section: "weapons", ...sheetFields(schema.system, "weapon") }
    : { ...schema, section: "units", ...sheetFields(schema.system, "unit") };

/** What a header means, by `columns` or as an original field. Later fields are looked for once the rows are known. */
export function meaningOf(header: string, schema: SheetSchema): string | null | undefined {
  if (header.length > LONGEST_HEADER) return undefined;
  const mapped = schema.columns.get(canonical(header));
  if (mapped === null) return null;
  if (mapped === undefined) return originalFieldFor(header, schema);
  // `Special rules: abilities` has always been a way to map a column of weapons, so it asks nothing of units.
  const isOfOthers = originalFieldFor(mapped, otherSection(schema)) !== undefined;
  return (isOfOthers ? originalFieldFor : fieldFor)(mapped, schema) ?? originalFieldFor(header, schema);
}

export const headerTest = (schema: SheetSchema) => (header: string) => Boolean(meaningOf(header, schema));

function columnsOf(cells: readonly Cell[], schema: SheetSchema): Column[] {
  const columns = cells.map((cell, index) => {
    const header = textIn(cell);
    const label = columnLetters(index) + (header && ` (${header.slice(0, 40)})`);
    return { index, header, label, field: header ? meaningOf(header, schema) : undefined };
  });
  const rank = ({ header }: Column) =>
    schema.columns.has(canonical(header))
      ? -1
      : NAME_HEADERS[schema.section].indexOf(bareHeader(header, schema));
  const best = Math.min(...columns.filter(({ field }) => field === "name").map(rank));
  return columns.map((column) =>
    column.field === "name" && rank(column) > best ? { ...column, field: undefined } : column,
  );
}

/** The first row in which both columns hold something, and not the same thing; or -1. */
function firstConflictingRow(rows: Grid["rows"], below: number, one: Column, other: Column): number {
  return rows.findIndex((cells, index) => {
    const [first, second] = [one, other].map(({ index: at, header }) => {
      const typed = canonical(textIn(cells[at]));
      return isBlank(textIn(cells[at])) || typed === canonical(header) ? "" : typed;
    });
    return index > below && first && second && first !== second;
  });
}

/**
 * Two columns may share a field, as `BS` and `WS` share a weapon's skill, unless a row gives them different
 * values.
 */
export function duplicateColumns(
  rows: Grid["rows"],
  below: number,
  columns: readonly Column[],
  schema: SheetSchema,
): Omit<Problem, "file">[] {
  return columns.flatMap((column) => {
    if (
      !column.field ||
      numberedList(column.header, schema) ||
      column.field === "unmodelled" ||
      isLaterList(column.field, schema)
    )
      return [];
    const [first, second] = columns.filter(({ field }) => field === column.field);
    if (!first || first === column) return [];
    const conflict = firstConflictingRow(rows, below, first, column);
    if (conflict < 0 && column === second) return [];
    const where = conflict < 0 ? "" : `, and they differ in row ${conflict + 1}`;
    const fix =
      canonical(first.header) === canonical(column.header)
        ? "Remove one, or give it another header."
        : `Remove one, or pass it over with columns: { ${JSON.stringify(column.header)}: ignore }.`;
    return [
      {
        column: column.label,
        message: `this column and column ${first.label} both give ${column.field}${where}. ${fix}`,
      },
    ];
  });
}

/** Finds the row of headers, below any title, and what each column means. */
export function readHeader({ file, rows }: Grid, schema: SheetSchema): Header {
  const { section, system } = schema;
  const isKnownHeader = headerTest(schema);
  const { index, known } = likeliestHeader(rows, isKnownHeader);
  const filledIn = (row: readonly Cell[]) => row.filter((cell) => textIn(cell) !== "").length;
  if (!rows.some(filledIn)) throw new InputError([{ file, message: "the sheet is empty." }]);
  if (known < 2 && (known === 0 || filledIn(rows[index] ?? []) < 2)) {
    const example = ["name", ...Object.keys(system[section === "units" ? "unit" : "weapon"]).slice(0, 4)];
    const message =
      `found no row of headers for the ${section} of ${system.id}. Put one above the profiles, ` +
      `such as "${example.join(", ")}", or map your own headers to fields under "columns".`;
    throw new InputError([{ file, message }]);
  }
  const line = index + 1;
  const columns = columnsOf(rows[index] ?? [], schema);
  if (!columns.some(({ field }) => field === "name")) {
    const spare = columns.find(
      ({ field, index: at }) => field === undefined && rows.some((row) => textIn(row[at])),
    );
    const mapping = spare?.header ? `, or add columns: { ${JSON.stringify(spare.header)}: name }` : "";
    const message = `no column gives the names of the ${section}. Head one "name"${mapping}.`;
    throw new InputError([{ file, line, column: spare?.label ?? "A", message }]);
  }
  // A title has a cell or two. A fuller row may be a profile, or another table's header.
  const misplaced = rows
    .slice(0, index)
    .findIndex((row) => filledIn(row) > 3 || knownHeadersIn(row, isKnownHeader) > 2);
  const above = `row ${misplaced + 1} is above the headers, in row ${line}, and is not read. A sheet holds one table.`;
  return {
    index,
    columns,
    problems: duplicateColumns(rows, index, columns, schema).map((problem) => ({ file, line, ...problem })),
    warnings: misplaced < 0 ? [] : [{ file, message: above }],
  };
}

/** The one warning about a sheet's columns that hold something and mean nothing. */
export function unusedWarning(
  file: string,
  unused: readonly Column[],
  header: Header,
  schema: SheetSchema,
  advice = 'Under "columns", map a header to a field, or to "ignore".',
): Problem {
  const free = Object.entries(schema.fields)
    .filter(([name, declared]) => !isSection(declared) && !header.columns.some(({ field }) => field === name))
    .map(([name]) => name);
  const listed = unused.map(({ header: typed, label }) => {
    if (typed === "") return `${label} (no header)`;
    if (laterFieldFor(typed, schema) === "leads")
      return `${JSON.stringify(typed)} (if it lists the units that each one leads, map it to leads)`;
    const guess = typed.length > 3 ? nearest(typed, free) : undefined;
    return JSON.stringify(typed.slice(0, 40)) + (guess ? ` (did you mean "${guess}"?)` : "");
  });
  const message = `unused ${unused.length > 1 ? "columns" : "column"}: ${listed.join(", ")}. ${advice}`;
  return { file, message };
}
