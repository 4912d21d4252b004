import { readSource } from "../../experiment/read/experiment.js";
import type { GameModule, LoadedGame } from "../../import/load.js";
import { checkGame } from "./check-game.js";
import { guarded } from "./guard.js";
import { findModule, importGame } from "./import-game.js";

/** Reading asks the game for its matchups' rules, which takes moments unless one of them never returns. */
const SECONDS_TO_READ = 20;

/**
 * Loads the game that an experiment names, and guards every call into its code while the experiment is read.
 */
export async function loadGame(
  module: GameModule,
  { allowCode, onFile }: { readonly allowCode?: boolean; readonly onFile?: (path: string) => void },
): Promise<LoadedGame> {
  const { file, url } = await findModule(module, allowCode);
  onFile?.(file);
  const system = await importGame(url);
  return {
    system,
    async read(source, options, checkpoint) {
      const withModule = { ...source, files: [...source.files, file] };
      const experiment = guarded(url, SECONDS_TO_READ, () => readSource(withModule, { ...options, system }));
      await checkGame(experiment, url, checkpoint);
      return experiment;
    },
  };
}
