import { expect } from "vitest";
import { duel, readExperiment } from "../../src/index.js";
import { samplingMargin } from "../support/cases.js";

const TRIALS = { exact: 1, "monte-carlo": 60_000, dice: 8000 };

export const ENGINES = Object.keys(TRIALS);

/** A duel on this thread, exact unless another engine is asked for. */
export const fight = (data, a, b, { engine = "exact", trials = TRIALS[engine], ...options } = {}) =>
  duel(readExperiment({ ...data, engine, trials }), a, b, { workers: 1, ...options });

/** To 1e-9 if the result is exact, or else within sampling error. */
export function expectChance({ trials }, found, wanted) {
  const margin = trials === null ? 1e-9 : samplingMargin(wanted * (1 - wanted), 1, trials);
  expect(Math.abs(found - wanted), `found ${found}, expected ${wanted}`).toBeLessThanOrEqual(margin);
}
