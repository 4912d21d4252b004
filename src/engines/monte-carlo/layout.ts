// The kernel's memory, in bytes. The WebAssembly kernel is compiled from this file too, so it holds only numbers.

/** Trials that move together. An odd multiple of 8 that divides a chunk. */
export const LANES = 1000;
/** Four xoshiro128++ generators, word by word. */
export const GENERATOR = 0;
/** For each event, the trials that marked it. */
export const EVENT_COUNTS = 64;
/** Each lane's state. */
export const LANE_STATES = 256;
/** The events that each lane has marked. */
export const LANE_MARKS = LANE_STATES + 4 * LANES;
/**
 * The orders to carry out, four words each.
 *
 * One draw: the address of the step's table, the bits that pick a column, the distance from a cell to its marks (0 if
 * the step marks nothing), and 0. The table has one row for each state, and a row has one 8-byte cell for each column:
 * a threshold, and two 16-bit states.
 *
 * Copies of a step that passes or fails: the address of its table, the first word that passes, how many do, and the
 * number of copies. The table has one row for each state, and in it the state after each number of passes.
 */
export const PROGRAM = LANE_MARKS + 4 * LANES;
export const ORDER_BYTES = 16;
/** The bits that hold a number of passes. */
export const COUNT_BITS = 5;
