import { stringify } from "csv-stringify/browser/esm/sync";
import type { ReportSink } from "./sink.js";

export type CsvRow = readonly (string | number | null)[];

// Text that a spreadsheet would take for a formula gains a leading apostrophe. Numbers are left as they are.
const OPTIONS = { escape_formulas: true, quoted_match: /[\r\t;]/ };

/** Text that needs no quotes, and that no spreadsheet takes for a formula. */
const PLAIN = /^\w[\w .:()-]*$/;

/** One field of text. */
export const csvText = (text: string): string =>
  PLAIN.test(text) ? text : stringify([[text]], { ...OPTIONS, eof: false });

export const csvLines = (rows: readonly CsvRow[]): string => stringify([...rows], OPTIONS);

/** Excel misreads text beyond ASCII without a byte order mark. Some scripts trip on one, so it is added only then. */
export const byteOrderMarkFor = (text: string): string => (/\P{ASCII}/u.test(text) ? "\ufeff" : "");

/** A whole file. The first row is the header. */
export function csvFile(rows: readonly CsvRow[]): string {
  const lines = csvLines(rows);
  return byteOrderMarkFor(lines) + lines;
}

const ROWS_A_WRITE = 1000;

/** A CSV file that is written as its rows come. */
export class CsvStream {
  readonly #write: (text: string) => void;
  readonly #rows: CsvRow[];

  /** `names` holds all the text that the rows might, since a byte order mark has to come first. */
  constructor(sink: ReportSink, file: string, header: CsvRow, names: string) {
    this.#write = sink.stream(file);
    this.#write(byteOrderMarkFor(names));
    this.#rows = [header];
  }

  add(row: CsvRow): void {
    if (this.#rows.push(row) >= ROWS_A_WRITE) this.flush();
  }

  flush(): void {
    this.#write(csvLines(this.#rows.splice(0)));
  }
}

/** A file with too many rows to hold at once. */
export interface LongCsv {
  readonly header: CsvRow;
  /** As for a `CsvStream`. */
  readonly names: string;
  rows(): Iterable<CsvRow>;
}

export function writeCsv(sink: ReportSink, file: string, content: readonly CsvRow[] | LongCsv): void {
  if ("header" in content) {
    const stream = new CsvStream(sink, file, content.header, content.names);
    for (const row of content.rows()) stream.add(row);
    stream.flush();
  } else {
    sink.write(file, csvFile(content));
  }
}
