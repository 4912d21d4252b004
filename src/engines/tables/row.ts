/**
 * A distribution over states, as parallel lists of cells. Cells stand in the order in which they were first
 * reached, so a row depends on nothing that was cached before it.
 */
export class Row {
  /** The row as an alias table, which the sampling engine builds when it first needs it. */
  alias: readonly number[] | undefined = undefined;

  constructor(
    readonly states: readonly number[],
    readonly chances: readonly number[],
    /** The events marked on the way to each cell, one bit each; `undefined` where no cell has any. */
    readonly marks: readonly number[] | undefined,
    /** The mean count of each stage, when the tables are counting. */
    readonly counts: readonly number[] | undefined,
  ) {}
}

export const certain = (state: number): Row => new Row([state], [1], undefined, undefined);

/** Adds `weight` times `counts` to `totals`. */
export function addCounts(
  totals: number[] | undefined,
  counts: readonly number[] | undefined,
  weight: number,
): void {
  if (!totals || !counts) return;
  for (let stage = 0; stage < counts.length; stage++) totals[stage]! += weight * counts[stage]!;
}
