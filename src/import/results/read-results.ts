import { InputError } from "../../common/errors.js";
import {
  type MatchupResult,
  RESULTS_FORMAT,
  type ResultsHeading,
  type SavedResults,
} from "../../matchup/results.js";
import { type CancelOptions, cancellable, createCheckpoint } from "../checkpoint.js";
import type { FileSource, ReadContext } from "../file-source.js";
import { JsonCursor } from "./json-cursor.js";
import { firstWrong, HEADING_SHAPE, isTexts, ROW_SHAPE } from "./shape.js";

export const RESULTS_FILE = "results.json";
const ONLY_IN_RESULTS = ["format", "experiment", "results", "assumptions"];
const ONLY_IN_EXPERIMENTS = ["units", "weapons", "armoury"];

const refusal = (file: string, message: string): InputError => new InputError([{ file, message }]);

const damaged = (file: string, cause: string): InputError =>
  refusal(file, `these saved results are damaged: ${cause}. Run their experiment again.`);

function checkFormat(file: string, format: unknown): void {
  if (format === RESULTS_FORMAT) return;
  const found = `these results are in format ${JSON.stringify(format).slice(0, 40)}`;
  throw refusal(
    file,
    `${found}, and this release reads format ${RESULTS_FORMAT}. Update Pointsmith to open them.`,
  );
}

/** Reads no further than the rows, unless some of the heading comes after them. */
async function readHeading(file: string, context: ReadContext): Promise<ResultsHeading | undefined> {
  const cursor = new JsonCursor(file, context);
  const found = new Map<string, unknown>();
  const looksSaved = (): boolean => ONLY_IN_RESULTS.some((key) => found.has(key));
  try {
    for await (const key of cursor.keys()) {
      if (ONLY_IN_EXPERIMENTS.includes(key) && !found.has("experiment")) return undefined;
      found.set(key, null);
      if (key !== "results") found.set(key, await cursor.value());
      else if (HEADING_SHAPE.every(([name]) => found.has(name))) break;
      else for await (const _ of cursor.items());
      if (key === "format") checkFormat(file, found.get(key));
    }
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    if (looksSaved()) throw damaged(file, error.message);
  } finally {
    await cursor.close();
  }
  if (!looksSaved()) return undefined;
  const heading = Object.fromEntries(HEADING_SHAPE.map(([key]) => [key, found.get(key)]));
  const wrong = found.has("results") ? firstWrong(HEADING_SHAPE, heading) : "results";
  if (wrong === undefined) return heading as unknown as ResultsHeading;
  throw refusal(file, `this is not what "pointsmith run" saves: "${wrong}" is missing or of the wrong kind.`);
}

/** Yields the rows, and returns the assumptions. */
async function* readRows(
  file: string,
  context: ReadContext,
): AsyncGenerator<MatchupResult, readonly string[]> {
  const cursor = new JsonCursor(file, context);
  let assumptions: unknown = [];
  let count = 0;
  try {
    for await (const key of cursor.keys()) {
      if (key === "assumptions") assumptions = await cursor.value();
      else if (key !== "results") await cursor.value();
      else {
        for await (const row of cursor.items()) {
          await context.checkpoint();
          count++;
          const wrong = firstWrong(ROW_SHAPE, row);
          if (wrong) throw damaged(file, `in row ${count}, "${wrong}" is missing or of the wrong kind`);
          yield row as MatchupResult;
        }
      }
    }
    if ((await cursor.peek()) !== "")
      throw refusal(
        file,
        "more text follows the results. Save each experiment's results in a file of its own.",
      );
  } catch (error) {
    throw error instanceof SyntaxError ? damaged(file, `after row ${count}, ${error.message}`) : error;
  } finally {
    await cursor.close();
  }
  if (!isTexts(assumptions)) throw damaged(file, '"assumptions" is not a list of sentences');
  return assumptions as string[];
}

/**
 * The saved results in a file or a report's folder, or nothing if the file is something else, such as an
 * experiment.
 */
export async function findResults(
  files: FileSource,
  name: string,
  { signal }: CancelOptions = {},
): Promise<SavedResults | undefined> {
  const { file, heading } = await cancellable(signal, async (checkpoint) => {
    const found = (await files.list(name)) ? files.join(name, RESULTS_FILE) : name;
    return { file: found, heading: await readHeading(found, { files, checkpoint }) };
  });
  if (!heading) return undefined;
  let assumptions: readonly string[] = [];
  let isRead = false;
  async function* rows(): AsyncGenerator<MatchupResult> {
    signal?.throwIfAborted();
    assumptions = yield* readRows(file, { files, checkpoint: createCheckpoint(signal) });
    isRead = true;
  }
  return {
    ...heading,
    file,
    rows,
    async assumptions() {
      if (!isRead) for await (const _ of rows());
      return assumptions;
    },
  };
}

/** As `findResults`, but throws an `InputError` if the file is something else. */
export async function readResultsFrom(
  files: FileSource,
  name: string,
  options: CancelOptions = {},
): Promise<SavedResults> {
  const saved = await findResults(files, name, options);
  if (saved) return saved;
  throw refusal(name, `these are not saved results. Give the ${RESULTS_FILE} that "pointsmith run" writes.`);
}
