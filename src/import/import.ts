import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError, type Problem } from "../common/errors.js";
import { lookUpSystem } from "../experiment/read/system.js";
import type { JsonObject } from "../fields/data.js";
import { Refusal } from "../fields/field.js";
import type { System } from "../systems/system.js";
import type { Imported, Skipped } from "./imported.js";
import { merge } from "./merge.js";

export interface ImportOptions {
  /** The id of the game, for files that do not settle it. */
  readonly system?: string;
  /** For sheets: the field that each of their other headers stands for, or `ignore`. */
  readonly columns?: Readonly<Record<string, string>>;
}

export interface ImportResult {
  /** The experiment, with target numbers as plain numbers, and each unit's size and price stated. */
  readonly experiment: JsonObject;
  /** The same experiment, laid out for reading. */
  readonly yaml: string;
  /** What was read. A unit made of parts counts once; `withUnmodelled` counts the profiles that have that list. */
  readonly counts: { readonly weapons: number; readonly units: number; readonly withUnmodelled: number };
  readonly warnings: readonly Problem[];
  readonly skipped: readonly Skipped[];
}

const BATTLESCRIBE = /\.(ros|cat|gst)z?$/i;
const SHEET = /\.(csv|tsv|xls[xm]?)$/i;
const WAHAPEDIA = /^datasheets(_\w+)?\.csv$/i;

function listFolder(path: string): string[] | undefined {
  try {
    return statSync(path).isDirectory() ? readdirSync(path).sort() : undefined;
  } catch {
    // Whatever is wrong with the path is told when it is read as a file.
    return undefined;
  }
}

const isExport = (folder: string): boolean =>
  listFolder(folder)?.some((name) => /^datasheets_\w+\.csv$/i.test(name)) ?? false;

/** Sorts the inputs by who reads them. A folder stands for the files in it, and a table of an export for the export. */
function sortInputs(paths: readonly string[]) {
  const distinct = (list: readonly string[]) => [
    ...new Map(list.map((path) => [resolve(path), path])).values(),
  ];
  const exports = distinct(
    paths.map((path) => (WAHAPEDIA.test(basename(path)) ? dirname(path) : path)).filter(isExport),
  );
  const exported = new Set(exports.map((folder) => resolve(folder)));
  const isExported = (path: string) =>
    exported.has(resolve(path)) || (exported.has(resolve(dirname(path))) && /\.csv$/i.test(path));
  const files = paths
    .filter((path) => !isExported(path))
    .flatMap((path) => {
      // Office leaves a `~$` file beside each one that is open.
      const names = listFolder(path)?.filter(
        (name) => !/^(\.|~\$)/.test(name) && (BATTLESCRIBE.test(name) || SHEET.test(name)),
      );
      if (names?.length === 0)
        throw new InputError([{ file: path, message: "this folder holds no roster, catalogue or sheet." }]);
      return names?.map((name) => join(path, name)) ?? [path];
    });
  const others = distinct(files);
  return {
    exports,
    battleScribe: others.filter((path) => BATTLESCRIBE.test(path)),
    sheets: others.filter((path) => !BATTLESCRIBE.test(path)),
  };
}

function systemNamed(id: string): System {
  try {
    return lookUpSystem(id);
  } catch (error) {
    throw error instanceof Refusal ? new InputError([{ field: "system", message: error.message }]) : error;
  }
}

/**
 * Makes one experiment, which runs as it is, from BattleScribe files, folders of Wahapedia's export and sheets.
 * Throws an `InputError` if a file cannot be read at all.
 */
export async function importFiles(
  paths: readonly string[],
  options: ImportOptions = {},
): Promise<ImportResult> {
  const asked = options.system === undefined ? undefined : systemNamed(options.system);
  const { exports, battleScribe, sheets } = sortInputs(paths);
  const imports: Imported[] = [];
  if (battleScribe.length > 0) {
    const { importBattleScribe } = await import("./battlescribe/index.js");
    imports.push(await importBattleScribe(battleScribe, { system: asked?.id }));
  }
  for (const folder of exports) {
    const imported = await (await import("./wahapedia/index.js")).importWahapedia(folder);
    if (asked && asked.id !== imported.system) {
      throw new InputError([
        { file: folder, message: `Wahapedia's export is for ${imported.system}, not ${asked.id}.` },
      ]);
    }
    imports.push(imported);
  }
  if (sheets.length > 0) {
    const system = asked ?? (imports[0] && systemNamed(imports[0].system));
    imports.push(
      await (await import("./sheets/index.js")).importSheets(sheets, { system, columns: options.columns }),
    );
  }
  const [first, ...rest] = imports;
  if (!first) throw new InputError("there is no file to import.");
  const merged = merge([first, ...rest]);
  return (await import("./experiment/compose.js")).compose(systemNamed(merged.system), merged);
}
