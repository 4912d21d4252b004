/** A cell that a spreadsheet has spoiled: it holds no value that can be trusted. */
export type Spoiled =
  | { readonly spoiled: "date"; readonly shown: string; readonly parts: readonly number[] }
  | { readonly spoiled: "error" | "formula"; readonly shown: string };

export type Cell = string | number | boolean | Spoiled;

/** One table as it was saved. Rows may differ in length, and an empty cell is `""`. */
export interface Grid {
  /** As messages name it: `weapons.csv`, or `army.xlsx#Units`. */
  readonly file: string;
  /** The name of the worksheet, in a workbook. */
  readonly worksheet?: string;
  /** What separates the cells, in a text file. */
  readonly separator?: string;
  readonly rows: readonly (readonly Cell[])[];
}

/** Whether a header names a field. It tells a sheet's header from its title, and its separator from a comma in a cell. */
export type Recognise = (header: string) => boolean;

export const isSpoiled = (cell: Cell): cell is Spoiled => typeof cell === "object";

/** A cell as text, with its spacing made plain and its letters and punctuation as typed. */
export const textIn = (cell: Cell = ""): string =>
  (isSpoiled(cell) ? cell.shown : String(cell))
    .normalize("NFC")
    .replace(/[\u200b\u2060\ufeff\u00ad]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** `A` for 0, `AA` for 26. */
export const columnLetters = (index: number): string =>
  (index < 26 ? "" : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

export const columnIndex = (letters: string): number =>
  [...letters].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0) - 1;

/** How far down a header is looked for. */
export const HEADER_ROWS = 100;

export const knownHeadersIn = (row: readonly Cell[], recognise: Recognise): number =>
  new Set(row.filter((cell) => typeof cell === "string" && cell !== "" && recognise(textIn(cell)))).size;

/** The first of the rows that name the most fields. */
export function likeliestHeader(rows: Grid["rows"], recognise: Recognise): { index: number; known: number } {
  const counts = rows.slice(0, HEADER_ROWS).map((row) => knownHeadersIn(row, recognise));
  const known = Math.max(0, ...counts);
  return { index: counts.indexOf(known), known };
}
