import type { Experiment } from "../../experiment/model/experiment.js";
import { type ReadOptions, readSource } from "../../experiment/read/experiment.js";
import { ProblemLog } from "../../experiment/source/problem-log.js";
import type { Source } from "../../experiment/source/source.js";
import type { Path } from "../../fields/field.js";
import type { System } from "../../systems/system.js";
import { audit } from "./audit.js";
import { guarded } from "./guard.js";
import { findModule, importGame } from "./import-game.js";

/** Reading asks the game for its matchups' rules, which takes moments unless one of them never returns. */
const SECONDS_TO_READ = 20;

/** A game from a module, and the way to read an experiment with it. */
export interface LoadedGame {
  readonly system: System;
  read(source: Source, options: ReadOptions): Experiment;
}

export async function loadGame(
  source: Source,
  named: { readonly value: string; readonly path: Path },
  experimentFile: string,
  { allowCode, onFile }: { readonly allowCode?: boolean; readonly onFile?: (path: string) => void },
): Promise<LoadedGame> {
  const place = new ProblemLog(source).place(named.path);
  const { file, url } = await findModule(named.value, experimentFile, place, allowCode);
  onFile?.(file);
  const system = await importGame(url);
  return {
    system,
    read(whole, options) {
      const withModule = { ...whole, files: [...whole.files, file] };
      const experiment = guarded(url, SECONDS_TO_READ, () => readSource(withModule, { ...options, system }));
      audit(experiment, url);
      return experiment;
    },
  };
}
