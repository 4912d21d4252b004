import { createReadStream } from "node:fs";
import { decodeText } from "../../common/encoding.js";
import { InputError } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file.",
  ENOTDIR: "there is no such file.",
  EISDIR: "this is a folder, not a file.",
  EACCES: "there is no permission to read this file.",
};

/** What to tell a user whose file the system would not read. */
export function unreadable(file: string, error: unknown): InputError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new InputError([{ file, message: CAUSES[code] ?? `the file cannot be read (${message}).` }]);
}

/** A user's file. Throws an `InputError` if it cannot be read, or is past the limit on size. */
export async function readBytes(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  try {
    // A pipe has no size to ask for, so reading stops one byte past the limit.
    for await (const chunk of createReadStream(file, { end: LIMITS.fileBytes })) chunks.push(chunk);
  } catch (error) {
    throw unreadable(file, error);
  }
  const bytes = Buffer.concat(chunks);
  if (bytes.length <= LIMITS.fileBytes) return bytes;
  throw new InputError([
    { file, message: `the file is too large. The limit on file size is ${LIMITS.fileBytes / 2 ** 20} MB.` },
  ]);
}

export const readText = async (file: string): Promise<string> => decodeText(await readBytes(file));
