import type { ReportFolder } from "../node/report-folder/report-folder.js";
import { byteOrderMarkFor, type CsvRow, csvLines } from "./csv.js";

const ROWS_A_WRITE = 1000;

/** A CSV file of a report that is written as its rows come. */
export class CsvStream {
  readonly #write: (text: string) => void;
  readonly #rows: CsvRow[];

  /** `names` holds all the text that the rows might, since a byte order mark has to come first. */
  constructor(folder: ReportFolder, file: string, header: CsvRow, names: string) {
    this.#write = folder.stream(file);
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
