import { LIMITS } from "../../common/limits.js";
import { scenariosOf } from "../../experiment/model/battle.js";
import { battleFieldsOf } from "../../experiment/model/battle-settings.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { fieldsOf } from "../../experiment/model/profile-fields.js";
import { writeProfile } from "../../fields/field.js";
import { wholeNumber } from "../../fields/kinds.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import { readArgument } from "../arguments.js";
import { headingOf } from "../heading.js";
import { type BattleEngine, battleEngineOf, playBatches } from "./batches.js";
import type { BattleInspection } from "./inspect.js";
import { BATTLES_JOB, type PairingBatch, REPLAY_JOB } from "./jobs.js";
import type {
  Battle,
  BattleHeading,
  BattleMatrixResults,
  BattleResults,
  Replay,
  ScenarioSettings,
} from "./results.js";
import type { BattleOptions, BattleSchedule } from "./schedule.js";
import type { Pairing } from "./sides.js";
import { standingsOf, summariseBattle } from "./summarise.js";
import { addBattles, noBattles } from "./tally.js";

export interface BattleSettings extends BattleOptions {
  /** Battles for each pair. The default is 20,000. */
  readonly trials?: number;
}

export const USUAL_BATTLES = 20_000;
export const BATTLES_A_BATCH = 500;
/** About how long one battle takes. It only decides how the work is shared out. */
export const SECONDS_A_BATTLE = { "monte-carlo": 3e-5, dice: 3e-4 } as const;

const TRIALS = wholeNumber({ min: 1, max: LIMITS.trials });
const SEED = wholeNumber({ max: Number.MAX_SAFE_INTEGER });

const namesOf = ({ a, b }: Pairing): string[] => [a.kind, a.name, b.kind, b.name];

async function fightPairings(
  experiment: Experiment,
  { pairings }: BattleSchedule,
  scheduler: Scheduler,
  settings: BattleSettings,
): Promise<Battle[]> {
  const trials = readArgument("trials", () => TRIALS.read(settings.trials ?? USUAL_BATTLES));
  const engine = battleEngineOf(experiment);
  function* batches(): Generator<PairingBatch> {
    for (const pairing of pairings) {
      for (let number = 0; number * BATTLES_A_BATCH < trials; number++) {
        const battles = Math.min(BATTLES_A_BATCH, trials - number * BATTLES_A_BATCH);
        yield { engine, seed: experiment.seed, names: namesOf(pairing), number, pairing, battles };
      }
    }
  }
  scheduler.expect(experiment, pairings.length * trials * SECONDS_A_BATTLE[engine]);
  const totals = new Map(
    pairings.map((pairing) => [pairing, { tally: noBattles(), engine: engine as BattleEngine }]),
  );
  let played = 0;
  for await (const batch of playBatches(scheduler, BATTLES_JOB, experiment, batches())) {
    const total = totals.get(batch.input.pairing)!;
    addBattles(total.tally, batch.output);
    if (batch.engine === "dice") total.engine = "dice";
    played += batch.input.battles;
    scheduler.progress(played / (pairings.length * trials));
  }
  return [...totals].map(([pairing, total]) =>
    summariseBattle(experiment, pairing, total.tally, total.engine),
  );
}

/** Every setting of each scenario, for a result to say what it assumed. Its situation has what is not a default. */
export function scenarioSettingsOf(experiment: Experiment): ScenarioSettings[] {
  const { system } = experiment;
  const fields = fieldsOf(system).situation;
  const usual = Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.default]));
  const written = writeProfile(fields, usual);
  return scenariosOf(experiment).map((scenario) => {
    const { profile, effects } = scenario.situation;
    const stated = Object.entries(writeProfile(fields, profile)).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(written[name]),
    );
    if (effects) stated.push(["effects", [...new Set(effects.map(({ name }) => name))]]);
    const settings = {
      ...writeProfile(battleFieldsOf(system), scenario),
      ...(stated.length > 0 && { situation: Object.fromEntries(stated) }),
    };
    return { name: scenario.name, weight: scenario.weight, settings };
  });
}

export const battleHeading = (experiment: Experiment, { assumptions }: BattleInspection): BattleHeading => ({
  ...headingOf(experiment),
  battle: scenarioSettingsOf(experiment),
  assumptions,
});

export const engineNotes = ({ engine }: Experiment): string[] =>
  engine === "exact" ? ["A battle has too many states for the exact engine, so battles are sampled."] : [];

export async function fightBattle(
  experiment: Experiment,
  schedule: BattleSchedule,
  scheduler: Scheduler,
  settings: BattleSettings,
): Promise<BattleResults> {
  const [battle] = (await fightPairings(experiment, schedule, scheduler, settings)) as [Battle];
  const notes = [...battle.notes, ...schedule.warnings, ...schedule.notes, ...engineNotes(experiment)];
  return { ...battleHeading(experiment, schedule), ...battle, notes };
}

export async function fightEveryPair(
  experiment: Experiment,
  schedule: BattleSchedule,
  scheduler: Scheduler,
  settings: BattleSettings,
): Promise<BattleMatrixResults> {
  const battles = await fightPairings(experiment, schedule, scheduler, settings);
  return {
    ...battleHeading(experiment, schedule),
    standings: standingsOf(schedule.sides, battles),
    battles,
    notes: [...schedule.warnings, ...schedule.notes, ...engineNotes(experiment)],
  };
}

/** One battle of a pairing, with all that happened in it. By default its seed is the experiment's. */
export async function replayOf(
  experiment: Experiment,
  pairing: Pairing,
  scheduler: Scheduler,
  typedSeed: number | string = experiment.seed,
): Promise<Replay> {
  const seed = readArgument("replay", () => SEED.read(typedSeed));
  const batch = {
    engine: battleEngineOf(experiment),
    seed,
    names: ["replay", ...namesOf(pairing)],
    number: 0,
  };
  return (await scheduler.run(REPLAY_JOB, experiment, { ...batch, pairing })).output;
}
