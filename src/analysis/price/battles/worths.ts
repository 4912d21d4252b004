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

  /**
   * `null` for an item that the battles cannot tell from others. With `base`, as multiples of the sum of those units'
   * worths, each over its points.
   */
  ofItems(base?: readonly Anchor[]): (Measured | null)[] {
    return this.#measure(this.#items, base);
  }

  ofColumns(base?: readonly Anchor[]): (Measured | null)[] {
    return this.#measure(
      this.slopes.map((_, column) => [[column, 1]]),
      base,
    );
  }

  #measure(all: readonly Combination[], base?: readonly Anchor[]): (Measured | null)[] {
    const divisor = base?.flatMap(({ unit, points }) =>
      at(this.#items, unit).map(([column, weight]) => [column, weight / points] as const),
    );
    return this.#fit
      .ratios(all, divisor ?? this.#spent)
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

type Measure = (base?: readonly Anchor[]) => (Measured | null)[];
/** An anchor, and its worth. */
type Setter = Anchor & Measured;

/** Those whose worth for their points is the median, or with other luck might have been. */
function nearTheMiddle(setters: readonly Setter[]): Setter[] {
  const ratios = setters.map(({ value, points }) => value / points).sort((a, b) => a - b);
  const [low, high] = [at(ratios, (ratios.length - 1) >> 1), at(ratios, ratios.length >> 1)];
  return setters.filter(
    ({ value, error, points }) => (value + error) / points >= low && (value - error) / points <= high,
  );
}

function byOneUnit(measure: Measure, { unit, points }: Anchor): (Measured | null)[] {
  return measure([{ unit, points: 1 }]).map(
    (each) => each && { value: points * each.value, error: points * each.error },
  );
}

/**
 * The scale is taken to have a middling unit's error, apart from each price's own. That is too little among few units,
 * where luck that raises one lowers the others. So an error is at least that against the units which set the scale.
 */
function byTheMedian(measure: Measure, setters: readonly Setter[], factor: number): (Measured | null)[] {
  const doubt = median(setters.map(({ value, error }) => error / value));
  const middle = nearTheMiddle(setters);
  const [against, ofMiddle] = [measure(middle), sum(middle.map(({ value, points }) => value / points))];
  return measure().map((each, index) => {
    if (!each) return null;
    const error = Math.max(Math.hypot(each.error, doubt * each.value), ofMiddle * against[index]!.error);
    return { value: factor * each.value, error: factor * error };
  });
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
  const unlisted = values.flatMap((value, unit) => (value ? { unit, points: DEFAULT_SCALE } : []));
  const setters = (anchors.length > 0 ? anchors : unlisted).map((each) => ({ ...each, ...own[each.unit]! }));
  const inPoints = (measure: Measure) =>
    anchors.length === 1 ? byOneUnit(measure, at(anchors, 0)) : byTheMedian(measure, setters, factor);
  return {
    items: inPoints((base) => worths.ofItems(base)),
    columns: inPoints((base) => worths.ofColumns(base)),
    point: worths.ofAPoint.value / factor,
    anchors,
  };
}
