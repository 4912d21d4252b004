import { InputError } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";

/** Refuses a sheet that is past a limit, before its cells take up memory. */
export function checkSize(file: string, size: { rows: number; columns: number; cells: number }): void {
  const limits = { rows: LIMITS.sheetRows, columns: LIMITS.sheetColumns, cells: LIMITS.sheetCells };
  for (const what of ["rows", "columns", "cells"] as const) {
    if (size[what] <= limits[what]) continue;
    const message = `the sheet has too many ${what}. The limit is ${limits[what]} ${what}. Delete whatever lies outside the table.`;
    throw new InputError([{ file, message }]);
  }
}
