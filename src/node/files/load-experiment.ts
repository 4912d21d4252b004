import type { Experiment } from "../../experiment/model/experiment.js";
import { type GameLoader, type LoadFromOptions, loadExperimentFrom } from "../../import/load.js";
import { DISK } from "./disk.js";

export interface LoadOptions extends Omit<LoadFromOptions, "loadGame"> {
  /** Lets `system` name a JavaScript module, which is then run. */
  readonly allowCode?: boolean;
}

/**
 * Reads and checks an experiment's file, YAML or JSON, with its sheets. Throws an `InputError` that holds
 * every problem found.
 */
export function loadExperiment(path: string, options: LoadOptions = {}): Promise<Experiment> {
  const loadGame: GameLoader = async (module) =>
    (await import("../games/load-game.js")).loadGame(module, options);
  return loadExperimentFrom(DISK, path, { ...options, loadGame });
}
