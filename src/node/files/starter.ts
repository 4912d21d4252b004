import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../../common/errors.js";
import { readSource } from "../../experiment/read/experiment.js";
import { parseSource } from "../../experiment/source/parse.js";
import type { ExampleGame } from "../../systems/custom/games.js";
import { CUSTOM } from "../../systems/custom/index.js";
import type { System } from "../../systems/system.js";
import { inPackage } from "../locations.js";

const SCHEMA = inPackage("experiment.schema.json");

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

type Starter = Pick<System, "id" | "starter">;

export const starterOf = ({ id }: ExampleGame): Starter => ({
  id: CUSTOM,
  starter: readFileSync(inPackage(`experiments/games/${id}.yaml`), "utf8"),
});

/** The game that an example's rules make. */
export function systemOf(game: ExampleGame): System {
  return readSource(parseSource(starterOf(game).starter ?? "", `${game.id}.yaml`)).system;
}

function starterText({ id, starter }: Starter, file: string): string {
  if (starter === undefined) throw new InputError(`${id} has no experiment to start from.`);
  const $schema = schemaFor(file);
  if (!/\.json$/i.test(file)) return `# yaml-language-server: $schema=${$schema}\n${starter}`;
  return `${JSON.stringify({ $schema, ...readSource(parseSource(starter, file)).data }, null, 2)}\n`;
}

/** Writes a game's starting experiment to a new file. Throws an `InputError` if the file exists. */
export async function writeStarter(system: Starter, file: string): Promise<void> {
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
