import { type FixedList, type Whole, WholeMap } from "../platform.js";

/**
 * An alias table. After the three numbers below, it has three for each column: a threshold, the value for a word below
 * it, and the value for the rest.
 */
export type AliasRow = FixedList<Whole>;

/** What a word is shifted by to pick a column. It is 0 in a row that stands for none, and leaves its state to dice. */
export const SHIFT = 0;
/** A value times the first, less the second, is its luck: how far above the mean it is. Both are 0 where that has no meaning. */
export const LUCK_FACTOR = 1;
export const LUCK_MEAN = 2;
export const COLUMNS = 3;

/** Luck is counted in this many parts of 1. */
export const LUCK_UNIT = 1 << 20;

/** It has a row for each state, which holds how far the state moves. */
export const TABLED = 0;
/** It picks another step by the state. */
export const SELECT = 1;
/** It plays some runs. */
export const RUNS = 2;
/** The host plays it, with dice. */
export const ROLLED = 3;

/** Most steps meet no more states than this, so their rows are found in the memory next to them. */
const USUAL_STATES = 12;

/** One of a game's steps. */
export class Step {
  readonly rows: WholeMap<AliasRow | null> | null;
  readonly picks: WholeMap<Step | null> | null;

  constructor(
    readonly kind: Whole,
    /** The host's. */
    readonly number: Whole,
    readonly first: Run | null,
  ) {
    this.rows = kind === TABLED ? new WholeMap<AliasRow | null>(USUAL_STATES) : null;
    this.picks = kind === SELECT ? new WholeMap<Step | null>(USUAL_STATES) : null;
  }
}

/** Each of its copies plays a step `count` times, or as often as it draws from `times`. */
export class Run {
  constructor(
    readonly step: Step,
    readonly copies: Whole,
    readonly count: Whole,
    readonly times: AliasRow | null,
    readonly next: Run | null,
  ) {}
}
