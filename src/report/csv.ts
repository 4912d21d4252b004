import { stringify } from "csv-stringify/sync";

export type CsvRow = readonly (string | number | null)[];

// Text that a spreadsheet would take for a formula gains a leading apostrophe. Numbers are left as they are.
const OPTIONS = { escape_formulas: true, quoted_match: /[\r\t;]/ };

/** One field of text. */
export const csvText = (text: string): string => stringify([[text]], { ...OPTIONS, eof: false });

export const csvLines = (rows: readonly CsvRow[]): string => stringify([...rows], OPTIONS);

/** Excel misreads text beyond ASCII without a byte order mark. Some scripts trip on one, so it is not idly added. */
export const byteOrderMarkFor = (text: string): string => (/\P{ASCII}/u.test(text) ? "\ufeff" : "");

/** A whole file. The first row is the header. */
export function csvFile(rows: readonly CsvRow[]): string {
  const lines = csvLines(rows);
  return byteOrderMarkFor(lines) + lines;
}
