import { InputError } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";
import { ENGINES, type Engine, type Experiment } from "../../experiment/model/experiment.js";
import { choice, wholeNumber } from "../../fields/kinds.js";
import { readOptional } from "../arguments.js";
import { OPTION_KINDS } from "../duel/options.js";
import { PRICE_METHODS, type PriceMethod } from "./results.js";

export interface PriceSettings {
  /** By default `battles` for an experiment that has `battle`, and otherwise `estimate`. */
  readonly method?: PriceMethod;
  /** By default `auto`, whatever the experiment's own: exact wherever tables fit. Battles are always sampled. */
  readonly engine?: Engine;
  /** `false` skips the stat steps and the search for idle abilities, which take most of the time. */
  readonly stats?: boolean;
  /** Each side's points. For `fights` the default is 5 times the dearest unit, and for `battles` the file's. */
  readonly budget?: number;
  /**
   * For `fights`: how many each unit's win rate rests on. The default, 24,000, is also the least.
   * For `battles`: how many the prices rest on. The default is enough for an error of about 2%.
   */
  readonly trials?: number;
  /** Gives a points table, in multiples of this. */
  readonly round?: number;
}

export type ReadSettings = PriceSettings & Required<Pick<PriceSettings, "method" | "stats">>;

export const ROUND = wholeNumber({ min: 1, max: LIMITS.characteristic });
const TRIALS = wholeNumber({ min: 1, max: LIMITS.trials });

export const usualMethod = ({ battle }: Experiment): PriceMethod => (battle ? "battles" : "estimate");

export function readSettings(experiment: Experiment, settings: PriceSettings): ReadSettings {
  const method = readOptional("method", choice(PRICE_METHODS), settings.method) ?? usualMethod(experiment);
  const engine = readOptional("engine", choice(ENGINES), settings.engine);
  const budget = readOptional("budget", OPTION_KINDS.budget, settings.budget);
  const round = readOptional("round", ROUND, settings.round);
  const trials = method === "estimate" ? undefined : readOptional("trials", TRIALS, settings.trials);
  if (method === "estimate" && budget !== undefined) {
    const message = "only battles and fights have a budget. Leave it out, or price by one of those.";
    throw new InputError([{ field: "budget", message, remedy: { setting: "method", value: "battles" } }]);
  }
  return { method, engine, budget, round, trials, stats: settings.stats ?? true };
}
