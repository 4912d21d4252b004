// The library's analyses. Each gives the analysis a scheduler over Node's threads, for the length of the call.
// Each loads its own code when it is first called, so that a program waits only for those that it uses.

import type { BattleSettings } from "../analysis/battle/battle.js";
import type { BattleMatrixResults, BattleResults, Replay } from "../analysis/battle/results.js";
import type { Pairing } from "../analysis/battle/sides.js";
import type { CheckSettings } from "../analysis/check/check.js";
import type { Check } from "../analysis/check/types.js";
import type { DiffSettings } from "../analysis/diff/diff.js";
import type { Comparable } from "../analysis/diff/input.js";
import type { Diff } from "../analysis/diff/types.js";
import type { DuelSettings } from "../analysis/duel/duel.js";
import type { DuelResults, TournamentResults } from "../analysis/duel/results.js";
import type { FormulaResults } from "../analysis/formula/results.js";
import type { FormulaSettings } from "../analysis/formula/schedule.js";
import type { ListsResults } from "../analysis/lists/results.js";
import type { ListsSettings } from "../analysis/lists/schedule.js";
import type { PriceSettings } from "../analysis/price/price.js";
import type { Prices } from "../analysis/price/results.js";
import { batchesOf, type RunSettings } from "../analysis/run/batches.js";
import { OBJECT_ROWS } from "../analysis/run/rows.js";
import { run } from "../analysis/run/run.js";
import type { Experiment } from "../experiment/model/experiment.js";
import type { MatchupResult, Results } from "../matchup/results.js";
import { MODULE_URLS } from "./games/modules.js";
import { openScheduler, type WorkerOptions, withScheduler } from "./workers/schedule.js";

export interface RunOptions extends RunSettings, WorkerOptions {}
export interface ReportOptions extends RunOptions {
  /** Draws each chart as PNG too. */
  readonly png?: boolean;
}
export interface DuelRunOptions extends DuelSettings, WorkerOptions {}
export interface BattleRunOptions extends BattleSettings, WorkerOptions {}
export interface ListsOptions extends ListsSettings, WorkerOptions {}
export interface FormulaOptions extends FormulaSettings, WorkerOptions {}
export interface PriceOptions extends PriceSettings, WorkerOptions {}
export interface DiffOptions extends DiffSettings, WorkerOptions {}
export interface CheckOptions extends CheckSettings, WorkerOptions {}

/**
 * Runs every matchup, and gives what results.json holds.
 *
 * @example
 * const { results } = await runExperiment(await loadExperiment("army.yaml"));
 */
export const runExperiment = (experiment: Experiment, options: RunOptions = {}): Promise<Results> =>
  withScheduler(options, (scheduler) => run(experiment, scheduler, options));

/** Gives the rows one at a time, in order, for an experiment with too many to hold. */
export async function* streamResults(
  experiment: Experiment,
  options: RunOptions = {},
): AsyncGenerator<MatchupResult> {
  const { scheduler, close } = openScheduler(options);
  try {
    for await (const { rows } of batchesOf(experiment, OBJECT_ROWS, scheduler, options)) {
      for (const row of rows) {
        options.signal?.throwIfAborted();
        yield row;
      }
    }
  } finally {
    await close();
  }
}

/**
 * Does what `pointsmith run` does: runs every matchup, and replaces the report in `folder`, whole or not at all.
 * If the old report is in use, the new one is kept beside it, in the folder `keptIn`.
 *
 * @example
 * await reportExperiment(await loadExperiment("army.yaml"), "reports/army");
 */
export const reportExperiment = (
  experiment: Experiment,
  folder: string,
  options: ReportOptions = {},
): Promise<{ readonly warnings: readonly string[]; readonly keptIn?: string }> =>
  withScheduler(options, async (scheduler) => {
    const { reportRun } = await import("../report/run/report.js");
    const { withReportFolder } = await import("./report-folder/report-folder.js");
    const flags = MODULE_URLS.has(experiment.system) ? { allowCode: true } : {};
    const placed = await withReportFolder(folder, options, (sink) =>
      reportRun(experiment, scheduler, sink, options, flags),
    );
    const warnings = [...placed.result.warnings, ...placed.warnings];
    return placed.folder === folder ? { warnings } : { warnings, keptIn: placed.folder };
  });

/**
 * Has two of an experiment's units or attackers fight, and gives what `duel --json` prints.
 *
 * @example
 * const { winA, winB, draw } = await duel(await loadExperiment("army.yaml"), "Guard", "Heavy", { budget: 600 });
 */
export const duel = (
  experiment: Experiment,
  a: string,
  b: string,
  options: DuelRunOptions = {},
): Promise<DuelResults> =>
  withScheduler(options, async (scheduler) => {
    const { fightDuel } = await import("../analysis/duel/duel.js");
    const { scheduleDuel } = await import("../analysis/duel/schedule.js");
    return fightDuel(experiment, scheduleDuel(experiment, a, b, options), scheduler, options);
  });

/** Has every pair of an experiment's attackers and targets fight. */
export const tournament = (
  experiment: Experiment,
  options: DuelRunOptions = {},
): Promise<TournamentResults> =>
  withScheduler(options, async (scheduler) => {
    const { fightTournament } = await import("../analysis/duel/duel.js");
    const { tournamentResults } = await import("../analysis/duel/fought-pair.js");
    const { scheduleTournament } = await import("../analysis/duel/schedule.js");
    return tournamentResults(
      await fightTournament(experiment, scheduleTournament(experiment, options), scheduler, options),
    );
  });

/**
 * Has two of an experiment's armies or factions fight.
 *
 * @example
 * const { winA, margin } = await battle(await loadExperiment("game.yaml"), "Gun line", "Horde");
 */
export const battle = (
  experiment: Experiment,
  a: string,
  b: string,
  options: BattleRunOptions = {},
): Promise<BattleResults> =>
  withScheduler(options, async (scheduler) => {
    const { fightBattle } = await import("../analysis/battle/battle.js");
    const { scheduleBattle } = await import("../analysis/battle/schedule.js");
    return fightBattle(experiment, scheduleBattle(experiment, a, b, options), scheduler, options);
  });

/** Has every pair of an experiment's armies fight, and every pair of its factions. */
export const battleMatrix = (
  experiment: Experiment,
  options: BattleRunOptions = {},
): Promise<BattleMatrixResults> =>
  withScheduler(options, async (scheduler) => {
    const { fightEveryPair } = await import("../analysis/battle/battle.js");
    const { scheduleEveryPair } = await import("../analysis/battle/schedule.js");
    return fightEveryPair(experiment, scheduleEveryPair(experiment, options), scheduler, options);
  });

/** One battle, activation by activation. Each `seed` gives another. */
export const replayBattle = (
  experiment: Experiment,
  a: string,
  b: string,
  options: Omit<BattleRunOptions, "trials"> & { readonly seed?: number } = {},
): Promise<Replay> =>
  withScheduler(options, async (scheduler) => {
    const { replayOf } = await import("../analysis/battle/battle.js");
    const { scheduleBattle } = await import("../analysis/battle/schedule.js");
    const [pairing] = scheduleBattle(experiment, a, b, options).pairings;
    return replayOf(experiment, pairing as Pairing, scheduler, options.seed);
  });

/**
 * Searches each faction for its strongest legal lists, and gives what `lists --json` prints.
 *
 * @example
 * const { lists } = await findLists(await loadExperiment("game.yaml", { defaultSituations: "mix" }), { top: 3 });
 */
export const findLists = (experiment: Experiment, options: ListsOptions = {}): Promise<ListsResults> =>
  withScheduler(options, async (scheduler) => {
    const { searchLists } = await import("../analysis/lists/lists.js");
    const { scheduleLists } = await import("../analysis/lists/schedule.js");
    return searchLists(experiment, scheduleLists(experiment, options), scheduler);
  });

/**
 * Fits a points formula to battles, and gives what `formula --json` prints.
 *
 * @example
 * const { costFormula, unseen } = await fitCostFormula(await loadExperiment("game.yaml", { defaultSituations: "mix" }));
 */
export const fitCostFormula = (
  experiment: Experiment,
  options: FormulaOptions = {},
): Promise<FormulaResults> =>
  withScheduler(options, async (scheduler) => {
    const { findFormula } = await import("../analysis/formula/formula.js");
    const { scheduleFormula } = await import("../analysis/formula/schedule.js");
    return findFormula(experiment, scheduleFormula(experiment, options), scheduler);
  });

/**
 * Fair prices for an experiment's attackers: what `price --json` prints.
 *
 * @example
 * const army = await loadExperiment("army.yaml", { defaultSituations: "mix" });
 * const { prices, dominated } = await priceExperiment(army, { method: "fights" });
 */
export const priceExperiment = (experiment: Experiment, options: PriceOptions = {}): Promise<Prices> =>
  withScheduler(options, async (scheduler) => {
    const { price } = await import("../analysis/price/price.js");
    return price(experiment, scheduler, options);
  });

/**
 * Compares two versions, each an experiment or its results. No noise is reported as a change.
 *
 * @example
 * const { changes } = await diffExperiments(await readResults("reports/army"), await loadExperiment("army.yaml"));
 */
export const diffExperiments = (
  before: Comparable,
  after: Comparable,
  options: DiffOptions = {},
): Promise<Diff> =>
  withScheduler(options, async (scheduler) => {
    const { diff } = await import("../analysis/diff/diff.js");
    const { diffInputOf } = await import("../analysis/diff/input.js");
    return diff([diffInputOf(before), diffInputOf(after)], scheduler, options);
  });

/**
 * Holds an experiment to the expectations under its `expect`. Throws an `InputError` if it has none.
 *
 * @example
 * const { passed, failures } = await checkExperiment(await loadExperiment("rulebook.yaml"));
 */
export const checkExperiment = (experiment: Experiment, options: CheckOptions = {}): Promise<Check> =>
  withScheduler(options, async (scheduler) => {
    const { check } = await import("../analysis/check/check.js");
    return check(experiment, scheduler, options);
  });
