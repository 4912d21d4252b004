import type { Place, Problem } from "../../common/errors.js";
import type { Kind } from "../../fields/field.js";
import { twoReadings } from "../../fields/kinds.js";
import { canonical, isBlank } from "../../fields/spelling.js";
import type { Checkpoint } from "../checkpoint.js";
import { badCellOf, describeBadCell } from "./bad-cells.js";
import { type Cell, columnLetters, type Grid, isBadCell, textIn } from "./grid.js";
import { type Column, type Header, LIST_FIELDS, readHeader, type SheetSchema } from "./header.js";

export type Value = string | number | boolean;

/** One row of a sheet: a profile, or one mode of a weapon. */
export interface Row {
  readonly name: string;
  readonly mode?: string;
  /** Its filled cells, by field. */
  readonly values: ReadonlyMap<string, Value>;
  /** The fields whose cells are bad, such as dates and error values. */
  readonly badFields: readonly string[];
  /** What is wrong with it, before any field is read. */
  readonly problems: readonly Problem[];
  /** The cell of a field; without one, or if the sheet has no such column, the cell of the name. */
  place(field?: string): Place;
}

export interface Sheet {
  readonly header: Header;
  readonly rows: readonly Row[];
  readonly unused: readonly Column[];
  readonly warnings: readonly Problem[];
}

const TOTAL = /^(sub|grand)?totals?:?$|^sum:?$/;
const isEmpty = (cell: Cell | undefined): boolean => /^[\s:\u2010-\u2015=-]*$/.test(textIn(cell));

/** A cell's value, without the marks that stop a spreadsheet from treating it as a formula: `'+1`, `="3+"`. */
export function valueIn(
  cell: Cell,
  kind: Kind<unknown> | undefined,
  mayBeLarge = false,
): Value | { wrong: string } {
  const value =
    typeof cell === "string"
      ? cell
          .trim()
          .replace(/^'(?=[=+\d-])/, "")
          .replace(/^="(.*)"$/, "$1")
      : cell;
  const bad = badCellOf(value, mayBeLarge);
  return bad ? { wrong: describeBadCell(bad, kind) } : (value as Value);
}

/** A cell past the last header, where an unquoted comma may have pushed every cell after it along. */
export function overflowOf(
  { file, separator }: Grid,
  cells: readonly Cell[],
  width: number,
  line: number,
): Problem[] {
  const at = cells.findIndex((cell, index) => index >= width && textIn(cell) !== "");
  if (at < 0 || (separator !== "," && separator !== ";")) return [];
  const message =
    `found ${JSON.stringify(textIn(cells[at]).slice(0, 60))} past the last header. ` +
    `If a cell of this row holds a "${separator}", put that cell in double quotes; if not, give the column a header.`;
  return [{ file, line, column: columnLetters(at), message }];
}

/** Sheets with semicolons come from countries where a point marks thousands, so `1.250` may mean 1250. */
const ambiguousPrice = ({ separator }: Grid, typed: string) =>
  separator === ";" &&
  /^[1-9]\d{0,2}\.\d{3}$/.test(typed) && { wrong: `found "${typed}". ${twoReadings(typed)}` };

function readRow(grid: Grid, index: number, { columns }: Header, { fields }: SheetSchema): Row {
  const cells = grid.rows[index] ?? [];
  const columnOf = (name: string) => columns.find(({ field }) => field === name);
  const at = (column?: Column) => ({ file: grid.file, line: index + 1, column: column?.label });
  const values = new Map<string, Value>();
  const badFields: string[] = [];
  const labels = new Map<string, string>();
  const problems = overflowOf(grid, cells, columns.length, index + 1);
  for (const column of columns) {
    const { field } = column;
    const cell = cells[column.index] ?? "";
    if (!field || textIn(cell) === "") continue;
    if ((field === "name" || field === "mode") && !isBadCell(cell)) {
      if (!isEmpty(cell)) labels.set(field, textIn(cell));
      continue;
    }
    const isPrice = field.startsWith("points");
    const value =
      (isPrice && ambiguousPrice(grid, textIn(cell))) || valueIn(cell, fields[field]?.kind, isPrice);
    if (typeof value === "object") {
      problems.push({ ...at(column), message: value.wrong });
      if (fields[field]) badFields.push(field);
    } else if (!isBlank(value)) {
      const earlier = values.get(field);
      values.set(
        field,
        earlier === undefined ? value : LIST_FIELDS.includes(field) ? `${earlier}, ${value}` : earlier,
      );
    }
  }
  function place(field = "name"): Place {
    const filled = columns.filter(
      (column) => column.field === field && !isBlank(textIn(cells[column.index])),
    );
    const first = at(filled[0] ?? columnOf(field) ?? columnOf("name"));
    // A list may be spread over several cells.
    return filled.length > 1 ? { ...first, column: `${first.column} to ${filled.at(-1)?.label}` } : first;
  }
  const name = labels.get("name") ?? "";
  if (name === "" && values.size > 0 && problems.length === 0) {
    problems.push({ ...place(), message: "this row has values but no name. Name it, or remove it." });
  }
  return { name, mode: labels.get("mode"), values, badFields, problems, place };
}

/** A heading, a note or a sum, among the profiles. */
const isNotProfile = ({ name, values, problems }: Row, cells: readonly Cell[]): boolean =>
  (problems.length === 0 && values.size === 0 && cells.filter((cell) => textIn(cell) !== "").length <= 2) ||
  (name === "" && values.size === 0 && problems.length === 0) ||
  (TOTAL.test(canonical(name)) && [...values.values()].every((value) => /^-?[\d., ]+$/.test(String(value))));

/** The rows below a sheet's header. Empty rows and repeats of the header are passed over. */
export async function readSheet(grid: Grid, schema: SheetSchema, checkpoint: Checkpoint): Promise<Sheet> {
  const { file } = grid;
  const header = readHeader(grid, schema);
  const isHeader = (cells: readonly Cell[]) =>
    header.columns.every(
      ({ field, index, header: typed }) => !field || canonical(textIn(cells[index])) === canonical(typed),
    );
  const rows: Row[] = [];
  const passedOver: string[] = [];
  const filled = new Set<number>();
  for (const [index, cells] of grid.rows.entries()) {
    await checkpoint();
    if (index <= header.index || cells.every(isEmpty) || isHeader(cells)) continue;
    const row = readRow(grid, index, header, schema);
    if (isNotProfile(row, cells)) {
      passedOver.push(`${index + 1} (${textIn(cells.find((cell) => !isEmpty(cell))).slice(0, 40)})`);
      continue;
    }
    rows.push(row);
    for (const [at, cell] of cells.entries()) if (!isEmpty(cell)) filled.add(at);
  }
  const unused = [...filled]
    .sort((a, b) => a - b)
    .map(
      (index) =>
        header.columns[index] ?? { index, header: "", label: columnLetters(index), field: undefined },
    )
    .filter(({ field }) => field === undefined);
  const warnings = [...header.warnings];
  if (passedOver.length > 0) {
    const more = passedOver.length > 10 ? `, and ${passedOver.length - 10} more` : "";
    warnings.push({
      file,
      message: `rows taken for headings, notes or totals, and not read: ${passedOver.slice(0, 10).join(", ")}${more}.`,
    });
  }
  return { header, rows, unused, warnings };
}
