import { InputError } from "../common/errors.js";
import type { Experiment } from "../experiment/model/experiment.js";
import { type ReadOptions, readSource } from "../experiment/read/experiment.js";
import { EXPERIMENT_FIELDS } from "../experiment/read/fields.js";
import { namesModule, readSystem } from "../experiment/read/system.js";
import { parseSource } from "../experiment/source/parse.js";
import { parseFields } from "../experiment/source/parsed-fields.js";
import { ProblemLog } from "../experiment/source/problem-log.js";
import type { Source } from "../experiment/source/source.js";
import { readText } from "../node/files/read.js";
import { sheetReferences, topValue } from "./sheets/references.js";

export interface LoadOptions extends ReadOptions {
  /** Called with the path of each file that the experiment draws on, just before it is read. */
  readonly onFile?: (path: string) => void;
  /** Lets `system` name a JavaScript module, which is then run. */
  readonly allowCode?: boolean;
}

const IMPORTABLE = /\.(csv|tsv|xlsx|rosz?|catz?)$/i;

async function gameInCode(source: Source, file: string, options: LoadOptions) {
  const { value, path = [] } = topValue(source.data, "system") ?? {};
  if (!namesModule(value)) return undefined;
  return (await import("../node/games/with-game.js")).loadGame(source, { value, path }, file, options);
}

async function withSheets(source: Source, file: string, options: LoadOptions): Promise<Source> {
  const quiet = new ProblemLog(source);
  const top = () => parseFields(quiet, EXPERIMENT_FIELDS, { value: source.data, path: [] });
  // An unknown game is left for the reader to report.
  const system = options.system ?? readSystem(quiet, top());
  if (!system) return source;
  const references = sheetReferences(source.data, system);
  const columns = topValue(source.data, "columns");
  if (references.length === 0 && !columns) return source;
  const { attachSheets } = await import("./sheets/attach.js");
  return attachSheets(source, references, { file, system, columns, onFile: options.onFile });
}

/** A field that a sheet seems to lack is often in a column that was not recognised, so that warning is told too. */
function explained({ problems }: InputError, { warnings = [] }: Source): InputError {
  const lacking = new Set(
    problems.filter(({ message }) => message.includes(" is missing")).map(({ file }) => file),
  );
  const causes = warnings.filter(
    ({ file, message }) => lacking.has(file) && message.startsWith("unused column"),
  );
  return new InputError([...problems, ...causes]);
}

/** Reads and checks an experiment's file, YAML or JSON, with its sheets. Throws an `InputError` that holds every problem found. */
export async function loadExperiment(path: string, options: LoadOptions = {}): Promise<Experiment> {
  if (IMPORTABLE.test(path)) {
    const message =
      'this is not an experiment, which is YAML or JSON. "pointsmith import" makes one from it.';
    throw new InputError([{ file: path, message }]);
  }
  options.onFile?.(path);
  const written = parseSource(await readText(path), path);
  const game = options.system ? undefined : await gameInCode(written, path, options);
  const source = await withSheets(written, path, game ? { ...options, system: game.system } : options);
  try {
    return (game?.read ?? readSource)(source, options);
  } catch (error) {
    throw error instanceof InputError ? explained(error, source) : error;
  }
}
