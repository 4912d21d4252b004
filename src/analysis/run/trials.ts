import { Recent } from "../../common/recent.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { matchupAt } from "../../experiment/model/matchups.js";
import { defineJob } from "../../jobs/job.js";
import type { Range } from "../../jobs/scheduler.js";
import { type ExactMethod, type Method, methodFor, type SampledMethod } from "../../matchup/method.js";
import type { Tally } from "../../matchup/tally.js";

interface OneMatchup {
  readonly index: number;
  readonly simd: boolean;
}

/** The trials of only a few matchups are under way at once, and each should build its tables just once. */
const METHODS_KEPT = 4;
const methods = new WeakMap<Experiment, Recent<string, Promise<Method>>>();

function methodAt(experiment: Experiment, { index, simd }: OneMatchup): Promise<Method> {
  const kept = methods.get(experiment) ?? new Recent(METHODS_KEPT);
  methods.set(experiment, kept);
  return kept.obtain(`${index} ${simd}`, () =>
    methodFor(matchupAt(experiment, index), { ...experiment, simd }),
  );
}

/** How a matchup will be run, with its answer if that is exact. */
export const METHOD_JOB = defineJob<OneMatchup, ExactMethod | Omit<SampledMethod, "take">>(
  "matchup method",
  async (experiment, input) => {
    const method = await methodAt(experiment, input);
    if (method.engine === "exact") return method;
    const { take: _, ...plain } = method;
    return plain;
  },
);

/** Tallies a range of one matchup's trials. */
export const TRIALS_JOB = defineJob<OneMatchup & Range, Tally>(
  "matchup trials",
  async (experiment, input) => {
    const method = await methodAt(experiment, input);
    if (method.engine === "exact") throw new Error("Two threads chose different engines for one matchup.");
    return method.take(input.from, input.to);
  },
);
