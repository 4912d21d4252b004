import type { Step } from "../dice/dice.js";

/** All that an engine knows of a matchup. */
export interface Plan<S = unknown> {
  readonly start: S;
  readonly steps: readonly Step<S>[];
}

/** How trials ended. Weights are counts from a sampling engine, and chances from the exact one. */
export interface Outcomes<S = unknown> {
  readonly states: readonly S[];
  readonly weights: readonly number[];
  /** For each event, the weight of the trials in which it happened. */
  readonly events: readonly number[];
}

/** Trials are cut into chunks of this size, each with a random stream of its own. */
export const CHUNK = 10_000;

export interface Sampler<S = unknown> {
  /** Plays the trials numbered from `from`, a multiple of `CHUNK`, up to `to`. */
  sample(from: number, to: number): Outcomes<S>;
}

/** The step under any names that it was given. */
export function unnamed<S>(step: Step<S>): Step<S> {
  let inner = step;
  while (inner.form.kind === "named") inner = inner.form.step;
  return inner;
}
