import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { InputError } from "../../common/errors.js";
import { type FileSource, IS_A_FOLDER, NO_SUCH_FILE } from "../../import/file-source.js";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: NO_SUCH_FILE,
  ENOTDIR: NO_SUCH_FILE,
  EISDIR: IS_A_FOLDER,
  EACCES: "there is no permission to read this file.",
};

/** What to tell a user whose file the operating system would not read. */
export function unreadable(file: string, error: unknown): InputError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new InputError([{ file, message: CAUSES[code] ?? `the file cannot be read (${message}).` }]);
}

async function isPipeOrDevice(path: string): Promise<boolean> {
  const found = await stat(path).catch(() => undefined);
  return found !== undefined && !found.isFile() && !found.isDirectory();
}

/** The computer's own files. A name is a path. */
export const DISK: FileSource = {
  async *read(file) {
    try {
      yield* createReadStream(file);
    } catch (error) {
      throw unreadable(file, error);
    }
  },
  async list(folder) {
    // Whatever is wrong with the path is told when it is read as a file.
    const entries = await readdir(folder, { withFileTypes: true }).catch(() => undefined);
    if (!entries) return undefined;
    const names: string[] = [];
    for (const entry of entries) {
      // Reading a pipe that merely lies in the folder could wait for ever.
      if (entry.isFile() || !(await isPipeOrDevice(join(folder, entry.name)))) names.push(entry.name);
    }
    return names.sort();
  },
  split: (name) => ({ folder: dirname(name), base: basename(name) }),
  join: (folder, name) => (isAbsolute(name) ? name : join(folder, name)),
  fullName: (name) => resolve(name),
};
