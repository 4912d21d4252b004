import type { Experiment } from "../../../experiment/model/experiment.js";
import { hasFewChoices } from "../../battle/batches.js";

/** How often each pair of random lists fights. The mean of those margins is one row of a fit. */
export interface Repeats {
  readonly times: number;
  /** This many times as many battles then give the same error. */
  readonly more: number;
}

const ONCE: Repeats = { times: 1, more: 1 };

/**
 * A large catalogue's battle mostly waits for memory, unless the same lists have just fought. About 93% of a margin's
 * variance about the fit is the luck of one battle, so four tell nearly as much as four of new lists would.
 */
const FOUR_TIMES: Repeats = { times: 4, more: 1.25 };

/** A stated number of battles may be too few to spare any lists. */
export const repeatsFor = (experiment: Experiment, statedBattles: number | undefined): Repeats =>
  statedBattles !== undefined || hasFewChoices(experiment) ? ONCE : FOUR_TIMES;
