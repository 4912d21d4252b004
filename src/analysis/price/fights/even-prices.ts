import type { Experiment } from "../../../experiment/model/experiment.js";
import type { Scheduler } from "../../../jobs/scheduler.js";
import { priceLimits } from "../../duel/armies.js";
import { opponentsIn, rateOf, type Score, scoreTable, varianceOf } from "../../duel/scores.js";
import { errorsOf, responseOf, StepControl, stepsOf } from "./newton.js";
import {
  FIGHTS_A_UNIT,
  type PricedUnit,
  RoundRobin,
  type RoundRobinOptions,
  type WinRates,
} from "./round-robin.js";
import type { FightTallies } from "./tallies.js";

/** The win rates are from fresh fights at the prices found, which the search never saw. */
export interface EvenPrices extends WinRates {
  /** Their geometric mean is that of the starting prices. If they are scaled, the budget scales with them. */
  readonly prices: readonly number[];
  /** The standard error of the logarithm of each price. */
  readonly errors: readonly number[];
  /** How fast the row's win rate against the column falls with the log of the ratio of their prices. */
  readonly slopes: readonly (readonly number[])[];
  readonly converged: boolean;
  /** Why not, a sentence for each unit at fault. */
  readonly obstacles: readonly string[];
}

/**
 * The search plays few fights while prices are far from even, and more as they come near. A stage plays
 * `share` of the fights, and ends when every win rate is within `tolerance` of a half, or after `steps`
 * steps. `spread` is the change in log price over which it measures slopes.
 */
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
  private readonly tallies: FightTallies;
  private readonly limits: readonly { least: number; most: number }[];

  constructor(
    private readonly roundRobin: RoundRobin,
    private readonly fights: number,
  ) {
    this.tallies = roundRobin.tallies("search");
    this.prices = roundRobin.units.map(({ price }) => price);
    this.limits = roundRobin.units.map(({ unit, price }) => {
      const { least, most } = priceLimits(unit, roundRobin.budget);
      return {
        least: Math.max(Math.min(least, price), price / FURTHEST),
        most: Math.min(most, price * FURTHEST),
      };
    });
  }

  async run(stage: Stage, scheduler: Scheduler): Promise<Score[]> {
    const { roundRobin, tallies } = this;
    const count = this.prices.length;
    const control = new StepControl(count);
    let slopesAt: number[] | undefined = stage.share === 1 ? this.prices : undefined;
    for (let step = 0; ; step++) {
      const scores = await tallies.scores(
        roundRobin.pairsAt(this.prices),
        roundRobin.fightsAPair(this.fights * stage.share),
        scheduler.quiet(),
      );
      if (!slopesAt || distance(slopesAt, this.prices) > stage.spread) {
        await this.measureSlopes(stage, scheduler.quiet());
        slopesAt = this.prices;
      }
      const excesses = excessesOf(count, scores);
      if (step === stage.steps || excesses.every((excess) => Math.abs(excess) <= stage.tolerance))
        return scores;
      const before = this.prices;
      this.move(control.next(stepsOf(responseOf(count, this.slopes, DAMPING.step), excesses), excesses));
      if (distance(before, this.prices) < 1e-6) return scores;
      scheduler.progress(1 - 0.6 ** (step + 1));
    }
  }

  private async measureSlopes({ spread, share }: Stage, scheduler: Scheduler): Promise<void> {
    const { roundRobin, tallies } = this;
    const shifted = (by: number): number[] =>
      this.bounded(this.prices.map((price) => price * Math.exp(by / 2)));
    const [cheap, dear] = [shifted(-spread), shifted(spread)];
    const fights = roundRobin.fightsAPair(this.fights * Math.min(share, STAGES[1].share));
    const favoured = await tallies.scores(roundRobin.pairsAt(cheap, dear), fights, scheduler);
    const hindered = await tallies.scores(roundRobin.pairsAt(dear, cheap), fights, scheduler);
    this.slopes = roundRobin.indexPairs.map(([a, b], pair) => {
      const width = Math.log((dear[a]! * dear[b]!) / (cheap[a]! * cheap[b]!));
      return width > 0 ? Math.max(0, rateOf(favoured[pair]!) - rateOf(hindered[pair]!)) / width : 0;
    });
  }

  private bounded(prices: readonly number[]): number[] {
    return prices.map((price, index) =>
      Math.max(this.limits[index]!.least, Math.min(this.limits[index]!.most, price)),
    );
  }

  /** Takes the steps, and scales the prices, within their limits, back to the same geometric mean. */
  private move(steps: readonly number[]): void {
    const logSum = (prices: readonly number[]): number =>
      prices.reduce((sum, price) => sum + Math.log(price), 0);
    const wanted = logSum(this.prices);
    const scaled = (by: number): number[] =>
      this.bounded(this.prices.map((price, index) => price * Math.exp(steps[index]! + by)));
    let [low, high] = [-1, 1];
    while (high - low > 1e-14) {
      const middle = (low + high) / 2;
      if (logSum(scaled(middle)) < wanted) low = middle;
      else high = middle;
    }
    this.prices = scaled(low);
  }
}

/** The greatest change in any log price. */
const distance = (from: readonly number[], to: readonly number[]): number =>
  Math.max(...from.map((price, index) => Math.abs(Math.log(price / to[index]!))));

/** How far each unit's win rate lies above a half. */
const excessesOf = (count: number, scores: readonly Score[]): number[] =>
  scoreTable(count, scores).map(
    (row) => opponentsIn(row).reduce((sum, score) => sum + rateOf(score), 0) / (count - 1) - 0.5,
  );

function obstaclesOf({ units }: RoundRobin, scores: readonly Score[], { winRates }: WinRates): string[] {
  return scoreTable(units.length, scores).flatMap((row, index) => {
    const { name } = units[index]!.unit;
    const { mean, low, high } = winRates[index]!;
    // A horde that cannot be killed in time draws every fight, which scores a half and proves nothing.
    if (opponentsIn(row).every(({ win }) => win < 1e-9))
      return [`${name} wins no fight at the price reached: at best it draws.`];
    if (low >= 0.5 - 2 * EVEN && high <= 0.5 + 2 * EVEN && Math.abs(mean - 0.5) <= EVEN) return [];
    return [`${name} still wins ${(100 * mean).toFixed(1)}% of its fights at the price reached.`];
  });
}

/**
 * Moves prices, by Newton's method, until every unit wins half of its equal-budget fights against the others.
 */
export async function searchEvenPrices(
  experiment: Experiment,
  units: readonly PricedUnit[],
  scheduler: Scheduler,
  options: RoundRobinOptions = {},
): Promise<EvenPrices> {
  const { fights = FIGHTS_A_UNIT } = options;
  const roundRobin = new RoundRobin(experiment, units, options);
  await roundRobin.chooseEngines(scheduler);
  const search = new Search(roundRobin, fights);
  let begun = 0;
  let fitted: Score[] = [];
  for (const stage of STAGES) {
    fitted = await search.run(stage, scheduler.stage(begun, stage.progress));
    begun = stage.progress;
  }
  const { prices, slopes } = search;
  const checked = await roundRobin
    .tallies("check")
    .scores(roundRobin.pairsAt(prices), roundRobin.fightsAPair(fights), scheduler.stage(begun, 1));
  const rates = roundRobin.winRates(checked);
  const obstacles = obstaclesOf(roundRobin, checked, rates);
  const response = responseOf(units.length, slopes, DAMPING.error);
  // A result never seen in n fights may still come about once in n.
  const noise = errorsOf(
    response,
    fitted.map((score) => (varianceOf(score) + 1 / score.fights!) / score.fights!),
  );
  const shortfall = stepsOf(response, excessesOf(units.length, fitted));
  const table = units.map(() => units.map(() => 0));
  for (const [pair, [a, b]] of roundRobin.indexPairs.entries()) {
    table[a]![b] = slopes[pair]!;
    table[b]![a] = slopes[pair]!;
  }
  return {
    prices,
    errors: noise.map((error, index) => Math.min(Math.log(FURTHEST), Math.hypot(error, shortfall[index]!))),
    ...rates,
    slopes: table,
    converged: obstacles.length === 0,
    obstacles,
  };
}
