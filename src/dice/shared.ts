import { Memo } from "./memo.js";

let generation = 0;
let remembered = 0;

/**
 * Makes a factory of steps or draws return the same object for arguments of the same content. Tables are
 * remembered by step, so matchups that come to the same numbers then share them. Define the factory at the
 * top of a module, where it can read nothing but its arguments, and pass it only what the rule needs.
 *
 * @example
 * const passes = shared((needed: number) => draw((dice) => dice.roll(6) >= needed));
 */
export function shared<A extends readonly unknown[], R>(factory: (...args: A) => R): (...args: A) => R {
  let memo = new Memo<A, R>();
  let memoGeneration = generation;
  const make = (args: A): R => {
    remembered++;
    return factory(...args);
  };
  return (...args) => {
    if (memoGeneration !== generation) {
      memo = new Memo();
      memoGeneration = generation;
    }
    return memo.obtain(args, make);
  };
}

/** Lets go of all that the shared factories hold. This changes no result, so long as it happens between matchups. */
export function forgetShared(): void {
  generation++;
  remembered = 0;
}

const MOST_REMEMBERED = 4000;

/** Keeps the factories' memory bounded. Call it between matchups. */
export function forgetSharedIfMany(): void {
  if (remembered > MOST_REMEMBERED) forgetShared();
}
