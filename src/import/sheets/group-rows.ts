import type { Problem } from "../../common/errors.js";
import type { Row } from "./rows.js";

/** Each name's row, or its rows if it has one for each mode. */
export type RowsByName = ReadonlyMap<string, readonly [Row, ...Row[]]>;

/** The fields that belong to a weapon as a whole, and not to one of its modes. */
export const SHARED_BY_MODES: readonly string[] = ["points", "like", "unmodelled"];

function conflict(row: Row, earlier: readonly Row[], mayHaveModes: boolean): Problem | undefined {
  const same = earlier.find(({ mode }) => mode === undefined || row.mode === undefined || mode === row.mode);
  if (same) {
    const advice = mayHaveModes ? ', or tell them apart in a column headed "mode"' : "";
    const message = `the name ${JSON.stringify(row.name)} is used twice (first in row ${same.place().line}). Rename one${advice}.`;
    return { ...row.place(), message };
  }
  for (const field of SHARED_BY_MODES.filter((name) => name !== "unmodelled" && row.values.has(name))) {
    const other = earlier.find(
      ({ values }) => values.has(field) && String(values.get(field)) !== String(row.values.get(field)),
    );
    const message = `a weapon's modes share its ${field}, and row ${other?.place().line} says otherwise. Keep one.`;
    if (other) return { ...row.place(field), message };
  }
  return undefined;
}

/** Groups rows by name. A row that conflicts with an earlier one is handed to `reject`. */
export function groupRows(
  rows: readonly Row[],
  mayHaveModes: boolean,
  reject: (row: Row, problem: Problem) => void,
): RowsByName {
  const byName = new Map<string, [Row, ...Row[]]>();
  for (const row of rows.filter(({ name }) => name !== "")) {
    const earlier = byName.get(row.name);
    const problem = earlier && conflict(row, earlier, mayHaveModes);
    if (problem) reject(row, problem);
    else if (earlier) earlier.push(row);
    else byName.set(row.name, [row]);
  }
  return byName;
}

/** The values that a weapon's modes share, such as its points, from whichever of its rows gives them. */
export const sharedValues = (rows: readonly Row[]) =>
  SHARED_BY_MODES.flatMap((field) => {
    const values = [...new Set(rows.flatMap((row) => row.values.get(field) ?? []).map(String))];
    return values.length === 0 ? [] : [[field, values.join(", ")] as const];
  });
