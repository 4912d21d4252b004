import type { Experiment, Situation } from "../../experiment/model/experiment.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import type { Estimate } from "../../matchup/results.js";
import { modelsIn, type Unit } from "../../systems/unit.js";
import { checkBudget } from "./armies.js";
import { briefAll } from "./briefing.js";
import { Field, type Match } from "./field.js";
import { fighterKey } from "./fighters.js";
import { DUEL_METHOD_JOB, secondsAFight } from "./method.js";
import type { SamplingEngine } from "./sampling.js";
import { opponentsIn, pairsOf, rateOf, type Score, scoreTable, winRateOf } from "./scores.js";
import { type Pairing, setupsOf } from "./setups.js";
import { evenHanded, termsOf } from "./terms.js";

export interface Entrant {
  /** One of the experiment's own attackers, units or targets. */
  readonly force: Unit;
  /** The price of the whole unit. It need have no listed one. */
  readonly price: number;
}

export interface LeagueOptions {
  /** For each side. By default, 5 times the dearest entrant. */
  readonly budget?: number;
  /** Some of the experiment's situations, met by weight. By default its `fight`, or else all of them. */
  readonly situations?: readonly Situation[];
  readonly rounds?: number;
  /** How many fights each entrant's win rate rests on. */
  readonly fights?: number;
  /** By default, the experiment's. */
  readonly seed?: number;
}

/** Equal-budget fights of every entrant against every other. Lists follow the entrants, and a draw counts half. */
export interface WinRates {
  readonly budget: number;
  /** Against the field. */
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

export const budgetFor = (entrants: readonly Entrant[], { budget }: LeagueOptions): number =>
  budget ?? UNITS_A_BUDGET * Math.max(...entrants.map(({ price }) => price));

/** About how long one core takes to measure the win rates once. It only decides how the work is shared out. */
export function secondsToMeasure(
  { engine }: Experiment,
  entrants: readonly Entrant[],
  options: LeagueOptions,
): number {
  const budget = budgetFor(entrants, options);
  return entrants.reduce((seconds, { force, price }) => {
    const models = (modelsIn(force) * budget) / price;
    const each = secondsAFight([{ modelsA: models, modelsB: models }], engine);
    return seconds + (each * (options.fights ?? FIGHTS_A_UNIT)) / 2;
  }, 0);
}

/** Some entrants who all fight each other on the same terms. */
export class League {
  readonly budget: number;
  readonly pairs: readonly (readonly [number, number])[];
  private readonly pairings: readonly Pairing[];
  private readonly assumptions: readonly string[];
  private readonly seed: number;
  private engines: readonly SamplingEngine[] = [];

  constructor(
    private readonly experiment: Experiment,
    readonly entrants: readonly Entrant[],
    options: LeagueOptions,
  ) {
    const keys = entrants.map(({ force }) => fighterKey(experiment, force));
    if (entrants.length < 2) throw new RangeError("Fights need at least two entrants.");
    for (const { force, price } of entrants) {
      if (!(price > 0 && Number.isFinite(price)))
        throw new RangeError(`${force.name} needs a price above 0, not ${price}.`);
    }
    this.budget = budgetFor(entrants, options);
    this.seed = options.seed ?? experiment.seed;
    const terms = evenHanded(
      experiment,
      termsOf(experiment, { rounds: options.rounds, budget: this.budget }, options.situations),
    );
    for (const { force, price } of entrants) checkBudget(force, price, this.budget);
    this.pairs = pairsOf(entrants.length);
    this.pairings = this.pairs.map(([a, b]) => ({ ...terms, a: keys[a]!, b: keys[b]! }));
    this.assumptions = briefAll(experiment, this.pairings).assumptions;
  }

  /** Chooses each pair's engine. Armies are always sampled, so `exact` and `auto` mean `monte-carlo` here. */
  async open(scheduler: Scheduler): Promise<void> {
    const { experiment, entrants, seed } = this;
    const engine = experiment.engine === "dice" ? ("dice" as const) : ("monte-carlo" as const);
    const orders = this.matchesAt(entrants.map(({ price }) => price)).map(({ pairing, prices }) => {
      return { pairing, setups: setupsOf(experiment, pairing, prices), engine, trials: 0, seed };
    });
    const methods = await scheduler.quiet().map(DUEL_METHOD_JOB, experiment, orders);
    this.engines = methods.map((method) => (method.engine === "dice" ? "dice" : "monte-carlo"));
  }

  /** Fights with dice of their own, which no field of another purpose shares. */
  field(purpose: string): Field {
    return new Field(this.experiment, this.seed, purpose);
  }

  /** Every pair, with the first side's price from one list and the second side's from the other. */
  matchesAt(prices: readonly number[], others = prices): Match[] {
    return this.pairs.map(([a, b], index) => ({
      pairing: this.pairings[index]!,
      engine: this.engines[index] ?? "monte-carlo",
      prices: [prices[a]!, others[b]!],
    }));
  }

  fightsAPair(fightsAUnit: number): number {
    return Math.max(LEAST_FIGHTS_A_PAIR, Math.ceil(fightsAUnit / (this.entrants.length - 1)));
  }

  winRates(scores: readonly Score[]): WinRates {
    const table = scoreTable(this.entrants.length, scores);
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

/** Each entrant's win rate against the field, at the given prices. */
export async function measureWinRates(
  experiment: Experiment,
  entrants: readonly Entrant[],
  scheduler: Scheduler,
  options: LeagueOptions = {},
): Promise<WinRates> {
  const league = new League(experiment, entrants, options);
  await league.open(scheduler);
  const matches = league.matchesAt(entrants.map(({ price }) => price));
  const fights = league.fightsAPair(options.fights ?? FIGHTS_A_UNIT);
  return league.winRates(await league.field("win rates").scores(matches, fights, scheduler));
}
