import { readingsOf, type Settled } from "../../analysis/readings.js";
import { LIMITS } from "../../common/limits.js";
import type { Engine, Experiment } from "../../experiment/model/experiment.js";
import { matchupAt } from "../../experiment/model/matchups.js";
import { measureBy } from "../../matchup/measure.js";
import { methodFor } from "../../matchup/method.js";

export interface SettleOrder {
  readonly indices: readonly number[];
  readonly engine: Engine;
  readonly exactOnly: boolean;
}

/** Runs chosen matchups. Here `auto` is exact wherever tables fit, however few trials the file asks for. */
export async function settle(
  experiment: Experiment,
  { indices, engine, exactOnly }: SettleOrder,
): Promise<Settled[]> {
  const choice = { engine, seed: experiment.seed, trials: LIMITS.trials, precision: null };
  const settled: Settled[] = [];
  for (const index of indices) {
    const matchup = matchupAt(experiment, index);
    const method = await methodFor(matchup, choice);
    const isWanted = method.engine === "exact" || !exactOnly;
    const readings = isWanted ? readingsOf(await measureBy(method, matchup, experiment)) : null;
    settled.push({ readings, assumptions: method.assumptions });
  }
  return settled;
}
