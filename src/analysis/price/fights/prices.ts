import { formatChance } from "../../../common/numbers.js";
import { sum, Z_95 } from "../../../common/statistics.js";
import { listed } from "../../../common/words.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import type { Scheduler } from "../../../jobs/scheduler.js";
import { priceLimits } from "../../duel/armies.js";
import type { GroupPrices, LeaveOneOut } from "../estimate.js";
import { inPoints } from "../fit.js";
import { at, type PriceGroup } from "../group.js";
import type { FightsFound } from "../results.js";
import { withPins } from "../verdicts.js";
import { type EvenPrices, searchEvenPrices } from "./even-prices.js";
import { withoutEachOpponent, withoutEachSituation } from "./range.js";
import {
  budgetFor,
  FIGHTS_A_UNIT,
  measureWinRates,
  type PricedUnit,
  type RoundRobinOptions,
  secondsToMeasure,
  type WinRates,
} from "./round-robin.js";

export interface FightSettings {
  readonly budget?: number;
  /** How many fights each win rate rests on, if that is more than the default. */
  readonly trials?: number;
}

export interface FightPrices {
  readonly priced: GroupPrices;
  readonly found: FightsFound;
  readonly assumptions: readonly string[];
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
}

const EVEN = { least: 0.45, most: 0.55 };
/** Scaling prices changes how much a budget buys. Past this share, the search is made again at the new scale. */
const RESCALED = 0.03;
/** The share of the fights that a search plays if it only has to find the scale, or an end of a range. */
const ROUGH = 1 / 12;
/** A search plays about as many fights as this many measurements of the win rates. */
const MEASUREMENTS_A_SEARCH = 4;
const PROGRESS = {
  start: 0,
  rough: 0.15,
  searched: 0.5,
  rescaled: 0.55,
  replayed: 0.62,
  listed: 0.7,
  end: 1,
};

const NOT_FOUND =
  "No prices were found at which every unit wins 45% to 55% of its fights. These are the nearest.";
const CANNOT_BUY =
  "At these prices the budget buys too few or too many models of some unit: try another budget.";

const unitsAt = ({ entries }: PriceGroup, prices: readonly number[]): PricedUnit[] =>
  entries.map(({ unit }, index) => ({ unit, price: at(prices, index) }));

/** By the listed prices, unless the estimate says that this would not buy two of some unit. */
function defaultBudget({ group, prices }: GroupPrices): number {
  const asListed = group.entries.map(({ listed: points }, index) => points ?? at(prices, index));
  const budget = budgetFor(unitsAt(group, asListed), {});
  return budget >= 2 * Math.max(...prices) ? budget : Math.ceil(budgetFor(unitsAt(group, prices), {}));
}

const canBuyArmies = (
  { entries }: PriceGroup,
  prices: readonly (number | null)[],
  budget: number,
): prices is number[] =>
  entries.every(({ unit }, index) => {
    const { least, most } = priceLimits(unit, budget);
    const price = at(prices, index);
    return price !== null && price >= least && price <= most;
  });

/**
 * Why the prices given are not even. The search may have succeeded, and scaling or several pins undone it.
 */
function obstaclesTo(even: EvenPrices, winRates: FightsFound["winRates"]): readonly string[] {
  const uneven = winRates
    .filter(({ fair }) => fair.low < EVEN.least || fair.high > EVEN.most)
    .map(({ name, fair }) => `${name} wins ${formatChance(fair)}`);
  return even.converged && uneven.length > 0 ? [`At the prices given, ${listed(uneven)}.`] : even.obstacles;
}

type FightTerms = RoundRobinOptions & Required<Pick<RoundRobinOptions, "budget" | "fights">>;

class FightPricing {
  constructor(
    private readonly experiment: Experiment,
    private readonly start: GroupPrices,
    private readonly scheduler: Scheduler,
    private readonly terms: FightTerms,
  ) {}

  async run(): Promise<FightPrices> {
    const { start, terms } = this;
    const even = await this.evenPrices();
    const prices = this.scaled(even);
    const replay = await this.playAt(
      withPins(start.group, prices),
      this.between(PROGRESS.rescaled, PROGRESS.replayed),
    );
    // A leader fights by itself here, and at its listed price would hand the others easy wins.
    const asListed = start.group.entries.map((entry, index) =>
      entry.isLeader ? at(prices, index) : entry.listed,
    );
    const before = await this.playAt(asListed, this.between(PROGRESS.replayed, PROGRESS.listed));
    const winRates = start.group.entries.map(({ unit: { name }, isLeader }, index) => ({
      name,
      listed: isLeader ? null : (before?.winRates[index] ?? null),
      fair: at((replay ?? even).winRates, index),
    }));
    const obstacles = replay ? obstaclesTo(even, winRates) : [...even.obstacles, CANNOT_BUY];
    const slopes = even.slopes.map((row) => sum(row) / (row.length - 1));
    const errors = even.errors.map((error) => Z_95 * error);
    return {
      priced: { ...start, prices, errors, leaveOneOuts: await this.leaveOneOuts(even), winRates, slopes },
      found: { budget: terms.budget, converged: obstacles.length === 0, winRates },
      assumptions: even.assumptions,
      warnings: obstacles.length > 0 ? [[NOT_FOUND, ...obstacles].join(" ")] : [],
      notes: even.notes,
    };
  }

  private async evenPrices(): Promise<EvenPrices> {
    const { experiment, start, terms } = this;
    const search = (
      prices: readonly number[],
      stage: Scheduler,
      fights = terms.fights,
    ): Promise<EvenPrices> =>
      searchEvenPrices(experiment, unitsAt(start.group, prices), stage, { ...terms, fights });
    const next = (last: EvenPrices): readonly number[] =>
      canBuyArmies(start.group, this.scaled(last), terms.budget) ? this.scaled(last) : last.prices;
    const rough = await search(
      start.prices,
      this.between(PROGRESS.start, PROGRESS.rough),
      terms.fights * ROUGH,
    );
    const even = await search(next(rough), this.between(PROGRESS.rough, PROGRESS.searched));
    const isRescaled = Math.abs(at(next(even), 0) / at(even.prices, 0) - 1) > RESCALED;
    return isRescaled ? search(next(even), this.between(PROGRESS.searched, PROGRESS.rescaled)) : even;
  }

  private async leaveOneOuts(even: EvenPrices): Promise<LeaveOneOut[]> {
    const { experiment, start, terms } = this;
    const met = terms.situations ?? (experiment.fight ? [] : experiment.situations);
    const units = unitsAt(start.group, even.prices);
    const roughly = (situations: FightTerms["situations"]): RoundRobinOptions => ({
      budget: terms.budget,
      fights: terms.fights * ROUGH,
      situations,
    });
    const situations = await withoutEachSituation(start, even, experiment.situations, met, {
      play: (among) => measureWinRates(experiment, units, this.scheduler.quiet(), roughly(among)),
      search: (among) => searchEvenPrices(experiment, units, this.scheduler.quiet(), roughly(among)),
      onProgress: (share) => this.between(PROGRESS.listed, PROGRESS.end).progress(share),
    });
    return [...situations, ...withoutEachOpponent(start, even)];
  }

  private async playAt(prices: readonly (number | null)[], stage: Scheduler): Promise<WinRates | undefined> {
    const { experiment, start, terms } = this;
    if (!canBuyArmies(start.group, prices, terms.budget)) return undefined;
    return measureWinRates(experiment, unitsAt(start.group, prices), stage, terms);
  }

  private scaled({ prices }: EvenPrices): number[] {
    return inPoints(this.start.group.entries, this.start.fit.active, prices);
  }

  private between(from: number, to: number): Scheduler {
    return this.scheduler.stage(from, to);
  }
}

/**
 * Moves the units' estimates until each wins half its fights. `unfit` names the situations that some unit has
 * no fields for.
 */
export async function priceByFights(
  experiment: Experiment,
  start: GroupPrices,
  unfit: readonly string[],
  scheduler: Scheduler,
  { budget = defaultBudget(start), trials = 0 }: FightSettings,
): Promise<FightPrices> {
  const playable = experiment.situations.filter(({ name }) => !unfit.includes(name));
  const isNarrowed = unfit.length > 0 && playable.length > 0 && !experiment.fight;
  const terms = {
    budget,
    fights: Math.max(FIGHTS_A_UNIT, trials),
    situations: isNarrowed ? playable : undefined,
  };
  const once = secondsToMeasure(experiment, unitsAt(start.group, start.prices), terms);
  scheduler.expect(experiment, MEASUREMENTS_A_SEARCH * once);
  const found = await new FightPricing(experiment, start, scheduler, terms).run();
  const warning = `The fights leave out ${listed(unfit.map((name) => `"${name}"`))}, for which some units have no fields.`;
  return isNarrowed ? { ...found, warnings: [warning, ...found.warnings] } : found;
}
