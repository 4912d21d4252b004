import type { Estimate } from "../../../common/statistics.js";
import type { BattlesFound, Doubt, Price } from "../results.js";
import { plainVerdict, reversing } from "../verdicts.js";
import type { Measured } from "./least-squares.js";

/** An error of up to this share of a unit's price is as small as battles can make it in a reasonable time. */
const SMALL_ERROR = 0.05;
/** An option's price is fair within this many points, however little it is worth. */
const LEAST_TOLERANCE = 1;

/** All that is known of one thing's worth. */
export interface Evidence extends Measured {
  /** The price that its error is judged by: its own or its unit's, or for a cheap unit, half of the median one's. */
  readonly size: number;
  /** The other prices that its range covers. */
  readonly others: readonly number[];
  /** Its price with each scenario left out. */
  readonly doubts: readonly Doubt[];
  readonly isOption: boolean;
}

export function rangeOf({ value, error, others }: Pick<Evidence, "value" | "error" | "others">): Estimate {
  return { mean: value, low: Math.min(value - error, ...others), high: Math.max(value + error, ...others) };
}

export const isRough = ({ value, error, size }: Evidence, tolerance: number): boolean =>
  error > Math.max(tolerance * Math.abs(value), SMALL_ERROR * size);

/**
 * A price is fair within the tolerance, or within a small error. It is never called fair on a rough figure, or by a
 * fit that cannot be trusted: the verdict then depends on more battles.
 */
export function verdictOn(
  points: number | null,
  evidence: Evidence,
  tolerance: number,
  isTrusted: boolean,
): Pick<Price, "verdict" | "dependsOn"> {
  if (points === null) return { verdict: null, dependsOn: [] };
  const { value, error, size, doubts, isOption } = evidence;
  const least = Math.max(isOption ? LEAST_TOLERANCE : 0, Math.min(error, SMALL_ERROR * size));
  const plain = plainVerdict(points, value, tolerance, least);
  const luck: Doubt = { kind: "sampling", name: null, fair: points < value ? value - error : value + error };
  if (!isTrusted || (plain === "fair" && isRough(evidence, tolerance)))
    return { verdict: "depends", dependsOn: [luck] };
  const dependsOn = plain === "fair" ? [] : reversing(plain, points, [...doubts, luck], size);
  return { verdict: dependsOn.length > 0 ? "depends" : plain, dependsOn };
}

/** The nearest whole number, or for a rough figure the nearest 5, 10, 50 and so on that its error supports. */
export function suggestedFor(evidence: Evidence, tolerance: number): number {
  const { value, error, isOption } = evidence;
  const tens = 10 ** Math.floor(Math.log10(error));
  const step = isRough(evidence, tolerance) ? Math.max(1, error >= 5 * tens ? 5 * tens : tens) : 1;
  // Adding 0 turns -0 into 0.
  return Math.max(isOption ? Number.NEGATIVE_INFINITY : 1, Math.round(value / step) * step + 0);
}

const RANKS = { under: 0, over: 0, depends: 1, fair: 2, unlisted: 3, unusable: 4 };

/**
 * The most mispriced first, where half and double are equally far out. An option is judged with its unit, since a free
 * one that is worth 3 points does less harm than a unit at half its price. A pin that is the outlier comes before all.
 */
export function mostMispricedFirst(
  prices: readonly Price[],
  outlierPins: BattlesFound["outlierPins"],
): Price[] {
  const units = new Map(
    prices.flatMap(({ kind, name, fair }) => (kind === "unit" ? [[name, fair?.mean ?? 0]] : [])),
  );
  const gapOf = ({ points, fair, unit }: Price): number => {
    if (points === null || !fair) return 0;
    const size = (units.get(unit ?? "") ?? 0) + Math.max(Math.abs(points), Math.abs(fair.mean));
    return size && Math.abs(fair.mean - points) / size;
  };
  const rankOf = ({ name, pinned, verdict }: Price): number =>
    pinned && outlierPins.some((pin) => pin.name === name) ? -1 : RANKS[verdict ?? "unlisted"];
  return prices.toSorted((a, b) => rankOf(a) - rankOf(b) || gapOf(b) - gapOf(a));
}
