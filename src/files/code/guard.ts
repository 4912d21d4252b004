import { fileURLToPath } from "node:url";
import { Script } from "node:vm";
import { InputError, RuleError } from "../../errors.js";

let watching = 0;

/**
 * Replaces the usual sources of chance and time with stand-ins that refuse to answer while a game is watched.
 * A game that kept one of them for later has kept the stand-in.
 */
function trap(): () => void {
  const sources: [object, string, string][] = [
    [Math, "random", "Math.random"],
    [Date, "now", "Date.now"],
  ];
  const originals = sources.map(([owner, key, name]) => {
    const original = Reflect.get(owner, key) as () => number;
    Reflect.set(owner, key, () => {
      if (watching === 0) return original();
      throw new RuleError(
        `a rule calls ${name}, and must be a pure function of its state and dice. Use dice.roll`,
      );
    });
    return () => Reflect.set(owner, key, original);
  });
  watching++;
  return () => {
    watching--;
    for (const restore of originals) restore();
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
  const release = trap();
  try {
    return await import(url);
  } catch (error) {
    throw blame(error, url);
  } finally {
    release();
  }
}
