// A fitted curve as something that a rulebook can print.

import { formatNumber } from "../../../common/numbers.js";
import { sum } from "../../../common/statistics.js";
import { at } from "../../price/group.js";
import type { Stat } from "../features.js";
import type { Factor, TableRow } from "../results.js";
import { spread } from "../spread.js";
import { type Curve, MOST_ROWS } from "./curves.js";
import type { Model } from "./model.js";

export const toDigits = (value: number, digits: number): number => Number(value.toPrecision(digits));

export const toNearest = (value: number, step: number): number =>
  toDigits(Math.round(value / step) * step, 12);

export const EXPONENT_STEP = 0.05;

/** `1.15` and `0.85`, but `3.2`. */
const asFactor = (value: number): number =>
  value >= 0.5 && value < 2 ? toNearest(value, 0.01) : toDigits(value, 2);

/** A row for every whole value where there is room, and otherwise for those that the file uses. */
function rowSizes({ sizes, feature }: Curve): readonly number[] {
  const [least, most] = [at(sizes, 0), sizes.at(-1) as number];
  const isChoice = feature.kind === "stat" && feature.isChoice;
  if (isChoice || !sizes.every(Number.isInteger) || most - least >= MOST_ROWS)
    return isChoice ? sizes : spread(sizes, MOST_ROWS);
  return Array.from({ length: most - least + 1 }, (_, step) => least + step);
}

function labelOf(stat: Stat, size: number): string {
  const { values, isChoice } = stat;
  const own = values.find((value) => value.size === size)?.written;
  if (isChoice) return typeof own === "boolean" ? (own ? "yes" : "no") : String(own);
  return `${formatNumber(size)}${stat.isTarget ? "+" : ""}`;
}

/** From the usual value outwards, a better value never costs less. */
function inOrder(factors: readonly number[], usual: number, direction: 1 | -1): number[] {
  return factors.map((_, row) => {
    const between = factors.slice(Math.min(row, usual), Math.max(row, usual) + 1);
    return (row - usual) * direction > 0 ? Math.max(...between) : Math.min(...between);
  });
}

function rowsOf(curve: Curve, stat: Stat, factorAt: (size: number) => number): TableRow[] {
  const { standIn, usual } = curve;
  const stated = curve.sizes.length > 0 ? rowSizes(curve) : [];
  const sizes = [...new Set([...stated, ...(standIn === undefined ? [] : [standIn])])].sort((a, b) => a - b);
  const isNone = (size: number): boolean => size === standIn && !stated.includes(size);
  // A weapon that leaves a field out may have no need of it, as one that always hits has no skill.
  const ordered = sizes.filter((size) => !isNone(size) || stat.holder === "unit");
  const plain = ordered.map(factorAt);
  const start = Math.max(
    0,
    ordered.findLastIndex((size) => size <= usual),
  );
  const factors = stat.direction ? inOrder(plain, start, stat.direction) : plain;
  return sizes.map((size, row) => {
    const factor = asFactor(factors[ordered.indexOf(size)] ?? factorAt(size));
    const below = sizes[row - 1];
    // A value between two rows is charged as the better of them.
    const isBand =
      stat.direction === 1 && !stat.isChoice && below !== undefined && !isNone(below) && size - below > 1;
    const from = isBand ? Math.floor(below) + 1 : Math.floor(size * 100) / 100;
    const label = isNone(size) ? "none" : labelOf(stat, size);
    return { from, label: isBand ? `${from} to ${label}` : label, factor };
  });
}

/** `undefined` for a curve that makes no difference once it is rounded. */
export function factorOf({ parameters, flatUnit }: Model, curve: Curve): Factor | undefined {
  const { feature, slot } = curve;
  const own = parameters.flatMap((each) => ("curve" in each && each.curve === curve ? each : []));
  const logAt = (size: number): number => sum(own.map(({ term, value }) => value * term.at(size)));
  const named = { slot, holder: feature.holder, name: feature.name };
  if (feature.kind !== "stat") {
    const factor = slot === "flat" ? toDigits(flatUnit * logAt(1), 2) : asFactor(Math.exp(logAt(1)));
    return factor === (slot === "flat" ? 0 : 1) ? undefined : { ...named, kind: feature.kind, factor };
  }
  if (curve.isProportional && own.every(({ term }) => term.kind === "slope")) {
    const exponent = toNearest(own[0]?.value ?? 0, EXPONENT_STEP);
    return exponent === 0 ? undefined : { ...named, kind: "power", exponent };
  }
  const rows = rowsOf(curve, feature, (size) => Math.exp(logAt(size)));
  return new Set(rows.map(({ factor }) => factor)).size > 1 ? { ...named, kind: "table", rows } : undefined;
}

/** What a factor comes to for a value. */
export function resultOf(factor: Factor, value: number): number {
  if (factor.kind === "power") return value ** factor.exponent;
  if (factor.kind === "table")
    return (factor.rows.findLast(({ from }) => from <= value) ?? at(factor.rows, 0)).factor;
  return value ? factor.factor : Number(factor.slot !== "flat");
}
