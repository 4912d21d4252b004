import { VERSION } from "../common/version.js";
import type { Experiment } from "../experiment/model/experiment.js";
import { type MatchupResult, RESULTS_FORMAT, type Results, type ResultsHeading } from "../matchup/results.js";
import type { System } from "../systems/system.js";
import { batchesOf, type RunOptions } from "./batches.js";
import type { RowForms } from "./jobs/rows.js";

export const headingOf = ({ system, title, seed, data }: Experiment): ResultsHeading => ({
  format: RESULTS_FORMAT,
  version: VERSION,
  system: system.id,
  title,
  seed,
  experiment: data,
});

export const assumptionTexts = (system: System, keys: readonly string[]): string[] =>
  keys.map((key) => system.assumptions[key]?.text ?? key);

/** What is known only once every matchup has run. */
export interface RunEnding {
  /** The keys of the assumptions that any row rests on, in the game's order. */
  readonly assumptions: readonly string[];
  readonly warnings: readonly string[];
  /** The first few rows. */
  readonly preview: readonly MatchupResult[];
}

/** Runs an experiment, and hands its rows to `take` in order. */
export async function runInto<F extends keyof RowForms>(
  experiment: Experiment,
  form: F,
  take: (rows: RowForms[F]) => unknown,
  options: RunOptions,
): Promise<RunEnding> {
  const assumed = new Set<string>();
  const warnings = new Set<string>();
  const preview: MatchupResult[] = [];
  for await (const batch of batchesOf(experiment, form, options)) {
    for (const key of batch.assumptions) assumed.add(key);
    for (const warning of batch.warnings) warnings.add(warning);
    preview.push(...batch.preview);
    await take(batch.rows);
  }
  const assumptions = Object.keys(experiment.system.assumptions).filter((key) => assumed.has(key));
  return { assumptions, warnings: [...warnings], preview };
}

/**
 * Runs every matchup, and gives what results.json holds.
 *
 * @example
 * const { results } = await runExperiment(await loadExperiment("army.yaml"));
 */
export async function runExperiment(experiment: Experiment, options: RunOptions = {}): Promise<Results> {
  const results: MatchupResult[] = [];
  const { assumptions } = await runInto(experiment, "objects", (rows) => results.push(...rows), options);
  return { ...headingOf(experiment), results, assumptions: assumptionTexts(experiment.system, assumptions) };
}

/** Gives the rows one at a time, in order, for an experiment with too many to hold. */
export async function* streamResults(
  experiment: Experiment,
  options: RunOptions = {},
): AsyncGenerator<MatchupResult> {
  for await (const { rows } of batchesOf(experiment, "objects", options)) yield* rows;
}
