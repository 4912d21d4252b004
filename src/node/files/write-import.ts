import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../../common/errors.js";
import { replaceFile } from "./temporary.js";

const CHECKSUM_LINE = /\n# Importing again replaces this file only while it is unedited \((\w+)\)\.\n$/;

const checksumOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 12);

/** The YAML with its checksum in a last line, which later shows whether the file has been edited. */
export const withChecksum = (yaml: string): string =>
  `${yaml}\n# Importing again replaces this file only while it is unedited (${checksumOf(yaml)}).\n`;

function isUnedited(saved: string): boolean {
  const text = saved.replaceAll("\r\n", "\n");
  return CHECKSUM_LINE.exec(text)?.[1] === checksumOf(text.replace(CHECKSUM_LINE, ""));
}

function checkReplaceable(file: string, text: string, inputs: readonly string[], force: boolean): void {
  const refuse = (message: string) => new InputError([{ file, message }]);
  if (!statSync(file).isFile()) throw refuse("--out must name a file, and this is not one.");
  if (inputs.some((input) => existsSync(input) && realpathSync(input) === realpathSync(file))) {
    throw refuse("--out names one of the files to import. Choose another name.");
  }
  const saved = force ? "" : readFileSync(file, "utf8");
  if (saved.trim() === "" || saved === text || isUnedited(saved)) return;
  throw refuse(
    "this file exists, and is not an unedited import. Choose another --out, or add --force to replace it.",
  );
}

/** Writes the file whole or not at all, and never over someone's work unless forced. */
export function writeImport(file: string, text: string, inputs: readonly string[], force: boolean): void {
  try {
    const exists = statSync(file, { throwIfNoEntry: false }) !== undefined;
    if (exists) checkReplaceable(file, text, inputs, force);
    const target = exists ? realpathSync(file) : file;
    mkdirSync(dirname(target), { recursive: true });
    replaceFile(target, text);
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new InputError([{ file, message: `it cannot be written (${error.message}).` }]);
  }
}
