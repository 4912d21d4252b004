import type { Experiment } from "../../experiment/model/experiment.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import { priceLimits } from "./armies.js";
import type { Field } from "./field.js";
import { type Entrant, FIGHTS_A_UNIT, League, type LeagueOptions, type WinRates } from "./league.js";
import { errorsOf, responseOf, Strides, stepsOf } from "./newton.js";
import { opponentsIn, rateOf, type Score, scoreTable, varianceOf } from "./scores.js";

/** The win rates are from fresh fights at the prices found, which the search never saw. */
export interface EvenPrices extends WinRates {
  /** Their geometric mean is that of the starting prices. If they are scaled, the budget scales with them. */
  readonly prices: readonly number[];
  /** The standard error of the logarithm of each price. */
  readonly errors: readonly number[];
  /** How fast the row's win rate against the column falls with the log of the ratio of their prices. */
  readonly slopes: readonly (readonly number[])[];
  readonly converged: boolean;
  /** Why not, a sentence for each entrant at fault. */
  readonly obstacles: readonly string[];
}

/** Few fights while prices are far off, and more as they near. `spread` is the step over which slopes are taken. */
const STAGES = [
  { share: 1 / 24, tolerance: 0.03, steps: 14, spread: 0.16, progress: 0.25 },
  { share: 1 / 6, tolerance: 0.008, steps: 8, spread: 0.06, progress: 0.5 },
  { share: 1, tolerance: 0.002, steps: 8, spread: 0.06, progress: 0.8 },
] as const;
type Stage = (typeof STAGES)[number];

/** How far from a half a checked win rate may lie. */
const EVEN = 0.025;
/** No price moves by more than this factor. */
const FURTHEST = 30;
const DAMPING = { step: 0.05, error: 0.002 };

class Search {
  prices: number[];
  slopes: number[] = [];
  private readonly field: Field;
  private readonly limits: readonly { least: number; most: number }[];

  constructor(
    private readonly league: League,
    private readonly fights: number,
  ) {
    this.field = league.field("search");
    this.prices = league.entrants.map(({ price }) => price);
    this.limits = league.entrants.map(({ force, price }) => {
      const { least, most } = priceLimits(force, league.budget);
      return {
        least: Math.max(Math.min(least, price), price / FURTHEST),
        most: Math.min(most, price * FURTHEST),
      };
    });
  }

  async run(stage: Stage, scheduler: Scheduler): Promise<Score[]> {
    const { league, field } = this;
    const units = this.prices.length;
    const strides = new Strides(units);
    let slopesAt: number[] | undefined = stage.share === 1 ? this.prices : undefined;
    for (let step = 0; ; step++) {
      const scores = await field.scores(
        league.matchesAt(this.prices),
        league.fightsAPair(this.fights * stage.share),
        scheduler.quiet(),
      );
      if (!slopesAt || distance(slopesAt, this.prices) > stage.spread) {
        await this.measureSlopes(stage, scheduler.quiet());
        slopesAt = this.prices;
      }
      const excesses = excessesOf(units, scores);
      if (step === stage.steps || excesses.every((excess) => Math.abs(excess) <= stage.tolerance))
        return scores;
      const before = this.prices;
      this.move(strides.next(stepsOf(responseOf(units, this.slopes, DAMPING.step), excesses), excesses));
      if (distance(before, this.prices) < 1e-6) return scores;
      scheduler.progress(1 - 0.6 ** (step + 1));
    }
  }

  private async measureSlopes({ spread, share }: Stage, scheduler: Scheduler): Promise<void> {
    const { league, field } = this;
    const shifted = (by: number): number[] =>
      this.bounded(this.prices.map((price) => price * Math.exp(by / 2)));
    const [cheap, dear] = [shifted(-spread), shifted(spread)];
    const fights = league.fightsAPair(this.fights * Math.min(share, STAGES[1].share));
    const favoured = await field.scores(league.matchesAt(cheap, dear), fights, scheduler);
    const hindered = await field.scores(league.matchesAt(dear, cheap), fights, scheduler);
    this.slopes = league.pairs.map(([a, b], pair) => {
      const width = Math.log((dear[a]! * dear[b]!) / (cheap[a]! * cheap[b]!));
      return width > 0 ? Math.max(0, rateOf(favoured[pair]!) - rateOf(hindered[pair]!)) / width : 0;
    });
  }

  private bounded(prices: readonly number[]): number[] {
    return prices.map((price, unit) =>
      Math.max(this.limits[unit]!.least, Math.min(this.limits[unit]!.most, price)),
    );
  }

  /** Takes the steps, and scales the prices, within their limits, back to the same geometric mean. */
  private move(steps: readonly number[]): void {
    const logSum = (prices: readonly number[]): number =>
      prices.reduce((sum, price) => sum + Math.log(price), 0);
    const wanted = logSum(this.prices);
    const scaled = (by: number): number[] =>
      this.bounded(this.prices.map((price, unit) => price * Math.exp(steps[unit]! + by)));
    let [low, high] = [-1, 1];
    while (high - low > 1e-14) {
      const middle = (low + high) / 2;
      if (logSum(scaled(middle)) < wanted) low = middle;
      else high = middle;
    }
    this.prices = scaled(low);
  }
}

const distance = (from: readonly number[], to: readonly number[]): number =>
  Math.max(...from.map((price, unit) => Math.abs(Math.log(price / to[unit]!))));

const excessesOf = (units: number, scores: readonly Score[]): number[] =>
  scoreTable(units, scores).map(
    (row) => opponentsIn(row).reduce((sum, score) => sum + rateOf(score), 0) / (units - 1) - 0.5,
  );

function obstaclesOf({ entrants }: League, scores: readonly Score[], { winRates }: WinRates): string[] {
  return scoreTable(entrants.length, scores).flatMap((row, unit) => {
    const { name } = entrants[unit]!.force;
    const { mean, low, high } = winRates[unit]!;
    // A horde that cannot be killed in time draws every fight, which scores a half and proves nothing.
    if (opponentsIn(row).every(({ win }) => win < 1e-9))
      return [`${name} wins no fight at the price reached: at best it draws.`];
    if (low >= 0.5 - 2 * EVEN && high <= 0.5 + 2 * EVEN && Math.abs(mean - 0.5) <= EVEN) return [];
    return [`${name} still wins ${(100 * mean).toFixed(1)}% of its fights at the price reached.`];
  });
}

/** Moves prices until every entrant wins half of its equal-budget fights against the field. */
export async function searchEvenPrices(
  experiment: Experiment,
  entrants: readonly Entrant[],
  scheduler: Scheduler,
  options: LeagueOptions = {},
): Promise<EvenPrices> {
  const { fights = FIGHTS_A_UNIT } = options;
  const league = new League(experiment, entrants, options);
  await league.open(scheduler);
  const search = new Search(league, fights);
  let begun = 0;
  let fitted: Score[] = [];
  for (const stage of STAGES) {
    fitted = await search.run(stage, scheduler.stage(begun, stage.progress));
    begun = stage.progress;
  }
  const { prices, slopes } = search;
  const checked = await league
    .field("check")
    .scores(league.matchesAt(prices), league.fightsAPair(fights), scheduler.stage(begun, 1));
  const rates = league.winRates(checked);
  const obstacles = obstaclesOf(league, checked, rates);
  const response = responseOf(entrants.length, slopes, DAMPING.error);
  // A result never seen in n fights may still come about once in n.
  const noise = errorsOf(
    response,
    fitted.map((score) => (varianceOf(score) + 1 / score.fights!) / score.fights!),
  );
  const shortfall = stepsOf(response, excessesOf(entrants.length, fitted));
  const table = entrants.map(() => entrants.map(() => 0));
  for (const [pair, [a, b]] of league.pairs.entries()) {
    table[a]![b] = slopes[pair]!;
    table[b]![a] = slopes[pair]!;
  }
  return {
    prices,
    errors: noise.map((error, unit) => Math.min(Math.log(FURTHEST), Math.hypot(error, shortfall[unit]!))),
    ...rates,
    slopes: table,
    converged: obstacles.length === 0,
    obstacles,
  };
}
