import type { Row } from "../tables/row.js";

/** How many bits of a random word pick a column of the alias table for this many cells. */
export const columnBits = (cells: number): number => Math.max(1, 32 - Math.clz32(cells - 1));

/**
 * A row as an alias table (Walker's method, in Vose's order), three numbers to a column: a threshold, the cell
 * for a word below it, and the cell for the rest. A word's top bits pick its column, and the threshold shares
 * those bits, so one signed comparison of the whole word decides. Chances are kept to within 2^-32 a column.
 */
export function aliasOf(row: Row): readonly number[] {
  row.alias ??= buildAlias(row.chances);
  return row.alias;
}

function buildAlias(chances: readonly number[]): number[] {
  const columns = 1 << columnBits(chances.length);
  const span = 2 ** 32 / columns;
  let total = 0;
  for (const chance of chances) total += chance;
  const heights: number[] = [];
  const short: number[] = [];
  const tall: number[] = [];
  const table: number[] = [];
  for (let column = 0; column < columns; column++) {
    const real = column < chances.length;
    heights.push(real ? (chances[column]! * columns) / total : 0);
    (heights[column]! < 1 ? short : tall).push(column);
    table.push((column * span) | 0, real ? column : 0, real ? column : 0);
  }
  while (short.length > 0 && tall.length > 0) {
    const column = short.pop()!;
    const donor = tall[tall.length - 1]!;
    const kept = Math.round(heights[column]! * span);
    if (kept < span) {
      table[3 * column] = (column * span + kept) | 0;
      table[3 * column + 2] = donor;
    }
    heights[donor]! -= 1 - heights[column]!;
    if (heights[donor]! < 1) short.push(tall.pop()!);
  }
  return table;
}

/** The cell of a row that a uniform 32-bit word picks. */
export function pickCell(row: Row, word: number): number {
  const table = aliasOf(row);
  const at = 3 * (word >>> (32 - columnBits(row.states.length)));
  return table[(word | 0) < table[at]! ? at + 1 : at + 2]!;
}
