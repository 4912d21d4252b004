import type { Experiment, Situation } from "../../../experiment/model/experiment.js";
import type { Scheduler } from "../../../jobs/scheduler.js";
import type { Estimate } from "../../../matchup/results.js";
import { modelsIn, type Unit } from "../../../systems/unit.js";
import { checkBudget } from "../../duel/armies.js";
import { inspectDuels } from "../../duel/notes.js";
import { DUEL_METHOD_JOB, secondsAFight } from "../../duel/play/method.js";
import type { SamplingEngine } from "../../duel/play/sampling.js";
import { opponentsIn, pairsOf, rateOf, type Score, scoreTable, winRateOf } from "../../duel/scores.js";
import { type Pairing, setupsOf } from "../../duel/setups.js";
import { inBothRoles, termsOf } from "../../duel/terms.js";
import { duelKeyOf } from "../../duel/units.js";
import { FightTallies, type PricedPair } from "./tallies.js";

export interface PricedUnit {
  /** One of the experiment's own attackers, units or targets. */
  readonly unit: Unit;
  /** The price of the whole unit. It need have no listed one. */
  readonly price: number;
}

export interface RoundRobinOptions {
  /** For each side. By default, 5 times the dearest unit. */
  readonly budget?: number;
  /** Some of the experiment's situations, met by weight. By default its `fight`, or else all of them. */
  readonly situations?: readonly Situation[];
  readonly rounds?: number;
  /** How many fights each unit's win rate rests on. */
  readonly fights?: number;
  /** By default, the experiment's. */
  readonly seed?: number;
}

/** Equal-budget fights of every unit against every other. Lists follow the units, and a draw counts half. */
export interface WinRates {
  readonly budget: number;
  /** Against all the other units. */
  readonly winRates: readonly Estimate[];
  /** The row's win rate against the column; a half against itself. */
  readonly pairwise: readonly (readonly number[])[];
  /** The keys of the game's assumptions that the fights rest on. */
  readonly assumptions: readonly string[];
  readonly notes: readonly string[];
}

const UNITS_A_BUDGET = 5;
/** Gives a win rate a standard error of a third of a percent at most. */
export const FIGHTS_A_UNIT = 24_000;
const LEAST_FIGHTS_A_PAIR = 40;

export const budgetFor = (units: readonly PricedUnit[], { budget }: RoundRobinOptions): number =>
  budget ?? UNITS_A_BUDGET * Math.max(...units.map(({ price }) => price));

/** About how long one core takes to measure the win rates once. It only decides how the work is shared out. */
export function secondsToMeasure(
  { engine }: Experiment,
  units: readonly PricedUnit[],
  options: RoundRobinOptions,
): number {
  const budget = budgetFor(units, options);
  return units.reduce((seconds, { unit, price }) => {
    const models = (modelsIn(unit) * budget) / price;
    const each = secondsAFight([{ modelsA: models, modelsB: models }], engine);
    return seconds + (each * (options.fights ?? FIGHTS_A_UNIT)) / 2;
  }, 0);
}

/** Units that each fight every other, on the same terms. */
export class RoundRobin {
  readonly budget: number;
  readonly indexPairs: readonly (readonly [number, number])[];
  private readonly pairings: readonly Pairing[];
  private readonly assumptions: readonly string[];
  private readonly seed: number;
  private engines: readonly SamplingEngine[] = [];

  constructor(
    private readonly experiment: Experiment,
    readonly units: readonly PricedUnit[],
    options: RoundRobinOptions,
  ) {
    const keys = units.map(({ unit }) => duelKeyOf(experiment, unit));
    if (units.length < 2) throw new RangeError("Fights need at least two units.");
    for (const { unit, price } of units) {
      if (!(price > 0 && Number.isFinite(price)))
        throw new RangeError(`${unit.name} needs a price above 0, not ${price}.`);
    }
    this.budget = budgetFor(units, options);
    this.seed = options.seed ?? experiment.seed;
    const terms = inBothRoles(
      experiment,
      termsOf(experiment, { rounds: options.rounds, budget: this.budget }, options.situations),
    );
    for (const { unit, price } of units) checkBudget(unit, price, this.budget);
    this.indexPairs = pairsOf(units.length);
    this.pairings = this.indexPairs.map(([a, b]) => ({ ...terms, a: keys[a]!, b: keys[b]! }));
    this.assumptions = inspectDuels(experiment, this.pairings).assumptions;
  }

  /** Chooses each pair's engine. Armies are always sampled, so `exact` and `auto` mean `monte-carlo` here. */
  async chooseEngines(scheduler: Scheduler): Promise<void> {
    const { experiment, units, seed } = this;
    const engine = experiment.engine === "dice" ? ("dice" as const) : ("monte-carlo" as const);
    const requests = this.pairsAt(units.map(({ price }) => price)).map(({ pairing, prices }) => {
      return { pairing, setups: setupsOf(experiment, pairing, prices), engine, trials: 0, seed };
    });
    const methods = await scheduler.quiet().map(DUEL_METHOD_JOB, experiment, requests);
    this.engines = methods.map((method) => (method.engine === "dice" ? "dice" : "monte-carlo"));
  }

  /** Empty tallies. Those of different purposes share no dice. */
  tallies(purpose: string): FightTallies {
    return new FightTallies(this.experiment, this.seed, purpose);
  }

  /** Every pair, with the first side's price from one list and the second side's from the other. */
  pairsAt(prices: readonly number[], others = prices): PricedPair[] {
    return this.indexPairs.map(([a, b], index) => ({
      pairing: this.pairings[index]!,
      engine: this.engines[index] ?? "monte-carlo",
      prices: [prices[a]!, others[b]!],
    }));
  }

  fightsAPair(fightsAUnit: number): number {
    return Math.max(LEAST_FIGHTS_A_PAIR, Math.ceil(fightsAUnit / (this.units.length - 1)));
  }

  winRates(scores: readonly Score[]): WinRates {
    const table = scoreTable(this.units.length, scores);
    const onDice =
      this.experiment.engine === "dice" ? 0 : this.engines.filter((engine) => engine === "dice").length;
    return {
      budget: this.budget,
      winRates: table.map((row) => winRateOf(opponentsIn(row))),
      pairwise: table.map((row) => row.map((score) => (score ? rateOf(score) : 0.5))),
      assumptions: this.assumptions,
      notes:
        onDice > 0
          ? [`${onDice} of the pairs had too many states for tables, and fought on the dice engine.`]
          : [],
    };
  }
}

/** Each unit's win rate against all the others, at the given prices. */
export async function measureWinRates(
  experiment: Experiment,
  units: readonly PricedUnit[],
  scheduler: Scheduler,
  options: RoundRobinOptions = {},
): Promise<WinRates> {
  const roundRobin = new RoundRobin(experiment, units, options);
  await roundRobin.chooseEngines(scheduler);
  const pairs = roundRobin.pairsAt(units.map(({ price }) => price));
  const fights = roundRobin.fightsAPair(options.fights ?? FIGHTS_A_UNIT);
  return roundRobin.winRates(await roundRobin.tallies("win rates").scores(pairs, fights, scheduler));
}
