/** Moves lanes of trials through alias tables. It knows only integers; `layout.ts` says where they lie. */
export interface Kernel {
  /** The sampler whose program is in its memory, and which need not write it again. */
  loadedBy?: object;
  /** Its memory, grown to at least this many bytes. Growing keeps the content and invalidates earlier views. */
  memory(bytes: number): Int32Array;
  /**
   * Plays trials from state 0 through the program's orders, adding their final states to the histogram at the
   * given address, and counting the events whose bits are set in `events`. The histogram has four counters for each
   * of the `states`, of which only the sum has a meaning, and room for three states more.
   */
  play(trials: number, orders: number, histogram: number, events: number, states: number): void;
}
