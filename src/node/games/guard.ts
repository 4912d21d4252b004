import { fileURLToPath } from "node:url";
import { Script } from "node:vm";
import { InputError, RuleError } from "../../common/errors.js";

// Keeps a game's code to its dice: no Math.random, no Date.now and no endless loop.

let guardsOpen = 0;
/** The URL of each game's module that has been imported. */
const games = new Set<string>();

const gameIn = ({ stack = "" }: Error): string | undefined =>
  [...games].find((url) => stack.includes(`${url}:`));

/**
 * Replaces a function such as `Math.random` with one that throws when a game calls it, even through a reference
 * that the game has saved. Returns the way to undo that.
 */
function forbid(owner: object, key: string, name: string, isGame: () => boolean): () => void {
  const original = Reflect.get(owner, key) as () => number;
  Reflect.set(owner, key, () => {
    if (!isGame()) return original();
    throw new RuleError(
      `a rule calls ${name}, and must be a pure function of its state and dice. Use dice.roll`,
    );
  });
  return () => Reflect.set(owner, key, original);
}

function beginGuard(): () => void {
  const restore = forbid(Date, "now", "Date.now", () => guardsOpen > 0);
  guardsOpen++;
  return () => {
    guardsOpen--;
    restore();
  };
}

/** An error from a game's code, as bad input at the innermost line of that game's file. */
function asInputError(error: unknown, url: string): unknown {
  if (error instanceof InputError) return error;
  const file = fileURLToPath(url);
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const at = stack.indexOf(`${url}:`);
  const line = at < 0 ? undefined : Number.parseInt(stack.slice(at + url.length + 1), 10);
  let cause = error instanceof RuleError ? error.message : String(error);
  if (/read only property|not extensible/.test(cause))
    cause = `a rule changes its state, and must return a new one (${cause})`;
  if (/Maximum call stack/.test(cause)) cause = "a rule never ends: it calls itself again and again";
  return new InputError([{ file, line, message: cause.replace(/[^.?]$/, "$&.") }]);
}

/**
 * Makes any error from a game's code into bad input. Duels and prices reach matchups that `checkGame` never
 * tried.
 */
export function locateGameError(error: unknown): unknown {
  // A worker's error comes as the cause of another.
  for (let each = error; each instanceof Error; each = each.cause) {
    const url = gameIn(each);
    if (url) return asInputError(each, url);
  }
  return error;
}

const CALL = new Script("work()");

/**
 * Runs a game's code for at most `seconds`, without `Math.random` or `Date.now`. Any error becomes bad input.
 */
export function guarded<T>(url: string, seconds: number, work: () => T): T {
  const endGuard = beginGuard();
  try {
    // The timeout of `vm` is the one way to stop a loop on this thread. It is no sandbox.
    return CALL.runInNewContext({ work }, { timeout: seconds * 1000, displayErrors: false }) as T;
  } catch (error) {
    const late = (error as { code?: string } | null)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw asInputError(
      late ? new RuleError(`a rule never ends: it was still running after ${seconds} seconds`) : error,
      url,
    );
  } finally {
    endGuard();
  }
}

export async function importGuarded(url: string): Promise<Record<string, unknown>> {
  // This is never undone, as a duel reaches states that no check does. Callers outside a game are not affected.
  if (games.size === 0) forbid(Math, "random", "Math.random", () => guardsOpen > 0 || !!gameIn(new Error()));
  games.add(url);
  const endGuard = beginGuard();
  try {
    return await import(url);
  } catch (error) {
    throw asInputError(error, url);
  } finally {
    endGuard();
  }
}
