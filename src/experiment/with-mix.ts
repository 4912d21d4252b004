import type { JsonObject } from "../systems/fields/data.js";
import type { Experiment } from "./experiment.js";
import { readExperiment } from "./read.js";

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
