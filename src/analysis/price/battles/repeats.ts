import type { Experiment } from "../../../experiment/model/experiment.js";
import { hasFewChoices } from "../../battle/batches.js";
import type { BattleOutcome } from "../../battle/play/outcome.js";

/**
 * A large catalogue's battle mostly waits for memory, unless the same lists have just fought. About nine tenths of a
 * margin's variance about the fit is the chance of one battle, so four tell nearly as much as four of new lists would.
 */
const REPEATS = 4;

/**
 * How often each pair of random lists fights. The mean of those margins is one row of a fit. A stated number of battles
 * may be too few to spare any rows.
 */
export const repeatsFor = (experiment: Experiment, statedBattles: number | undefined): number =>
  statedBattles !== undefined || hasFewChoices(experiment) ? 1 : REPEATS;

export function meanOf(outcomes: readonly BattleOutcome[]): Pick<BattleOutcome, "margin" | "luck"> {
  let [margin, luck] = [0, 0];
  for (const outcome of outcomes) {
    margin += outcome.margin;
    luck += outcome.luck;
  }
  return { margin: margin / outcomes.length, luck: luck / outcomes.length };
}
