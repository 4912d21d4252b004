import { type AppraiseOptions, appraise } from "../analysis/price/appraise.js";
import type { Prices } from "../analysis/price/results.js";
import type { Experiment } from "../experiment/experiment.js";

export type PriceOptions = AppraiseOptions;

/** Fair prices for an experiment's attackers. Read it with `defaultSituations: "mix"`, as the command does. */
export const priceExperiment = (experiment: Experiment, options: PriceOptions = {}): Promise<Prices> =>
  appraise(experiment, options);
