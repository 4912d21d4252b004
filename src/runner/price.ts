import { readArgument } from "../analysis/duel/fighters.js";
import { OPTION_KINDS } from "../analysis/duel/options.js";
import { type AppraiseOptions, appraise } from "../analysis/price/appraise.js";
import type { Fighting } from "../analysis/price/fights.js";
import { PRICE_METHODS, type PriceMethod, type Prices } from "../analysis/price/results.js";
import { InputError } from "../common/errors.js";
import { LIMITS } from "../common/limits.js";
import { ENGINES, type Experiment } from "../experiment/model/experiment.js";
import { rereadable } from "../experiment/read/with-mix.js";
import type { Kind } from "../fields/field.js";
import { choice, wholeNumber } from "../fields/kinds.js";
import type { CrewOptions } from "./crew.js";
import { headingOf } from "./run.js";

export interface PriceOptions extends AppraiseOptions, CrewOptions {
  /** By default `estimate`. */
  readonly method?: PriceMethod;
  /** For `fights`: each side's points. By default, 5 times the dearest unit. */
  readonly budget?: number;
  /** For `fights`: how many each unit's win rate rests on. The default, 24,000, is also the least. */
  readonly trials?: number;
}

const checked = <T>(name: string, kind: Kind<T>, value: string | number | undefined): T | undefined =>
  value === undefined ? undefined : readArgument(name, () => kind.read(value));

async function fightingOf(
  experiment: Experiment,
  budget: number | undefined,
  options: PriceOptions,
): Promise<Fighting> {
  const { FIGHTS_A_UNIT } = await import("../analysis/duel/league.js");
  const { withSearchReferee } = await import("./even-prices.js");
  const { workers, trials } = options;
  return {
    budget,
    fights: Math.max(
      FIGHTS_A_UNIT,
      checked("trials", wholeNumber({ min: 1, max: LIMITS.trials }), trials) ?? 0,
    ),
    withReferee: (entrants, terms, work) =>
      withSearchReferee(experiment, entrants, { ...terms, workers }, work),
  };
}

/**
 * Fair prices for an experiment's attackers: what `price --json` prints.
 *
 * @example
 * const army = await loadExperiment("army.yaml", { defaultSituations: "mix" });
 * const { prices, dominated } = await priceExperiment(army, { method: "fights" });
 */
export async function priceExperiment(experiment: Experiment, options: PriceOptions = {}): Promise<Prices> {
  const method = checked("method", choice(PRICE_METHODS), options.method);
  const engine = checked("engine", choice(ENGINES), options.engine);
  const budget = checked("budget", OPTION_KINDS.budget, options.budget);
  if (budget !== undefined && method !== "fights")
    throw new InputError([
      { field: "budget", message: 'only fights have a budget. Add "--method fights", or leave it out.' },
    ]);
  const fighting = method === "fights" ? await fightingOf(experiment, budget, options) : undefined;
  const heading = headingOf({ ...experiment, data: rereadable(experiment) });
  return { ...heading, ...(await appraise(experiment, { ...options, engine }, fighting)) };
}
