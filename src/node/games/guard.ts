import { fileURLToPath } from "node:url";
import { Script } from "node:vm";
import { InputError, RuleError } from "../../common/errors.js";

let watching = 0;
/** The URL of each game's module that has been imported. */
const games = new Set<string>();

const gameIn = ({ stack = "" }: Error): string | undefined =>
  [...games].find((url) => stack.includes(`${url}:`));

/** Replaces a source of chance or time with a stand-in that refuses a game. A game that keeps it has kept the stand-in. */
function replace(owner: object, key: string, name: string, isGame: () => boolean): () => void {
  const original = Reflect.get(owner, key) as () => number;
  Reflect.set(owner, key, () => {
    if (!isGame()) return original();
    throw new RuleError(
      `a rule calls ${name}, and must be a pure function of its state and dice. Use dice.roll`,
    );
  });
  return () => Reflect.set(owner, key, original);
}

function trap(): () => void {
  const restore = replace(Date, "now", "Date.now", () => watching > 0);
  watching++;
  return () => {
    watching--;
    restore();
  };
}

/** An error from a game's code, as bad input at the innermost line of that game's file. */
function blame(error: unknown, url: string): unknown {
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

/** Duels and prices reach matchups that no audit tried. An error from a game's code there is bad input all the same. */
export function blameAnyGame(error: unknown): unknown {
  // A worker's error comes as the cause of another.
  for (let each = error; each instanceof Error; each = each.cause) {
    const url = gameIn(each);
    if (url) return blame(each, url);
  }
  return error;
}

const CALL = new Script("work()");

/** Runs a game's code for at most `seconds`, with no chance or time but its dice, and blames it for any error. */
export function guarded<T>(url: string, seconds: number, work: () => T): T {
  const release = trap();
  try {
    // The timeout of `vm` is the one way to stop a loop on this thread. It is no sandbox.
    return CALL.runInNewContext({ work }, { timeout: seconds * 1000, displayErrors: false }) as T;
  } catch (error) {
    const late = (error as { code?: string } | null)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw blame(
      late ? new RuleError(`a rule never ends: it was still running after ${seconds} seconds`) : error,
      url,
    );
  } finally {
    release();
  }
}

export async function importGuarded(url: string): Promise<Record<string, unknown>> {
  // This one stays, for the states that only a duel reaches. Other callers get the real thing.
  if (games.size === 0) replace(Math, "random", "Math.random", () => watching > 0 || !!gameIn(new Error()));
  games.add(url);
  const release = trap();
  try {
    return await import(url);
  } catch (error) {
    throw blame(error, url);
  } finally {
    release();
  }
}
