import { InputError } from "../../common/errors.js";
import type { JsonObject } from "../../fields/data.js";
import type { Experiment } from "../model/experiment.js";
import { readExperiment } from "./experiment.js";

/** An experiment as `price` reads its file: over its game's mix, if it states no situations. */
export function withMix(experiment: Experiment): Experiment {
  const { data, system, unstated, isMix, files, locate } = experiment;
  if (isMix || !unstated.includes("situations")) return experiment;
  const withoutSituations = (key: string) =>
    data[key] && { ...(data[key] as JsonObject), situations: undefined };
  const input = {
    ...data,
    ...Object.fromEntries([...unstated, "expect", "fight"].map((key) => [key, undefined])),
    weights: withoutSituations("weights"),
    only: withoutSituations("only"),
  };
  return { ...readExperiment(input, { system, defaultSituations: "mix" }), files, locate };
}

/**
 * An experiment's data, in a form that can be read again. A unit may sit out a situation of the mix for which it
 * has no fields, but not one that a file states. The mix is then left unstated, as the user left it.
 */
export function rereadable({ data, system, isMix }: Experiment): JsonObject {
  try {
    if (isMix) readExperiment(data, { system });
    return data;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  const { situations: _, weights, ...rest } = data;
  const { situations = {}, ...others } = (weights ?? {}) as Record<string, JsonObject>;
  const own = Object.entries(situations).filter(([name, weight]) => weight !== system.mix[name]?.weight);
  return { ...rest, weights: { ...others, ...(own.length > 0 && { situations: Object.fromEntries(own) }) } };
}
