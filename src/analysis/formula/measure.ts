// Prices by battles for more units than one fit could take: the file's own first, and then the rest in small groups.

import { geometricMean } from "simple-statistics";
import { scenariosOf } from "../../experiment/model/battle.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import { ALL_UNITS, factionsOf } from "../battle/factions.js";
import type { Variant } from "../price/battles/catalogue.js";
import { type FitRequest, type FittedPrices, fitPrices } from "../price/battles/fit-prices.js";
import type { Measured } from "../price/battles/least-squares.js";
import { type Anchor, isSurelyPositive } from "../price/battles/worths.js";
import type { Design } from "./designs.js";
import { spread } from "./spread.js";

export interface Priced {
  readonly design: Design;
  readonly price: Measured;
}

/** A design, and a first guess at its price. */
export interface Guessed {
  readonly design: Design;
  readonly guess: number;
}

export const VARIANTS_A_GROUP = 20;
const REFERENCES = 6;

const variantOf = ({ recipe: { unit, weapons, changes } }: Design): Variant => ({
  entry: { unit, ...(weapons && { weapons }) },
  changes,
});

const sure = (price: Measured | null | undefined): Measured | undefined =>
  price && isSurelyPositive(price) ? price : undefined;

/** Fights the battles, and counts them. */
export class BattlePricer {
  battles = 0;
  usedDice = false;
  /** The usual size of a list, once the file's units have prices. */
  budgets: readonly number[] = [];
  #references: readonly Priced[] = [];

  constructor(
    private readonly experiment: Experiment,
    private readonly budget: number | undefined,
    /** The battles for each unit of a fit. */
    private readonly trials: number,
  ) {}

  async #fit(request: FitRequest, scheduler: Scheduler): Promise<FittedPrices> {
    const fitted = await fitPrices(this.experiment, request, scheduler);
    this.battles += fitted.pooled.totals.battles;
    this.usedDice ||= fitted.pooled.usedDice;
    return fitted;
  }

  /** The pins set the scale, or else all the listed prices. */
  #anchorsAmong(designs: readonly Design[]): Anchor[][] {
    const listed = designs.flatMap(({ unit: { name, points } }, unit) =>
      points ? { name, unit, points } : [],
    );
    return [listed.filter(({ name }) => this.experiment.pin.includes(name)), listed];
  }

  /** Each faction's lists meet the others'. `undefined` if more points do not surely win more. */
  async priceOwn(
    units: readonly Guessed[],
    scheduler: Scheduler,
  ): Promise<{ priced: Priced[]; isSettled: boolean } | undefined> {
    const { experiment, budget } = this;
    const designs = units.map(({ design }) => design);
    const names = designs.map(({ recipe }) => recipe.unit);
    const leadsOf = (name: string) => experiment.roster.definitions.unit(name).leads;
    const request = {
      units: names.map((name) => ({ name })),
      isPlain: true,
      factions: factionsOf(experiment, names),
      start: units.map(({ guess }) => guess),
      anchors: this.#anchorsAmong(designs),
      budget,
      // The formula is judged by these prices, so they get more battles than a variant's.
      battles: 10 * this.trials * units.length,
    };
    const { worths, isSettled, catalogue } = await this.#fit(request, scheduler);
    if (!worths) return undefined;
    const priced = designs.flatMap((design, place) => {
      const price = sure(worths.items[place]);
      return price ? { design, price } : [];
    });
    const alone = priced.filter(({ design }) => leadsOf(design.recipe.unit).length === 0);
    this.#references = spread(
      (alone.length > 0 ? alone : priced).toSorted((a, b) => a.price.value - b.price.value),
      REFERENCES,
    );
    this.budgets = catalogue.budgets;
    return { priced, isSettled };
  }

  /**
   * Prices some designs in lists that mix them with a few of the file's units, which put every group on one scale.
   * It leaves out those that the battles could not price. `times` multiplies the battles.
   */
  async priceGroup(group: readonly Guessed[], scheduler: Scheduler, { times = 1 } = {}): Promise<Priced[]> {
    const references = this.#references;
    const all = [...references.map(({ design, price }) => ({ design, guess: price.value })), ...group];
    const units = all.map(({ design }, place) => ({ name: String(place), variant: variantOf(design) }));
    const statesBudgets = scenariosOf(this.experiment).some(({ budget }) => budget);
    const request = {
      units,
      factions: [{ name: ALL_UNITS, units: units.map(({ name }) => name) }],
      start: all.map(({ guess }) => guess),
      anchors: [references.map(({ price }, unit) => ({ unit, points: price.value }))],
      budget: this.budget ?? (statesBudgets ? undefined : this.budgets[0]),
      battles: times * this.trials * all.length,
    };
    const fitted = await this.#fit(request, scheduler);
    const prices = fitted.isSettled ? (fitted.worths?.items.map(sure) ?? []) : [];
    const ratios = references.flatMap(({ price }, place) =>
      prices[place] ? price.value / prices[place].value : [],
    );
    if (ratios.length === 0) return [];
    // The mean of the ratios is steadier than their median, by which the fit was scaled.
    const factor = geometricMean(ratios);
    return group.flatMap(({ design }, place) => {
      const price = prices[references.length + place];
      return price ? { design, price: { value: factor * price.value, error: factor * price.error } } : [];
    });
  }
}
