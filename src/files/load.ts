import type { Experiment } from "../experiment/experiment.js";
import { type ReadOptions, readSource } from "../experiment/read.js";
import { parseSource } from "./parse.js";
import { readText } from "./read.js";

/** Reads and checks an experiment's file, YAML or JSON. Throws an `InputError` that holds every problem found. */
export async function loadExperiment(path: string, options: ReadOptions = {}): Promise<Experiment> {
  const source = parseSource(await readText(path), path);
  return readSource(source, options);
}
