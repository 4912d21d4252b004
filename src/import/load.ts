import { decodeText } from "../common/encoding.js";
import { InputError, type Place, type Problem } from "../common/errors.js";
import type { Experiment } from "../experiment/model/experiment.js";
import { type ReadOptions, readSource } from "../experiment/read/experiment.js";
import { EXPERIMENT_FIELDS } from "../experiment/read/fields.js";
import { namesModule, readSystem } from "../experiment/read/system.js";
import { jsonSource } from "../experiment/source/json.js";
import { parseFields } from "../experiment/source/parsed-fields.js";
import { ProblemLog } from "../experiment/source/problem-log.js";
import type { Source } from "../experiment/source/source.js";
import type { System } from "../systems/system.js";
import { type CancelOptions, type Checkpoint, cancellable } from "./checkpoint.js";
import { type FileSource, type ReadContext, readBytes } from "./file-source.js";
import { namesSystem, OTHER_JSON, recognise } from "./recognise.js";
import type { attachSheets, SourceWithSheets } from "./sheets/attach.js";
import { referencesIn, sheetReferences, topValue } from "./sheets/references.js";

/** A game written in code, as an experiment's `system` names it. */
export interface GameModule {
  /** The module's path as the user typed it, relative to the experiment. */
  readonly typed: string;
  readonly experimentFile: string;
  /** Where the experiment names it, for messages. */
  readonly place: Place;
}

export interface LoadedGame {
  readonly system: System;
  /** Reads an experiment with this game, and checks that the game's code keeps the rules for steps. */
  read(source: Source, options: ReadOptions, checkpoint: Checkpoint): Promise<Experiment>;
}

export type GameLoader = (module: GameModule) => Promise<LoadedGame>;

export interface LoadFromOptions extends ReadOptions, CancelOptions {
  /** Called with the name of each file that the experiment draws on, just before it is read. */
  readonly onFile?: (name: string) => void;
  /** Without this, an experiment that names a game written in code is refused. */
  readonly loadGame?: GameLoader;
}

/** Files that are meant for `import`, and are often taken for experiments. */
const IMPORTABLE = /\.(csv|tsv|xlsx|(ros|cat|gst)z?)$/i;

const IMPORT_IT = '"pointsmith import" makes one from it';
export const NOT_AN_EXPERIMENT = `this is not an experiment, which is YAML or JSON. ${IMPORT_IT}.`;
const ADVICE: Readonly<Record<string, string>> = {
  battlescribe: `${IMPORT_IT}.`,
  sheet: `${IMPORT_IT}.`,
  list: `It is an army list: ${IMPORT_IT} and its faction's catalogue.`,
};

/** A file's text, unless its content shows that it is something else. */
async function experimentText(file: string, context: ReadContext): Promise<string> {
  const bytes = await readBytes(file, context);
  const text = decodeText(bytes);
  if (namesSystem(text)) return text;
  const content = await recognise(bytes);
  // JSON of no known kind may be an experiment that lacks its system.
  const isForeign = content.kind === "foreign" && content !== OTHER_JSON;
  const advice = isForeign
    ? content.what.replace(/^this/, "It")
    : (ADVICE[content.kind] ?? (IMPORTABLE.test(file) ? ADVICE.sheet : undefined));
  if (advice === undefined) return text;
  throw new InputError([{ file, message: `this is not an experiment, which is YAML or JSON. ${advice}` }]);
}

async function gameInCode(source: Source, experimentFile: string, loadGame: GameLoader | undefined) {
  const { value: typed, path = [] } = topValue(source.data, "system") ?? {};
  if (!namesModule(typed)) return undefined;
  const place = new ProblemLog(source).place(path);
  if (loadGame) return loadGame({ typed, experimentFile, place });
  throw new InputError([
    { ...place, message: `"${typed}" is a game written in code, which cannot be run here.` },
  ]);
}

interface SheetContext extends ReadContext {
  readonly file: string;
  readonly system?: System;
  readonly skipsOptional?: boolean;
  readonly ignoresFormats?: boolean;
  readonly onFile?: (name: string) => void;
}

async function withSheets(written: Source, context: SheetContext): Promise<SourceWithSheets> {
  const attach: typeof attachSheets = async (...given) =>
    (await import("./sheets/attach.js")).attachSheets(...given);
  // Effects come first, since a custom game has the fields that their conditions read.
  const ofEffects = referencesIn(written.data, "effects");
  const source =
    ofEffects.length > 0 ? await attach(written, ofEffects, { ...context, system: undefined }) : written;
  const quiet = new ProblemLog(source);
  const top = () => parseFields(quiet, EXPERIMENT_FIELDS, { value: source.data, path: [] });
  // An unknown game is left for the reader to report.
  const system = context.system ?? readSystem(quiet, top());
  if (!system) return source;
  const references = sheetReferences(source.data, system);
  if (references.length === 0 && !topValue(source.data, "columns")) return source;
  return attach(source, references, { ...context, system });
}

/** Adds the warnings of unused columns to an error, since a field that seems to be missing is often in one. */
function withUnusedColumns({ problems }: InputError, { warnings = [] }: Source): InputError {
  const lacking = new Set(
    problems.filter(({ message }) => message.includes(" is missing")).map(({ file }) => file),
  );
  const causes = warnings.filter(
    ({ file, message }) => lacking.has(file) && message.startsWith("unused column"),
  );
  return new InputError([...problems, ...causes]);
}

/**
 * Plainer ways to read the sheets, to be tried in turn. A column that the experiment did not ask for, or a cell's
 * number format, must never be what stops it.
 */
function fallbacksFor({ hasOptionalColumns, hasFormats }: SourceWithSheets) {
  const columns = { skipsOptional: true, until: "the columns that are listed as unused are not read" };
  const formats = { ignoresFormats: true, until: "number formats are not read" };
  const both = { ...columns, ...formats, until: `${columns.until}, and ${formats.until}` };
  if (hasOptionalColumns && hasFormats) return [columns, formats, both];
  return hasOptionalColumns ? [columns] : hasFormats ? [formats] : [];
}

/**
 * Reads and checks an experiment's file, YAML or JSON, with its sheets. Throws an `InputError` that holds
 * every problem found.
 */
export function loadExperimentFrom(
  files: FileSource,
  file: string,
  options: LoadFromOptions = {},
): Promise<Experiment> {
  return cancellable(options.signal, async (checkpoint) => {
    const context = { files, checkpoint };
    options.onFile?.(file);
    const text = await experimentText(file, context);
    const written =
      jsonSource(text, file) ?? (await import("../experiment/source/parse.js")).parseSource(text, file);
    await checkpoint();
    const game = options.system ? undefined : await gameInCode(written, file, options.loadGame);
    const sheets = { ...context, file, system: game?.system ?? options.system };
    const read = async (source: Source): Promise<Experiment> => {
      await checkpoint();
      try {
        return game ? await game.read(source, options, checkpoint) : readSource(source, options);
      } catch (error) {
        throw error instanceof InputError ? withUnusedColumns(error, source) : error;
      }
    };
    const source = await withSheets(written, { ...sheets, onFile: options.onFile });
    let causes: readonly Problem[] = [];
    let failure: unknown;
    for (const { until, ...settings } of [{ until: "" }, ...fallbacksFor(source)]) {
      try {
        const attempt = until ? await withSheets(written, { ...sheets, ...settings }) : source;
        const told = causes.map((cause) => ({ ...cause, message: `${cause.message} Until then, ${until}.` }));
        return await read({ ...attempt, warnings: [...told, ...(attempt.warnings ?? [])] });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (!until) causes = error.problems;
        failure = error;
      }
    }
    throw failure;
  });
}
