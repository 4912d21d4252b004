import type { Vocabulary } from "../vocabulary.js";
import { TablesTooLarge } from "./budget.js";
import { Tables } from "./tables.js";

/**
 * Tables that have cost more than this are dropped before the next matchup. Keeping more costs more in garbage
 * collection than it saves in rebuilding.
 */
const KEPT = 1_000_000;

/** Tables that matchups share, in bounded memory. */
export class TableCache {
  private tables: Tables | undefined;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly counting = false,
    private readonly most = KEPT,
  ) {}

  /**
   * Does some work with the tables. Whether it fits the budget never depends on what was cached: work that fits
   * beside the old rows would also fit without them, and work that does not is tried again on empty tables.
   */
  use<T>(work: (tables: Tables) => T): T {
    const kept = this.tables;
    // Tables whose work ends in an error may hold half-built rows, so they go back only after success.
    this.tables = undefined;
    if (kept && kept.budget.spent <= this.most) {
      try {
        return this.keep(kept, work(kept));
      } catch (error) {
        if (!(error instanceof TablesTooLarge)) throw error;
      }
    }
    const fresh = new Tables(this.vocabulary, this.counting);
    return this.keep(fresh, work(fresh));
  }

  /** What the tables that it holds have cost. */
  get spent(): number {
    return this.tables?.budget.spent ?? 0;
  }

  clear(): void {
    this.tables = undefined;
  }

  private keep<T>(tables: Tables, result: T): T {
    this.tables = tables;
    return result;
  }
}
