import type { Experiment, Situation } from "../../experiment/experiment.js";
import { formatChance } from "../../report/numbers.js";
import { listed } from "../../report/words.js";
import { priceLimits } from "../duel/armies.js";
import type { EvenPrices } from "../duel/even-prices.js";
import { budgetFor, type Entrant, FIGHTS_A_UNIT, type LeagueOptions, type WinRates } from "../duel/league.js";
import { Z_95 } from "../statistics.js";
import type { Valuation } from "./estimate.js";
import { opponentOmissions, situationOmissions } from "./fight-range.js";
import { inPoints } from "./fit.js";
import { at, type Pool } from "./pool.js";
import type { FightsFound } from "./results.js";
import { withPins } from "./verdicts.js";

/** Plays equal-budget fights, on as many threads as it likes. */
export interface Fighting {
  readonly budget?: number;
  /** How many fights each win rate rests on. */
  readonly fights?: number;
  search(entrants: readonly Entrant[], options: LeagueOptions): Promise<EvenPrices>;
  play(entrants: readonly Entrant[], options: LeagueOptions): Promise<WinRates>;
}

export interface Fought {
  readonly valuation: Valuation;
  readonly found: FightsFound;
  readonly assumptions: readonly string[];
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
}

const EVEN = { least: 0.45, most: 0.55 };
/** Scaling prices changes how much a budget buys. Past this share, the search is made again at the new scale. */
const RESCALED = 0.03;
const MOST_SEARCHES = 3;
const PROGRESS = { searched: 0.6, settled: 0.7, replayed: 0.8, listed: 0.9 };

const entrantsAt = ({ entries }: Pool, prices: readonly number[]): Entrant[] =>
  entries.map(({ force }, unit) => ({ force, price: at(prices, unit) }));

/** By the listed prices, unless the estimate says that this would not buy two of some unit. */
function defaultBudget({ pool, prices }: Valuation): number {
  const asListed = pool.entries.map(({ listed: points }, unit) => points ?? at(prices, unit));
  const budget = budgetFor(entrantsAt(pool, asListed), {});
  return budget >= 2 * Math.max(...prices) ? budget : Math.ceil(budgetFor(entrantsAt(pool, prices), {}));
}

const canField = (
  { entries }: Pool,
  prices: readonly (number | null)[],
  budget: number,
): prices is number[] =>
  entries.every(({ force }, unit) => {
    const { least, most } = priceLimits(force, budget);
    const price = at(prices, unit);
    return price !== null && price >= least && price <= most;
  });

/** Moves the units' estimates until each wins half its fights. `situations` narrows the experiment's. */
export async function fightOver(
  experiment: Experiment,
  start: Valuation,
  fighting: Fighting,
  situations: readonly Situation[] | undefined,
  onProgress: (share: number) => void,
): Promise<Fought> {
  const { pool, fit } = start;
  const { budget = defaultBudget(start), fights = FIGHTS_A_UNIT } = fighting;
  const terms = (from: number, to: number): LeagueOptions => ({
    budget,
    fights,
    situations,
    onProgress: (share) => onProgress(from + share * (to - from)),
  });
  const scaled = ({ prices }: EvenPrices): number[] => inPoints(pool.entries, fit.active, prices);
  const isRescaled = (even: EvenPrices): boolean =>
    Math.abs(at(scaled(even), 0) / at(even.prices, 0) - 1) > RESCALED;

  let even = await fighting.search(entrantsAt(pool, start.prices), terms(0, PROGRESS.searched));
  for (
    let search = 1;
    search < MOST_SEARCHES && isRescaled(even) && canField(pool, scaled(even), budget);
    search++
  ) {
    const from = search === 1 ? PROGRESS.searched : PROGRESS.settled;
    even = await fighting.search(entrantsAt(pool, scaled(even)), terms(from, PROGRESS.settled));
  }
  const prices = scaled(even);
  const final = withPins(pool, prices);
  const isFielded = canField(pool, final, budget);
  const replay = isFielded
    ? await fighting.play(entrantsAt(pool, final), terms(PROGRESS.settled, PROGRESS.replayed))
    : even;
  const asListed = pool.entries.map((entry) => entry.listed);
  const before = canField(pool, asListed, budget)
    ? await fighting.play(entrantsAt(pool, asListed), terms(PROGRESS.replayed, PROGRESS.listed))
    : undefined;

  const winRates = pool.entries.map(({ force: { name } }, unit) => ({
    name,
    listed: before?.winRates[unit] ?? null,
    fair: at(replay.winRates, unit),
  }));
  const uneven = winRates
    .filter(({ fair }) => fair.low < EVEN.least || fair.high > EVEN.most)
    .map(({ name, fair }) => `${name} wins ${formatChance(fair)}`);
  const obstacles = [
    ...even.obstacles,
    ...(even.converged && uneven.length > 0 ? [`At the prices given, ${listed(uneven)}.`] : []),
    ...(isFielded
      ? []
      : ['The budget buys too few or too many models of some unit at these prices: try another "--budget".']),
  ];

  const met = situations ?? (experiment.fight ? [] : experiment.situations);
  const playIn = async (situation: Situation, index: number): Promise<WinRates> => {
    const part = (done: number): number => PROGRESS.listed + ((1 - PROGRESS.listed) * done) / met.length;
    const options = {
      ...terms(part(index), part(index + 1)),
      situations: [situation],
      fights: fights / met.length,
    };
    return fighting.play(entrantsAt(pool, even.prices), options);
  };
  const omissions = [
    ...(await situationOmissions(start, even, met, playIn)),
    ...opponentOmissions(start, even),
  ];
  return {
    valuation: { ...start, prices, errors: even.errors.map((error) => Z_95 * error), omissions, winRates },
    found: { budget, converged: obstacles.length === 0, winRates },
    assumptions: even.assumptions,
    warnings:
      obstacles.length > 0
        ? [
            `No prices were found at which every unit wins 45% to 55% of its fights. These are the nearest. ${obstacles.join(" ")}`,
          ]
        : [],
    notes: even.notes,
  };
}
