import { type ImportOptions, importFrom } from "../../import/import.js";
import type { ImportResult } from "../../import/imported.js";
import { DISK } from "./disk.js";

/**
 * Makes one experiment, which runs as it is, from BattleScribe files, folders of Wahapedia's export and sheets.
 * Throws an `InputError` if a file cannot be read at all.
 */
export function importFiles(paths: readonly string[], options: ImportOptions = {}): Promise<ImportResult> {
  return importFrom(DISK, paths, options);
}
