import { median } from "simple-statistics";
import { scenariosOf } from "../../../experiment/model/battle.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import { usualBudget } from "../../battle/factions.js";
import { at } from "../group.js";
import type { Catalogue, Item } from "./catalogue.js";
import type { Measured } from "./least-squares.js";
import { BUDGET_SPREAD, type PricedCatalogue } from "./priced-lists.js";
import { type Anchor, onScale, scaleOf, type Worths } from "./worths.js";

export interface StartingPrices extends Catalogue {
  /** A first guess at each unit's price, above 0 and on any scale. */
  readonly start: readonly number[];
  /** Sets of units that may set the scale, the preferred one first. With none, the median unit costs 100. */
  readonly anchors: readonly (readonly Anchor[])[];
  /** In place of each scenario's own. */
  readonly budget?: number;
}

/** In one pass a unit's price is at most multiplied or divided by this. */
const LONGEST_STEP = 3;
/** In a list no unit costs less than this share of the median one, or it would fill the list. */
const CHEAPEST = 0.05;
/** A budget that nothing states is at least this many times the dearest unit. */
const LEAST_OF_DEAREST = 2;

export const within = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

/** The prices of the pass that is to come, and how they follow a fit. */
export class PassPrices {
  prices: readonly number[];

  constructor(
    private readonly experiment: Experiment,
    private readonly request: StartingPrices,
    private readonly items: readonly Item[],
    /** The preferred ones, until a fit shows that they are worth nothing. */
    private anchors = request.anchors.find(({ length }) => length > 0) ?? [],
  ) {
    this.prices = this.#scaled(items.map(({ unit, option }) => (option ? 0 : at(request.start, unit))));
  }

  get #ofUnits(): number[] {
    return this.prices.slice(0, this.request.units.length);
  }

  #scaled(prices: readonly number[]): number[] {
    const factor = scaleOf(prices.slice(0, this.request.units.length), this.anchors);
    return prices.map((price) => price * factor);
  }

  /** Counts are what is fitted, so a unit whose price is held within these bounds still gets its true worth. */
  catalogue(): PricedCatalogue {
    const { units, factions, isPlain, budget } = this.request;
    const ofUnits = this.#ofUnits;
    const usual = Math.max(usualBudget(ofUnits), LEAST_OF_DEAREST * Math.max(...ofUnits));
    const budgets = scenariosOf(this.experiment).map((scenario) => budget ?? scenario.budget ?? usual);
    const [least, most] = [CHEAPEST * median(ofUnits), (1 - BUDGET_SPREAD) * Math.min(...budgets)];
    const prices = this.prices.map((price, item) =>
      item < units.length ? within(price, least, most) : price,
    );
    return { units, factions, isPlain, prices, budgets };
  }

  /** Each item's worth on the scale of these prices, with the size that its error is judged by. */
  compare(worths: Worths): (Measured & { readonly item: number; readonly size: number })[] {
    const half = median(this.#ofUnits) / 2;
    const all = worths.ofItems();
    const factor = median(
      this.#ofUnits.map((price, unit) => (all[unit] && all[unit].value > 0 ? price / all[unit].value : 1)),
    );
    return all.flatMap((each, item) => {
      const size = Math.max(half, at(this.prices, at(this.items, item).unit));
      return each ? [{ item, size, value: factor * each.value, error: factor * each.error }] : [];
    });
  }

  /**
   * Errors are at least doubled, since there are many prices, and they have errors of their own. Those are larger
   * where the worths rest on `growth` times as many battles as the prices do.
   */
  agreeWith(worths: Worths, share: number, growth = 1): boolean {
    const errors = Math.sqrt(2 * (1 + Math.max(1, growth)));
    return this.compare(worths).every(
      ({ item, value, error, size }) =>
        Math.abs(this.#floored(item, value) - at(this.prices, item)) <= share * size + errors * error,
    );
  }

  #floored(item: number, value: number): number {
    return item < this.request.units.length ? Math.max(value, (CHEAPEST / 2) * median(this.#ofUnits)) : value;
  }

  follow(worths: Worths): void {
    const next = [...this.prices];
    for (const { item, value } of this.compare(worths)) {
      const { unit, option } = at(this.items, item);
      const [price, ofUnit] = [at(this.prices, item), at(this.prices, unit)];
      next[item] = option
        ? within(value, price - ofUnit, price + ofUnit)
        : within(this.#floored(item, value), price / LONGEST_STEP, price * LONGEST_STEP);
    }
    this.anchors = onScale(worths, this.request.units.length, this.request.anchors)?.anchors ?? this.anchors;
    this.prices = this.#scaled(next);
  }
}
