import { describeData, isMap } from "../../../fields/data.js";
import { quoted } from "../../../fields/names.js";
import { quantity } from "../../../fields/percentages.js";
import type { Located } from "../../source/entries.js";
import { readGiven, section } from "../../source/parsed-fields.js";
import type { Reading } from "../../source/problem-log.js";
import type { Lineup } from "./axis-names.js";

export const WEIGHT_FIELDS = {
  targets: section("a map", "Each target's name, and how often it is met."),
  situations: section("a map", "Each situation's name, and how often it is met."),
};

type Weighed = keyof typeof WEIGHT_FIELDS;
export type Weights = Record<Weighed, Map<string, number>>;

function readAxis(
  reading: Reading,
  lineup: Lineup,
  axis: Weighed,
  at: Located | undefined,
): Map<string, number> {
  const weights = new Map<string, number>();
  if (!at || at.value === null) return weights;
  if (!isMap(at.value))
    reading.refuse(at.path, `found ${describeData(at.value)}, expected a map from names to weights.`);
  for (const [typed, value] of isMap(at.value) ? at.value : []) {
    const path = [...at.path, typed];
    const name = lineup.find(axis, { value: typed, path });
    const weight = reading.attempt(path, () => quantity.read(value));
    if (name !== undefined && weights.has(name)) reading.refuse(path, `"${name}" has two weights; keep one.`);
    if (name !== undefined) weights.set(name, weight ?? 1);
  }
  const covered = new Set([...weights.keys()].flatMap((name) => lineup.expand(axis, name)));
  const rest = lineup.names[axis].all.filter(
    (name) => !lineup.expand(axis, name).every((each) => covered.has(each)),
  );
  const values = [...weights.values()];
  if (rest.length === 0 && values.length > 0 && values.every((weight) => weight === 0)) {
    reading.refuse(at.path, "every weight is 0; at least one must be more.");
  }
  if (rest.length > 0 && values.some((weight) => weight > 0) && values.every((weight) => weight < 1)) {
    reading.warn(
      at.path,
      `what is not listed has a weight of 1, which is more than any listed here: ${quoted(rest)}.`,
    );
  }
  return weights;
}

export function readWeights(reading: Reading, lineup: Lineup, at: Located | undefined): Weights {
  const given = at && readGiven(reading, WEIGHT_FIELDS, at);
  return {
    targets: readAxis(reading, lineup, "targets", given?.at("targets")),
    situations: readAxis(reading, lineup, "situations", given?.at("situations")),
  };
}

/** Weights that sum to 1. They are equal where `only` has left nothing that weighs anything. */
export function shares(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (total > 0 ? weight / total : 1 / weights.length));
}
