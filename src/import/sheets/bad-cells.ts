import { type Kind, Refusal } from "../../fields/field.js";
import { tidy } from "../../fields/spelling.js";
import { type BadCell, type Cell, isBadCell } from "./grid.js";

/** The months' first letters in English, and then in the languages whose spreadsheets write them otherwise. */
const MONTHS = [
  "jan|ene|gen",
  "feb|fév|fev",
  "mar|mär|mrz|mrt",
  "apr|avr|abr",
  "may|mai|mag|mei",
  "jun|juin|giu",
  "jul|juil|lug",
  "aug|aoû|ago",
  "sep|set",
  "oct|okt|ott|out",
  "nov",
  "dec|dez|déc|dic",
].map((starts) => new RegExp(`^(${starts})\\p{L}{0,6}$`, "iu"));

const ERROR_VALUE =
  /^(#(N\/A|NV|NULL!|DIV\/0!|VALUE!|WERT!|REF!|BEZUG!|NAME\?|NUM!|SPILL!|ERROR!|#+)|Err:\d{3})$/i;
/** The numbers under which spreadsheets store the days of the years 1982 to 2049. */
const DAY_NUMBERS = { first: 30_000, last: 54_788, of1970: 25_569 };
const DAY = 86_400_000;

const isYear = (part: number) => part >= 1900 && part < 2100;

function dateIn(shown: string): BadCell | undefined {
  const pieces = shown.replace(/[ T]\d\d?:\d\d(:\d\d)?(\.\d+)?( ?[AP]M|Z)?$/i, "").split(/[-/., ]+/, 4);
  if (pieces.length < 2 || pieces.length > 3) return undefined;
  const isNumber = (piece: string) => /^\d{1,4}$/.test(piece);
  const parts = pieces.map((piece) =>
    isNumber(piece) ? Number(piece) : MONTHS.findIndex((month) => month.test(piece)) + 1,
  );
  const words = pieces.filter((piece) => !isNumber(piece)).length;
  // Without a month's name or a whole year, 10/15/20 is the three numbers that it seems to be.
  const isDate = words === 1 || (words === 0 && parts.length === 3 && parts.some(isYear));
  return isDate &&
    parts.every((part, index) => (part > 0 || isNumber(pieces[index] ?? "")) && (part < 100 || isYear(part)))
    ? { cause: "date", shown, parts }
    : undefined;
}

/** What is wrong with a cell, whether a workbook says so or its text shows it. */
export function badCellOf(cell: Cell, mayBeLarge: boolean): BadCell | undefined {
  if (isBadCell(cell)) return cell;
  const shown = tidy(String(cell));
  if (ERROR_VALUE.test(shown)) return { cause: "error", shown };
  if (/^=./.test(shown)) return { cause: "formula", shown };
  const day = /^\d{5}$/.test(shown) && !mayBeLarge ? Number(shown) : 0;
  if (day < DAY_NUMBERS.first || day > DAY_NUMBERS.last) return dateIn(shown);
  const date = new Date((day - DAY_NUMBERS.of1970) * DAY);
  return {
    cause: "date",
    shown,
    parts: [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()],
  };
}

function canRead(kind: Kind<unknown>, typed: string): boolean {
  try {
    kind.read(typed);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** What was probably typed, before it became a date: its numbers in rising order, if the field takes that. */
function typedBefore(parts: readonly number[], kind: Kind<unknown> | undefined): string | undefined {
  const guess = parts
    .map((part) => part % 100)
    .sort((a, b) => a - b)
    .join("/");
  return kind && canRead(kind, guess) ? guess : undefined;
}

/** The message for a bad cell: the cause, and the likely fix. */
export function describeBadCell(cell: BadCell, kind?: Kind<unknown>): string {
  const shown = cell.shown.slice(0, 60);
  if (cell.cause === "error") {
    return `found the spreadsheet's error value ${shown}. Mend the formula, or type the value (as '+1 if it starts with a sign).`;
  }
  if (cell.cause !== "date") {
    return `found the formula ${shown} with no stored value. Open the file in a spreadsheet and save it again, or type the value.`;
  }
  const guess = typedBefore(cell.parts, kind);
  return (
    `found the date ${shown}: the spreadsheet has turned what was typed into a date. ` +
    `Format the column as text, and type it again${guess ? `, probably as ${guess}` : ""}.`
  );
}
