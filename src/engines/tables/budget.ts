/** A matchup needs more table than is allowed. The `dice` engine can still play it. */
export class TablesTooLarge extends Error {
  override readonly name = "TablesTooLarge";

  constructor() {
    super("the matchup has too many states for tables");
  }
}

/** What the work gives, or `undefined` if its tables would be too large. */
export function ifItFits<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof TablesTooLarge) return undefined;
    throw error;
  }
}

/** What each piece of work costs, in units of about one multiplied cell, with its memory taken into account. */
export const COST = {
  multipliedCell: 1,
  storedCell: 4,
  replay: 12,
  row: 60,
  state: 160,
  valueOfState: 3,
} as const;

/** The most that one matchup's tables may cost: a second or two, and around 100 MB. */
export const TABLE_BUDGET = 50_000_000;

export class Budget {
  spent = 0;

  constructor(private readonly limit: number) {}

  spend(amount: number): void {
    this.spent += amount;
    if (this.spent > this.limit) throw new TablesTooLarge();
  }
}
