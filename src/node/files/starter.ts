import { rmSync, writeFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../../common/errors.js";
import { readSource } from "../../experiment/read/experiment.js";
import { parseSource } from "../../experiment/source/parse.js";
import type { System } from "../../systems/system.js";

const SCHEMA = new URL("../../../experiment.schema.json", import.meta.url);

/**
 * Where the schema is. If Pointsmith is installed in the user's project, the path is relative, so the project
 * can move.
 */
function schemaFor(file: string): string {
  const schema = fileURLToPath(SCHEMA);
  const isInProject = (path: string): boolean => {
    const way = relative(process.cwd(), path);
    return !way.startsWith("..") && !isAbsolute(way);
  };
  if (!isInProject(schema) || !isInProject(resolve(file))) return SCHEMA.href;
  return relative(dirname(resolve(file)), schema)
    .replaceAll(sep, "/")
    .replace(/^(?!\.\.\/)/, "./");
}

function starterText({ id, starter }: System, file: string): string {
  if (starter === undefined) throw new InputError(`${id} has no experiment to start from.`);
  const $schema = schemaFor(file);
  if (!/\.json$/i.test(file)) return `# yaml-language-server: $schema=${$schema}\n${starter}`;
  return `${JSON.stringify({ $schema, ...readSource(parseSource(starter, file)).data }, null, 2)}\n`;
}

/** Writes a game's starting experiment to a new file. Throws an `InputError` if the file exists. */
export async function writeStarter(system: System, file: string): Promise<void> {
  const text = starterText(system, file);
  const refuse = ({ code, syscall, message }: NodeJS.ErrnoException): never => {
    const exists = code === "EEXIST" && syscall === "open";
    const cause = exists
      ? "it exists already, and is left as it is. Give another name."
      : `it cannot be written (${message}).`;
    throw new InputError([{ file, message: cause }]);
  };
  await mkdir(dirname(file), { recursive: true }).catch(refuse);
  try {
    // One call, so that Ctrl-C leaves the whole file or none.
    writeFileSync(file, text, { flag: "wx" });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall !== "open") rmSync(file, { force: true });
    refuse(error as NodeJS.ErrnoException);
  }
}
