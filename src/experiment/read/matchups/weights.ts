import { describeData, isMap } from "../../../fields/data.js";
import { quoted } from "../../../fields/names.js";
import { quantity } from "../../../fields/percentages.js";
import { section } from "../../../fields/section.js";
import type { Located } from "../../source/entries.js";
import { parseFields } from "../../source/parsed-fields.js";
import type { ProblemLog } from "../../source/problem-log.js";
import type { AxisNames } from "./axis-names.js";

export const WEIGHT_FIELDS = {
  targets: section("a map", "Each target's name, and how often it is met."),
  situations: section("a map", "Each situation's name, and how often it is met."),
};

type Weighed = keyof typeof WEIGHT_FIELDS;
export type Weights = Record<Weighed, Map<string, number>>;

function readAxis(
  log: ProblemLog,
  axes: AxisNames,
  axis: Weighed,
  at: Located | undefined,
): Map<string, number> {
  const weights = new Map<string, number>();
  if (!at || at.value === null) return weights;
  if (!isMap(at.value))
    log.refuse(at.path, `found ${describeData(at.value)}, expected a map from names to weights.`);
  for (const [typed, value] of isMap(at.value) ? at.value : []) {
    const path = [...at.path, typed];
    const name = axes.find(axis, { value: typed, path });
    const weight = log.attempt(path, () => quantity.read(value));
    if (name !== undefined && weights.has(name)) log.refuse(path, `"${name}" has two weights; keep one.`);
    if (name !== undefined) weights.set(name, weight ?? 1);
  }
  const covered = new Set([...weights.keys()].flatMap((name) => axes.expand(axis, name)));
  const rest = axes.names[axis].all.filter(
    (name) => !axes.expand(axis, name).every((each) => covered.has(each)),
  );
  const values = [...weights.values()];
  if (rest.length === 0 && values.length > 0 && values.every((weight) => weight === 0)) {
    log.refuse(at.path, "every weight is 0; at least one must be more.");
  }
  if (rest.length > 0 && values.some((weight) => weight > 0) && values.every((weight) => weight < 1)) {
    log.warn(
      at.path,
      `what is not listed has a weight of 1, which is more than any listed here: ${quoted(rest)}.`,
    );
  }
  return weights;
}

export function readWeights(log: ProblemLog, axes: AxisNames, at: Located | undefined): Weights {
  const parsed = at && parseFields(log, WEIGHT_FIELDS, at);
  return {
    targets: readAxis(log, axes, "targets", parsed?.at("targets")),
    situations: readAxis(log, axes, "situations", parsed?.at("situations")),
  };
}

/** Weights that sum to 1. They are equal where `only` has left nothing that weighs anything. */
export function shares(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (total > 0 ? weight / total : 1 / weights.length));
}
