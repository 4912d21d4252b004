import { createReadStream, createWriteStream } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError } from "../../common/errors.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import type { CancelOptions } from "../../import/checkpoint.js";
import { findResults, readResultsFrom } from "../../import/results/read-results.js";
import type { SavedResults } from "../../matchup/results.js";
import { DISK, unreadable } from "./disk.js";
import { type LoadOptions, loadExperiment } from "./load-experiment.js";
import { makeTemporaryFolder } from "./temporary.js";

/**
 * Opens a results.json of any size, or the report folder that holds one. Throws an `InputError` if it cannot.
 * The `signal` also stops the later reading of its rows.
 *
 * @example
 * const saved = await readResults("reports/army");
 * for await (const { attacker, kills } of saved.rows()) console.log(attacker, kills.mean);
 */
export function readResults(path: string, options: CancelOptions = {}): Promise<SavedResults> {
  return readResultsFrom(DISK, path, options);
}

/** A pipe can be read only once, so it is copied to a file that lasts as long as the process. */
async function copyOf(pipe: string): Promise<string> {
  try {
    const copy = join(makeTemporaryFolder().path, basename(pipe));
    await pipeline(createReadStream(pipe), createWriteStream(copy));
    return copy;
  } catch (error) {
    throw unreadable(pipe, error);
  }
}

/**
 * Opens whatever is at a path: an experiment, saved results, or a report folder. They are told apart by
 * content.
 */
export async function openExperimentOrResults(
  path: string,
  options: LoadOptions,
): Promise<Experiment | SavedResults> {
  const isPipe = (await stat(path).catch(() => undefined))?.isFIFO();
  const file = isPipe ? await copyOf(path) : path;
  try {
    const saved = await findResults(DISK, file, options);
    return saved ?? (await loadExperiment(file, options));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const problems = error.problems.map((problem) =>
      (problem.file ?? file) === file ? { ...problem, file: path } : problem,
    );
    throw new InputError(problems);
  }
}
