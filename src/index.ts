export type {
  Duel,
  DuelOutcome,
  DuelResults,
  FieldStanding,
  TournamentResults,
} from "./analysis/duel/results.js";
export type { Odds } from "./analysis/odds/odds.js";
export { odds } from "./analysis/odds/odds.js";
export type { Estimate, MatchupResult, Results, Spread } from "./analysis/results.js";
export type { Place, Problem } from "./errors.js";
export { InputError, RuleError } from "./errors.js";
export type { Engine, Experiment, Settings } from "./experiment/experiment.js";
export type { ReadOptions } from "./experiment/read.js";
export { readExperiment } from "./experiment/read.js";
export { loadExperiment } from "./files/load.js";
export type { ImportOptions, ImportResult } from "./import/import.js";
export { importFiles } from "./import/import.js";
export type { Skipped } from "./import/imported.js";
export type { RunOptions } from "./runner/batches.js";
export type { DuelRunOptions } from "./runner/duels.js";
export { duel, tournament } from "./runner/duels.js";
export type { ReportOptions } from "./runner/report.js";
export { reportExperiment } from "./runner/report.js";
export { runExperiment, streamResults } from "./runner/run.js";
export type { ScoredSide, ScoredUnit, VictoryPoints } from "./systems/warzone/victory.js";
export { victoryPoints } from "./systems/warzone/victory.js";
