import { stat } from "node:fs/promises";
import nodeModule from "node:module";
import { dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { InputError } from "../../common/errors.js";
import type { GameModule } from "../../import/load.js";
import type { System } from "../../systems/system.js";
import { inBuild } from "../locations.js";
import { importGuarded } from "./guard.js";
import { MODULE_URLS } from "./modules.js";
import * as hooks from "./resolve-hook.js";

let areHooksRegistered = false;

/** Once in each thread. `registerHooks` came with Node 22.15, and Node 26 warns of `register`. */
function registerHooksOnce(): void {
  if (areHooksRegistered) return;
  areHooksRegistered = true;
  const { registerHooks } = nodeModule as { registerHooks?: (own: typeof hooks) => unknown };
  if (registerHooks) registerHooks(hooks);
  else nodeModule.register(inBuild("node/games/resolve-hook.js"));
}

const isSystem = (value: unknown): value is System =>
  typeof value === "object" &&
  value !== null &&
  typeof Reflect.get(value, "attack") === "function" &&
  typeof Reflect.get(value, "id") === "string" &&
  ["unit", "weapon", "levels", "stages"].every((key) => Reflect.get(value, key));

/** The game that a module exports: its default export, or its only one. */
export async function importGame(url: string): Promise<System> {
  registerHooksOnce();
  const exports = await importGuarded(url);
  const games = isSystem(exports.default) ? [exports.default] : Object.values(exports).filter(isSystem);
  const [game] = games;
  if (!game || games.length > 1) {
    const message = `it exports ${games.length} games, expected one: "export default defineSystem({ … })", or extendSystem.`;
    throw new InputError([{ file: fileURLToPath(url), message }]);
  }
  // A copy, since the module may export a built-in game as it is.
  const system = { ...game };
  MODULE_URLS.set(system, url);
  return system;
}

/** Finds the module that an experiment's `system` names, beside the experiment. */
export async function findModule({ typed, experimentFile, place }: GameModule, allowCode = false) {
  const file = resolve(dirname(experimentFile), typed.trim());
  const refusal = (message: string) => new InputError([{ ...place, message }]);
  if (!allowCode) {
    throw refusal(
      `"${typed}" is code, which can do anything that you can on this computer. If you trust it, add --allow-code.`,
    );
  }
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw refusal(`there is no file ${file}.`);
  // Node keeps a module by its URL, so the time of the last save makes --watch load it anew.
  return { file, url: `${pathToFileURL(file).href}?saved=${found.mtimeMs}` };
}
