import { createReadStream, createWriteStream, rmSync } from "node:fs";
import { mkdtemp, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError } from "../../common/errors.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import type { SavedResults } from "../../matchup/results.js";
import { unreadable } from "../../node/files/read.js";
import { type LoadOptions, loadExperiment } from "../load.js";
import { resultsAt } from "./read-results.js";

/** A pipe can be read only once, so it is copied to a file that lasts as long as the process. */
async function copyOf(pipe: string): Promise<string> {
  try {
    const folder = await mkdtemp(join(tmpdir(), "pointsmith-"));
    process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
    const copy = join(folder, basename(pipe));
    await pipeline(createReadStream(pipe), createWriteStream(copy));
    return copy;
  } catch (error) {
    throw unreadable(pipe, error);
  }
}

/** Opens whatever is at a path: an experiment, saved results, or a report folder. They are told apart by content. */
export async function openVersion(path: string, options: LoadOptions): Promise<Experiment | SavedResults> {
  const isPipe = (await stat(path).catch(() => undefined))?.isFIFO();
  const file = isPipe ? await copyOf(path) : path;
  try {
    const saved = await resultsAt(file);
    return saved ?? (await loadExperiment(file, options));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const problems = error.problems.map((problem) =>
      (problem.file ?? file) === file ? { ...problem, file: path } : problem,
    );
    throw new InputError(problems);
  }
}
