import { median } from "simple-statistics";
import { sum } from "../../../common/statistics.js";
import { DEFAULT_SCALE } from "../fit.js";
import { at } from "../group.js";
import type { Column } from "./catalogue.js";
import { type Combination, LeastSquares, type Measured, Sums } from "./least-squares.js";

/** A unit that sets the scale: its place in the catalogue, and its listed price. */
export interface Anchor {
  readonly unit: number;
  readonly points: number;
}

/** What to multiply some units' values by, so that the median anchor is at its listed price. */
export function scaleOf(values: readonly (number | undefined)[], anchors: readonly Anchor[]): number {
  const ratios = anchors.flatMap(({ unit, points }) => (values[unit] ? values[unit] / points : []));
  if (ratios.length > 0) return 1 / median(ratios);
  return DEFAULT_SCALE / median(values.flatMap((value) => value || []));
}

/** A figure is surely above 0 if it is this many times its 95% error. */
const SURELY = 2;

export const isSurelyPositive = ({ value, error }: Measured): boolean => value > SURELY * error;

/** One fit's slopes, in points. A point is what the average point that was spent adds to the margin. */
export class Worths {
  readonly #fit: LeastSquares;
  readonly #items: readonly Combination[];
  readonly #spent: Combination;

  /**
   * The last column of `sums` is luck. `prices` are the items' in the battles, and `fielded` says how many of each column
   * there were.
   */
  constructor(
    sums: readonly Sums[],
    columns: readonly Column[],
    prices: readonly number[],
    fielded: readonly number[],
  ) {
    const guess = columns.map(({ item }) => at(prices, item));
    const total = sum(guess.map((price, column) => price * at(fielded, column)));
    const used = [...columns.keys()].filter((column) => at(fielded, column) > 0);
    this.#fit = new LeastSquares(Sums.of(columns.length + 1, sums), [...guess, 0]);
    this.#spent = used.map((column) => [column, at(fielded, column) / total]);
    this.#items = prices.map((_, item) => {
      const own = used.filter((column) => at(columns, column).item === item);
      const count = sum(own.map((column) => at(fielded, column)));
      return own.map((column) => [column, at(fielded, column) / count]);
    });
  }

  /** What one more of each column adds to the margin. */
  get slopes(): readonly number[] {
    return this.#fit.slopes.slice(0, -1);
  }

  /** What a point adds to the margin. Unless that is surely something, nothing can be priced. */
  get ofAPoint(): Measured {
    return this.#fit.measure(this.#spent);
  }

  /** `null` for an item that the battles cannot tell from others. With `base`, as multiples of that item. */
  ofItems(base?: number): (Measured | null)[] {
    return this.#measure(this.#items, base);
  }

  ofColumns(base?: number): (Measured | null)[] {
    return this.#measure(
      this.slopes.map((_, column) => [[column, 1]]),
      base,
    );
  }

  #measure(all: readonly Combination[], base?: number): (Measured | null)[] {
    return this.#fit
      .ratios(all, base === undefined ? this.#spent : at(this.#items, base))
      .map((ratio, index) => (this.#fit.determines(at(all, index)) ? ratio : null));
  }
}

/** Worths on the scale of some anchors. Their errors include that of the scale. */
export interface ScaledWorths {
  readonly items: readonly (Measured | null)[];
  readonly columns: readonly (Measured | null)[];
  /** What a point on this scale adds to the margin. */
  readonly point: number;
  /** The anchors that set the scale: those that are surely worth something. */
  readonly anchors: readonly Anchor[];
}

/** The first of these sets of anchors that has one which is surely worth something sets the scale. */
export function onScale(
  worths: Worths,
  units: number,
  choices: readonly (readonly Anchor[])[],
): ScaledWorths | undefined {
  if (!isSurelyPositive(worths.ofAPoint)) return undefined;
  const own = worths.ofItems();
  const values = own.slice(0, units).map((each) => (each && isSurelyPositive(each) ? each.value : undefined));
  if (!values.some(Boolean)) return undefined;
  const anchors =
    choices.map((each) => each.filter(({ unit }) => values[unit])).find(({ length }) => length > 0) ?? [];
  const factor = scaleOf(values, anchors);
  const only = anchors.length === 1 ? at(anchors, 0) : undefined;
  const setters = anchors.length > 0 ? anchors.map(({ unit }) => unit) : [...values.keys()];
  const doubt = only
    ? 0
    : median(setters.flatMap((unit) => (values[unit] ? own[unit]!.error / values[unit] : [])));
  const by = only ? only.points : factor;
  const inPoints = (each: Measured | null): Measured | null =>
    each && { value: by * each.value, error: by * Math.hypot(each.error, doubt * each.value) };
  return {
    items: worths.ofItems(only?.unit).map(inPoints),
    columns: worths.ofColumns(only?.unit).map(inPoints),
    point: worths.ofAPoint.value / factor,
    anchors,
  };
}
