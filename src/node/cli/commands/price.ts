import { OPTION_KINDS } from "../../../analysis/duel/options.js";
import { PRICE_METHODS, type PriceMethod, type Prices } from "../../../analysis/price/results.js";
import { ROUND, usualMethod } from "../../../analysis/price/settings.js";
import { choice } from "../../../fields/kinds.js";
import { battleWarnings } from "../../../report/battle/warnings.js";
import type { Given } from "../command.js";
import { COMMON_FLAGS, type CommonFlags, ONLY_AND_WATCH, type OnlyAndWatch } from "../flags.js";
import { type Analysis, analysisCommand, load, subjectOf } from "../pipeline.js";
import { firstWarnings } from "../terminal/output.js";

interface PriceFlags extends CommonFlags, OnlyAndWatch {
  readonly method?: PriceMethod;
  readonly budget?: number;
  readonly round?: number;
  readonly stats?: boolean;
}

export const PRICE = analysisCommand({
  name: "price",
  description: "give each unit or weapon a fair price, and a verdict on its listed one",
  args: { "<file>": "an experiment" },
  flags: {
    method: {
      value: "method",
      help: 'battles (default if the file has "battle"), estimate or fights',
      kind: choice(PRICE_METHODS),
    },
    budget: {
      value: "points",
      help: "each side's points in battles or fights",
      kind: OPTION_KINDS.budget,
    },
    round: { value: "n", help: "give a points table in multiples of n, as Markdown and CSV", kind: ROUND },
    stats: { helpForNo: "skip pricing each stat and trying each ability" },
    ...COMMON_FLAGS,
    trials: { ...COMMON_FLAGS.trials, help: "trials for each matchup, or the battles behind the prices" },
    ...ONLY_AND_WATCH,
  },

  async load([file]: [string], flags: Given<PriceFlags>): Promise<Analysis<Prices>> {
    const experiment = await load(file, { ...flags, defaultSituations: "mix" });
    const { price } = await import("../../../analysis/price/price.js");
    const { warningsOf } = await import("../../../report/price/wording.js");
    const isByBattles = (flags.method ?? usualMethod(experiment)) === "battles";
    if (isByBattles) (await import("../tune-v8.js")).tuneV8ForBattles(experiment);
    return {
      ...subjectOf(file, experiment, "-price"),
      inputWarnings: isByBattles ? battleWarnings(experiment) : experiment.warnings,
      analyse: (scheduler) => price(experiment, scheduler, flags),
      warnings: (prices) => firstWarnings(warningsOf(prices)),
      openReport: async (sink) =>
        (await import("../../../report/price/report.js")).openPriceReport(experiment, sink),
      effectiveFlags: ({ fights, engine, seed }) => ({
        seed: fights || engine !== "exact" ? seed : undefined,
      }),
      print: async (prices) => (await import("../summaries/price.js")).printPrices(experiment, prices),
    };
  },
});
