import { obtain } from "../../common/maps.js";
import { sum } from "../../common/statistics.js";
import { forgetShared } from "../../dice/shared.js";
import { RolledDice } from "../../engines/dice/rolled-dice.js";
import { DrawTables, TabledDice } from "../../engines/dice/tabled-dice.js";
import { streamOf } from "../../engines/random/stream.js";
import type { WordPool } from "../../engines/random/word-pool.js";
import { StateIndex } from "../../engines/state-index.js";
import { ifItFits } from "../../engines/tables/budget.js";
import { Tables } from "../../engines/tables/tables.js";
import { farthestIn, scenariosOf } from "../../experiment/model/battle.js";
import type { Experiment, Scenario } from "../../experiment/model/experiment.js";
import { optionsOf } from "../../experiment/model/options.js";
import { defineJob, type Job } from "../../jobs/job.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import { engineCacheOf } from "../../matchup/plans.js";
import { BattleHost } from "./host/battle-host.js";
import type { StepMethod } from "./host/steps.js";
import type { Army } from "./play/army.js";
import { BattleTurns } from "./play/battle-turns.js";
import type { BattleEvent } from "./play/events.js";
import type { BattleOutcome } from "./play/outcome.js";
import { Random } from "./play/random.js";
import { UnitTypes } from "./play/unit-types.js";

export type BattleEngine = "monte-carlo" | "dice";

/** Some battles with a random stream of their own, which depends on the seed, these names and this number alone. */
export interface Batch {
  readonly engine: BattleEngine;
  readonly seed: number;
  readonly names: readonly string[];
  readonly number: number;
}

export interface BatchOutput<O> {
  readonly output: O;
  /** The engine that played it. */
  readonly engine: BattleEngine;
}

/** What a job plays its battles with. */
export interface BattlePlayer {
  readonly random: Random;
  /** One of the experiment's scenarios, by weight. */
  pickScenario(): Scenario;
  /** Gets ready for these battles. It only saves time. */
  expect(battles: readonly { readonly scenario: Scenario; readonly a: Army; readonly b: Army }[]): void;
  play(scenario: Scenario, a: Army, b: Army, record?: (event: BattleEvent) => void): BattleOutcome;
}

/** Past these many bytes, what a thread has kept is dropped between batches. */
const MOST_KEPT = { ofAttacks: 150e6, ofTypes: 130e6 };

/** One way to play steps, and a host that plays so for each set of unit types. */
class Roller<M extends StepMethod = StepMethod> {
  readonly #hosts = new Map<UnitTypes, BattleHost>();

  constructor(
    readonly method: M,
    private readonly pool: WordPool,
    /** Is called as each batch begins. */
    readonly begin?: () => void,
  ) {}

  get bytes(): number {
    return sum([...this.#hosts.values()].map(({ bytes }) => bytes));
  }

  hostFor(types: UnitTypes): BattleHost {
    return obtain(this.#hosts, types, () => new BattleHost(types, this.method, this.pool));
  }
}

/** Past this many units, options and pairs of a leader and a unit, a table for each step and state is seldom used twice. */
const FEW_CHOICES = 40;

export function hasFewChoices({ units, roster: { definitions } }: Experiment): boolean {
  const choices = [...units].map(
    ([name, { parts }]) => 1 + optionsOf(definitions, parts).length + definitions.unit(name).leads.length,
  );
  return sum(choices) <= FEW_CHOICES;
}

/** The two use different random words, so the choice between them follows from the file alone. */
function tableRoller(experiment: Experiment, pool: WordPool): Roller {
  const tables = new Tables(engineCacheOf(experiment.system).vocabulary);
  if (hasFewChoices(experiment)) return new Roller({ by: "steps", index: tables.index, tables }, pool);
  const draws = new DrawTables(tables);
  const ofRules = engineCacheOf(experiment.system).briefTables;
  const method: StepMethod = {
    by: "rules",
    index: new StateIndex(),
    tables: ofRules,
    dice: new TabledDice(pool, draws),
  };
  // Dice that were rolled ahead belong to the batch before.
  return new Roller(method, pool, () => {
    method.dice = new TabledDice(pool, draws);
  });
}

/** All that a thread keeps from one batch to the next. No result depends on it. */
class Kept {
  readonly types = new Map<Scenario, UnitTypes>();
  tables: Roller | undefined;
  dice: Roller<StepMethod & { by: "dice" }> | undefined;

  constructor(experiment: Experiment) {
    const scenarios = scenariosOf(experiment);
    const farthest = farthestIn(scenarios);
    const bySituation = new Map<string, UnitTypes>();
    for (const scenario of scenarios) {
      const { situation } = scenario;
      const key = JSON.stringify([situation.profile, situation.effects?.map(({ name }) => name)]);
      const types = obtain(
        bySituation,
        key,
        () => new UnitTypes(new BattleTurns(experiment, situation, farthest)),
      );
      this.types.set(scenario, types);
    }
  }

  get bytesOfTypes(): number {
    return [...new Set(this.types.values())].reduce((total, { bytes }) => total + bytes, 0);
  }
}

/** Only the latest experiment's is held, so that a pool which outlives many does not hold them all. */
let latest = new WeakMap<Experiment, Kept>();
let threadRandom: Random | undefined;

function keptFor(experiment: Experiment): Kept {
  let kept = latest.get(experiment);
  if (!kept || kept.bytesOfTypes > MOST_KEPT.ofTypes) {
    kept = new Kept(experiment);
    latest = new WeakMap([[experiment, kept]]);
  }
  for (const key of ["tables", "dice"] as const) {
    if ((kept[key]?.bytes ?? 0) > MOST_KEPT.ofAttacks) kept[key] = undefined;
  }
  return kept;
}

/**
 * Plays a batch. One that does not fit beside the kept tables is played again on empty ones, and only then with
 * real dice. So `play` may be called more than once, and must start afresh each time.
 */
async function playBatch<O>(
  experiment: Experiment,
  { engine, seed, names, number }: Batch,
  play: (player: BattlePlayer) => O,
): Promise<BatchOutput<O>> {
  const { vocabulary } = engineCacheOf(experiment.system);
  const scenarios = scenariosOf(experiment);
  threadRandom ??= new Random();
  const random = threadRandom;
  const playWith = (kept: Kept, roller: Roller): { output: O } => {
    random.pool.seed(streamOf(seed, "battles", ...names), number);
    roller.begin?.();
    const output = play({
      random,
      pickScenario: () => random.pickByWeight(scenarios),
      expect(battles) {
        for (const [scenario, types] of kept.types)
          roller.hostFor(types).expect(battles.filter((each) => each.scenario === scenario));
      },
      play: (scenario, a, b, record) =>
        roller.hostFor(kept.types.get(scenario)!).play(scenario, a, b, record),
    });
    return { output };
  };

  if (engine === "monte-carlo") {
    const kept = keptFor(experiment);
    let roller = kept.tables;
    // Tables whose work ends in an error may hold half-built rows, so they go back only after success.
    kept.tables = undefined;
    const attempt = (tables: Roller) => ifItFits(() => playWith(kept, tables));
    let played = roller && attempt(roller);
    if (!played) {
      forgetShared();
      roller = tableRoller(experiment, random.pool);
      played = attempt(roller);
    }
    if (played) {
      kept.tables = roller;
      return { ...played, engine };
    }
  }
  const { twisterWords } = await import("../../engines/random/twister.js");
  const dice = new RolledDice(twisterWords(streamOf(seed, "battle dice", ...names), number), vocabulary);
  const kept = keptFor(experiment);
  if (!kept.dice) forgetShared();
  kept.dice ??= new Roller({ by: "dice", index: new StateIndex(), dice }, random.pool);
  kept.dice.method.dice = dice;
  return { ...playWith(kept, kept.dice), engine: "dice" };
}

export type BattleJob<I extends Batch, O> = Job<I, BatchOutput<O>>;

/**
 * A job that plays one batch of battles. List it in `worker/jobs.ts`, and run it with `playBatches`.
 * `play` may be called more than once for a batch, so it must change nothing outside itself.
 */
export const defineBattleJob = <I extends Batch, O>(
  name: string,
  play: (player: BattlePlayer, experiment: Experiment, input: I) => O,
): BattleJob<I, O> =>
  defineJob(name, (experiment, input) =>
    playBatch(experiment, input, (player) => play(player, experiment, input)),
  );

/** These are played before any others, to find out whether tables suit the battles. */
const TRIAL_BATCHES = 4;

/**
 * Runs batches, and gives their outputs in order. If one of the first had to use real dice, the rest go straight to
 * them, since trying tables takes seconds. That does not depend on the number of workers.
 */
export async function* playBatches<I extends Batch, O>(
  scheduler: Scheduler,
  job: BattleJob<I, O>,
  experiment: Experiment,
  batches: Iterable<I>,
): AsyncGenerator<BatchOutput<O> & { readonly input: I }> {
  const queue = batches[Symbol.iterator]();
  let needsDice = false;
  function* take(most: number, engine?: BattleEngine): Generator<I> {
    for (let taken = 0; taken < most; taken++) {
      const { done, value } = queue.next();
      if (done) return;
      yield engine ? { ...value, engine } : value;
    }
  }
  for (const most of [TRIAL_BATCHES, Number.POSITIVE_INFINITY]) {
    for await (const { input, output } of scheduler.eachShort(
      job,
      experiment,
      take(most, needsDice ? "dice" : undefined),
    )) {
      needsDice ||= output.engine === "dice";
      yield { ...output, input };
    }
  }
}

/** Battles are always sampled. */
export const battleEngineOf = ({ engine }: Pick<Experiment, "engine">): BattleEngine =>
  engine === "dice" ? engine : "monte-carlo";
