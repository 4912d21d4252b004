import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { folderWith, inProject, ran } from "../support/command.js";
import { commandOf, entryOf, kindOf } from "./surface.js";

const stored = inProject("test/release/stored");

export const releases = readdirSync(stored).map((commit) => ({ commit, folder: join(stored, commit) }));

export const loadLibrary = () => import(pathToFileURL(entryOf(inProject(""))).href);

export const command = (cwd, ...words) => ran(cwd, process.execPath, [commandOf(inProject("")), ...words]);

/** A copy of a release's files for one test, so that nothing is written among the stored ones. */
export function copyOfFiles(release) {
  const copy = folderWith();
  cpSync(join(release, "files"), copy, { recursive: true });
  return copy;
}

export const missing = (wanted, found) => wanted.filter((item) => !found.includes(item));

/** These must still be there, but may say something else. */
const PROSE = new Set(["version", "notes", "assumptions", "warnings", "why", "reason", "message", "text"]);

/** Leaves room for sums to be made in another order. */
const ROUNDING = 1e-9;

/** Where a value is not what the release gave. It may have more keys, but not more items in a list. */
export function differences(stored, found, path = "") {
  const differs = (wanted, got) => [`${path}: was ${JSON.stringify(wanted)}, is ${JSON.stringify(got)}`];
  const kind = kindOf(stored);
  if (kindOf(found) !== kind) return differs(kind, kindOf(found));
  if (PROSE.has(path.split(".").at(-1))) return [];
  if (kind === "number")
    return Math.abs(found - stored) <= ROUNDING * Math.max(1, Math.abs(stored)) ? [] : differs(stored, found);
  if (kind === "array" && found.length !== stored.length)
    return differs(`${stored.length} items`, `${found.length} items`);
  if (kind === "array" || kind === "object")
    return Object.entries(stored).flatMap(([key, item]) => differences(item, found[key], `${path}.${key}`));
  return found === stored ? [] : differs(stored, found);
}
