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

/** Room to work in: each column's height, then the short columns from the front and the tall ones from the back. */
let heights = new Float64Array(0);
let waiting = new Int32Array(0);

function buildAlias(chances: readonly number[]): number[] {
  const columns = 1 << columnBits(chances.length);
  const span = 2 ** 32 / columns;
  if (heights.length < columns) [heights, waiting] = [new Float64Array(columns), new Int32Array(columns)];
  let total = 0;
  for (let cell = 0; cell < chances.length; cell++) total += chances[cell]!;
  const table = new Array<number>(3 * columns);
  let short = 0;
  let tall = columns;
  for (let column = 0; column < columns; column++) {
    const real = column < chances.length;
    heights[column] = real ? (chances[column]! * columns) / total : 0;
    waiting[heights[column]! < 1 ? short++ : --tall] = column;
    table[3 * column] = (column * span) | 0;
    table[3 * column + 1] = real ? column : 0;
    table[3 * column + 2] = real ? column : 0;
  }
  while (short > 0 && tall < columns) {
    const column = waiting[--short]!;
    const donor = waiting[tall]!;
    const kept = Math.round(heights[column]! * span);
    if (kept < span) {
      table[3 * column] = (column * span + kept) | 0;
      table[3 * column + 2] = donor;
    }
    heights[donor]! -= 1 - heights[column]!;
    if (heights[donor]! < 1) waiting[short++] = waiting[tall++]!;
  }
  return table;
}
