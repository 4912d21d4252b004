import { lstatSync, readFileSync, type Stats } from "node:fs";
import { dirname, join } from "node:path";
import { codeOf } from "./failure.js";

/** Lists the files that the product wrote. Every other file in a report's folder is the user's. */
export const MANIFEST = ".pointsmith-report.json";

export const manifestText = (files: Iterable<string>): string =>
  `${JSON.stringify({ files: [...files].sort() }, null, 2)}\n`;

export const entryAt = (path: string): Stats | undefined => lstatSync(path, { throwIfNoEntry: false });

/** The names are only ever compared with what is found in the folder, so none can lead outside it. */
export function readManifest(folder: string): ReadonlySet<unknown> {
  try {
    const { files } = JSON.parse(readFileSync(join(folder, MANIFEST), "utf8")) ?? {};
    return new Set(Array.isArray(files) ? files : []);
  } catch (error) {
    if (error instanceof SyntaxError || codeOf(error) === "ENOENT") return new Set();
    throw error;
  }
}

/** The first of the user's files that stands where one of `files` would go. */
export function firstInTheWay(folder: string, files: Iterable<string>): string | undefined {
  const ours = readManifest(folder);
  for (const file of files) {
    const inner = dirname(file);
    if (inner !== "." && entryAt(join(folder, inner))?.isDirectory() === false) return inner;
    const entry = entryAt(join(folder, file));
    if (entry && !(entry.isFile() && ours.has(file))) return file;
  }
  return undefined;
}
