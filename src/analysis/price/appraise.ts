import type { Engine, Experiment } from "../../experiment/experiment.js";
import { VERSION } from "../../version.js";
import { RESULTS_FORMAT } from "../results.js";
import { notesOn, pinWarnings, scaleWarnings, shareWarnings } from "./cautions.js";
import { dominanceIn } from "./dominance.js";
import { estimate } from "./estimate.js";
import { Gauge } from "./gauge.js";
import { muster } from "./muster.js";
import type { Prices } from "./results.js";
import { mostMispricedFirst, pricesOf, unusablePrice } from "./verdicts.js";

export interface AppraiseOptions {
  /** By default `auto`, whatever the experiment's own: exact wherever tables fit. */
  readonly engine?: Engine;
  /** `false` skips the stat steps and the search for idle abilities, which take most of an estimate's time. */
  readonly stats?: boolean;
  readonly onProgress?: (share: number) => void;
}

/** Fair prices for an experiment's attackers, worked out on this thread. */
export async function appraise(experiment: Experiment, options: AppraiseOptions = {}): Promise<Prices> {
  const { engine = "auto", onProgress = () => {} } = options;
  const { system, title, seed, tolerance, situations, data } = experiment;
  const gauge = new Gauge(experiment, engine);
  const { pools, unusable, unpriced, warnings } = await muster(gauge, onProgress);
  const valuations = pools.map((pool) => estimate(pool, situations));
  const dominance = pools.map(dominanceIn);
  return {
    format: RESULTS_FORMAT,
    version: VERSION,
    system: system.id,
    title,
    seed,
    method: "estimate",
    engine: gauge.engine,
    tolerance,
    situations: situations.map(({ name, weight }) => ({ name, weight })),
    prices: [
      ...valuations.flatMap((valuation) => pricesOf(valuation, experiment)),
      ...unusable.map((force) => unusablePrice(experiment, force, unpriced.get(force.name) ?? "")),
    ].sort(mostMispricedFirst),
    dominated: dominance.flatMap(({ dominated }) => dominated),
    equivalent: dominance.flatMap(({ equivalent }) => equivalent),
    unpriced: [...unpriced].map(([name, reason]) => ({ name, reason })),
    stats: [],
    leftOut: [],
    fights: null,
    warnings: [
      ...warnings,
      ...gauge.warnings,
      ...valuations.flatMap((valuation) => [
        ...shareWarnings(valuation),
        ...scaleWarnings(valuation, experiment),
      ]),
      ...pinWarnings(experiment, valuations),
    ],
    notes: notesOn(experiment, valuations, gauge.engine !== "exact"),
    assumptions: Object.entries(system.assumptions).flatMap(([key, { text }]) =>
      gauge.assumptions.has(key) ? [text] : [],
    ),
    experiment: data,
  };
}
