import type { Experiment } from "../../experiment/model/experiment.js";
import { matchupAt } from "../../experiment/model/matchups.js";
import { type ExactMethod, type Method, methodFor, type SampledMethod } from "../../matchup/method.js";
import type { Tally } from "../../matchup/tally.js";

export interface MatchupOrder {
  readonly index: number;
  readonly simd: boolean;
}

/** Pieces of only a few matchups are under way at once, and each should build its tables just once. */
const METHODS_KEPT = 4;
const methods = new WeakMap<Experiment, Map<string, Promise<Method>>>();

function methodAt(experiment: Experiment, { index, simd }: MatchupOrder): Promise<Method> {
  const kept = methods.get(experiment) ?? new Map<string, Promise<Method>>();
  methods.set(experiment, kept);
  const key = `${index} ${simd}`;
  const method = kept.get(key) ?? methodFor(matchupAt(experiment, index), { ...experiment, simd });
  kept.delete(key);
  kept.set(key, method);
  const [oldest] = kept.keys();
  if (kept.size > METHODS_KEPT && oldest !== undefined) kept.delete(oldest);
  return method;
}

/** How a matchup will be run, with its answer if that is exact. */
export async function brief(
  experiment: Experiment,
  order: MatchupOrder,
): Promise<ExactMethod | Omit<SampledMethod, "take">> {
  const method = await methodAt(experiment, order);
  if (method.engine === "exact") return method;
  const { take: _, ...briefing } = method;
  return briefing;
}

/** Tallies some of one matchup's trials. */
export async function piece(
  experiment: Experiment,
  order: MatchupOrder & { readonly from: number; readonly to: number },
): Promise<Tally> {
  const method = await methodAt(experiment, order);
  if (method.engine === "exact") throw new Error("Two threads chose different engines for one matchup.");
  return method.take(order.from, order.to);
}
