import type { Problem } from "../../common/errors.js";
import type { Kind } from "../../fields/field.js";
import { twoReadings } from "../../fields/kinds.js";
import { canonical } from "../../fields/spelling.js";
import { badCellOf, describeBadCell } from "./bad-cells.js";
import { type Cell, columnLetters, type Grid, textIn } from "./grid.js";

export type Value = string | number | boolean;

export const isEmpty = (cell: Cell | undefined): boolean => /^[\s:\u2010-\u2015=-]*$/.test(textIn(cell));

/** A row of numbers that is named `Total`. */
export const isTotalRow = (name: string, values: Iterable<unknown>): boolean =>
  /^(sub|grand)?totals?:?$|^sum:?$/.test(canonical(name)) &&
  [...values].every((value) => /^-?[\d., ]+$/.test(String(value)));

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

/** The same for a cell of names, where `Marksman 2` is no date. */
export function textValueIn(cell: Cell): Value | { wrong: string } {
  return typeof cell === "string" && badCellOf(cell, true)?.cause === "date"
    ? cell
    : valueIn(cell, undefined, true);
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
export const ambiguousPrice = ({ separator }: Grid, typed: string) =>
  separator === ";" &&
  /^[1-9]\d{0,2}\.\d{3}$/.test(typed) && { wrong: `found "${typed}". ${twoReadings(typed)}` };
