import { decodeText } from "../common/encoding.js";
import { InputError } from "../common/errors.js";
import { LIMITS } from "../common/limits.js";
import type { Checkpoint } from "./checkpoint.js";

/**
 * Where input comes from: a disk, or files held in memory. A name such as `army/units.csv` means whatever the
 * source says, so only the source takes names apart or joins them.
 */
export interface FileSource {
  /** A file's bytes, in chunks, so that it may be of any size. Throws an `InputError` if it cannot be read. */
  read(file: string): AsyncIterable<Uint8Array>;
  /** The names of the files and folders in a folder, sorted; `undefined` if it is not a folder. */
  list(folder: string): Promise<string[] | undefined>;
  /** `army/units.csv` is `units.csv` in the folder `army`. */
  split(name: string): { folder: string; base: string };
  /** What `name` means to a file in `folder`. It may lead out of that folder, as `../units.csv` does. */
  join(folder: string, name: string): string;
  /** The same text for every way of writing one name, such as `units.csv` and `./units.csv`. */
  fullName(name: string): string;
}

/** What every reader is given. */
export interface ReadContext {
  readonly files: FileSource;
  readonly checkpoint: Checkpoint;
}

export function concatenate(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((total, { length }) => total + length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes;
}

/** The first `length` bytes of a file, or all of a shorter one. */
export async function readStart(
  file: string,
  length: number,
  { files, checkpoint }: ReadContext,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let total = 0;
  for await (const chunk of files.read(file)) {
    await checkpoint();
    chunks.push(chunk.subarray(0, length - total));
    total += chunk.length;
    if (total >= length) break;
  }
  return concatenate(chunks);
}

/** A whole file. Throws an `InputError` if it cannot be read, or is past the limit on size. */
export async function readBytes(file: string, context: ReadContext): Promise<Uint8Array> {
  // A pipe has no size to ask for, so reading stops one byte past the limit.
  const bytes = await readStart(file, LIMITS.fileBytes + 1, context);
  if (bytes.length <= LIMITS.fileBytes) return bytes;
  throw new InputError([
    { file, message: `the file is too large. The limit on file size is ${LIMITS.fileBytes / 2 ** 20} MB.` },
  ]);
}

export const readText = async (file: string, context: ReadContext): Promise<string> =>
  decodeText(await readBytes(file, context));

/** The names without any that means the same file as another. */
export const distinctNames = (names: readonly string[], files: FileSource): string[] => [
  ...new Map(names.map((name) => [files.fullName(name), name])).values(),
];

/** Why a file cannot be read, in the same words from every source. */
export const NO_SUCH_FILE = "there is no such file.";
export const IS_A_FOLDER = "this is a folder, not a file.";
