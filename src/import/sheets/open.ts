import { decodeText } from "../../common/encoding.js";
import { InputError } from "../../common/errors.js";
import { canonical, didYouMean } from "../../fields/spelling.js";
import type { Checkpoint } from "../checkpoint.js";
import { type ReadContext, readBytes } from "../file-source.js";
import { type Grid, type HeaderTest, likeliestHeader } from "./grid.js";

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** The container of Excel 97 to 2003, which also holds a workbook that has a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

/** `army.xlsx#Units` in its two parts. A `#` anywhere else is part of the file's name. */
export function splitReference(reference: string): { path: string; worksheet?: string } {
  const [, path = reference, worksheet] = /^(.*?\.(?:xls[xm]?|ods)) ?#(.*)$/is.exec(reference) ?? [];
  return { path, worksheet: worksheet?.trim() || undefined };
}

/** Every table in a file. The file's kind is known by its content, not by its name. */
async function gridsFromBytes(
  bytes: Uint8Array,
  file: string,
  isKnownHeader: HeaderTest,
  checkpoint: Checkpoint,
): Promise<Grid[]> {
  const begins = (mark: readonly number[]) => mark.every((byte, index) => bytes[index] === byte);
  const refuse = (message: string) => new InputError([{ file, message }]);
  if (begins(ZIP)) return (await import("./xlsx.js")).gridsFromWorkbook(bytes, file, checkpoint);
  if (begins(COMPOUND_FILE)) {
    throw refuse(
      "this is an old .xls workbook, or one with a password. Save it as .xlsx with no password, or as CSV.",
    );
  }
  const text = decodeText(bytes).replace(/\0{1,512}$/, "");
  if (text.includes("\0")) throw refuse("this is not a sheet. Save it as CSV or as .xlsx.");
  const { gridFromText } = await import("./csv.js");
  return [await gridFromText(text, file, isKnownHeader, checkpoint)];
}

const listed = (grids: readonly Grid[]): string =>
  grids.map(({ worksheet }) => JSON.stringify(worksheet)).join(", ");

const named = (grids: readonly Grid[], name: string): Grid | undefined =>
  grids.find(({ worksheet }) => worksheet === name) ??
  grids.find(({ worksheet = "" }) => canonical(worksheet) === canonical(name));

/** The tables of a file, or the one worksheet that the reference names. */
export async function openGrids(
  reference: string,
  isKnownHeader: HeaderTest,
  context: ReadContext,
): Promise<Grid[]> {
  const { path, worksheet } = splitReference(reference);
  const grids = await gridsFromBytes(await readBytes(path, context), path, isKnownHeader, context.checkpoint);
  if (worksheet === undefined) return grids;
  const grid = named(grids, worksheet);
  if (grid) return [grid];
  const names = grids.flatMap((each) => each.worksheet ?? []);
  const advice =
    names.length === 0
      ? " It is not a workbook."
      : didYouMean(worksheet, names) || ` Its worksheets are: ${listed(grids)}.`;
  throw new InputError([
    { file: path, message: `there is no worksheet named ${JSON.stringify(worksheet)}.${advice}` },
  ]);
}

/** One table. Of several worksheets it is the one called `title`, or else the only one with such headers. */
export async function openGrid(
  reference: string,
  title: string,
  isKnownHeader: HeaderTest,
  context: ReadContext,
): Promise<Grid> {
  const grids = await openGrids(reference, isKnownHeader, context);
  const tables = grids.filter(({ rows }) => likeliestHeader(rows, isKnownHeader).known > 1);
  const grid = named(grids, title) ?? (tables.length > 1 ? undefined : (tables[0] ?? grids[0]));
  if (grid) return grid;
  const { path } = splitReference(reference);
  const message = tables[0]
    ? `say which worksheet is meant, as in "#${tables[0].worksheet}" after the file's name. They are: ${listed(grids)}.`
    : "the workbook has no worksheet.";
  throw new InputError([{ file: path, message }]);
}
