import { InputError } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";
import { ENGINES, type Experiment } from "../../experiment/model/experiment.js";
import { rereadable } from "../../experiment/read/with-mix.js";
import { choice, wholeNumber } from "../../fields/kinds.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import { readOptional } from "../arguments.js";
import { OPTION_KINDS } from "../duel/options.js";
import { headingOf } from "../heading.js";
import { type AppraiseOptions, appraise } from "./appraise.js";
import type { Fighting } from "./fights/prices.js";
import { PRICE_METHODS, type PriceMethod, type Prices } from "./results.js";

export interface PriceSettings extends AppraiseOptions {
  /** By default `estimate`. */
  readonly method?: PriceMethod;
  /** For `fights`: each side's points. By default, 5 times the dearest unit. */
  readonly budget?: number;
  /** For `fights`: how many each unit's win rate rests on. The default, 24,000, is also the least. */
  readonly trials?: number;
}

async function fightingOf(budget: number | undefined, trials: number | undefined): Promise<Fighting> {
  const { FIGHTS_A_UNIT } = await import("./fights/round-robin.js");
  const asked = readOptional("trials", wholeNumber({ min: 1, max: LIMITS.trials }), trials);
  return { budget, fights: Math.max(FIGHTS_A_UNIT, asked ?? 0) };
}

/** Fair prices for an experiment's attackers. */
export async function price(
  experiment: Experiment,
  scheduler: Scheduler,
  settings: PriceSettings = {},
): Promise<Prices> {
  const method = readOptional("method", choice(PRICE_METHODS), settings.method);
  const engine = readOptional("engine", choice(ENGINES), settings.engine);
  const budget = readOptional("budget", OPTION_KINDS.budget, settings.budget);
  if (budget !== undefined && method !== "fights") {
    const message = "only fights have a budget. Leave it out, or price by fights.";
    throw new InputError([{ field: "budget", message, remedy: { setting: "method", value: "fights" } }]);
  }
  const fighting = method === "fights" ? await fightingOf(budget, settings.trials) : undefined;
  const heading = headingOf({ ...experiment, data: rereadable(experiment) });
  return { ...heading, ...(await appraise(experiment, scheduler, { ...settings, engine }, fighting)) };
}
