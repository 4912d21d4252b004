import { LIMITS } from "../../common/limits.js";

/** Why following `next` from the end of `chain` would never end, or go too far. `key` is `like` or `includes`. */
export function chainProblem(chain: readonly string[], next: string, key: string): string | undefined {
  if (chain.includes(next)) {
    return `"${key}" goes round in a cycle: ${[...chain.slice(chain.indexOf(next)), next].join(" > ")}.`;
  }
  if (chain.length < LIMITS.nesting) return undefined;
  return `"${key}" leads through too many profiles. The limit on nesting is ${LIMITS.nesting} levels.`;
}
