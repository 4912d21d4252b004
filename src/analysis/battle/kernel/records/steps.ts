import { type FixedList, type Whole, WholeMap } from "../platform.js";

/**
 * An alias table: the shift that picks a column from a random word, and then three numbers to a column. Those are a
 * threshold, the value for a word below it, and the value for the rest.
 */
export type AliasRow = FixedList<Whole>;

/** It has a row for each state, which holds how far the state moves. */
export const TABLED = 0;
/** It picks another step by the state. */
export const SELECT = 1;
export const REPEAT = 2;
export const CHAIN = 3;
/** The host plays it, with dice. */
export const ROLLED = 4;

/** One of a game's steps. */
export class Step {
  readonly rows: WholeMap<AliasRow | null> = new WholeMap<AliasRow | null>();
  readonly picks: WholeMap<Step | null> | null;

  constructor(
    readonly kind: Whole,
    /** The host's. */
    readonly number: Whole,
    /** For `CHAIN`, its `count` steps. For `REPEAT`, one step, which is played `count` times or as often as `times` gives. */
    readonly inner: FixedList<Step> | null,
    readonly count: Whole,
    readonly times: AliasRow | null,
  ) {
    this.picks = kind === SELECT ? new WholeMap<Step | null>() : null;
  }
}
