import { type CheckListeners, check } from "../analysis/check/check.js";
import type { Check } from "../analysis/check/types.js";
import type { Experiment } from "../experiment/model/experiment.js";
import { priceExperiment } from "./price.js";
import { type SettleOptions, Settler } from "./settler.js";

export interface CheckOptions extends SettleOptions, CheckListeners {}

/**
 * Holds an experiment to the expectations under its `expect`. Throws an `InputError` if it has none.
 *
 * @example
 * const { passed, failures } = await checkExperiment(await loadExperiment("rulebook.yaml"));
 */
export async function checkExperiment(experiment: Experiment, options: CheckOptions = {}): Promise<Check> {
  const settler = new Settler(experiment, options);
  try {
    return await check(experiment, {
      ...options,
      settle: settler.settle,
      price: (roster, onProgress) => priceExperiment(roster, { ...options, stats: false, onProgress }),
    });
  } finally {
    await settler.close();
  }
}
