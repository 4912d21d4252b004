import { RuleError } from "../common/errors.js";
import type { Fields } from "../fields/field.js";
import { didYouMean } from "../fields/spelling.js";
import type { System } from "./system.js";

export interface HouseRule<Q> {
  readonly id: string;
  /** The rule in a sentence. Every report of the new game names it among its assumptions. */
  readonly about: string;
  /** Given the game's own steps, gives those that the rule replaces. */
  steps(original: Q): Partial<Q>;
}

/**
 * A game with some of its named steps replaced.
 *
 * @example
 * extendSystem(wh40k9e, { id: "no-limit", about: "Modifiers stack.", steps: () => ({ limitModifier: (sum) => sum }) });
 */
export function extendSystem<
  U extends Fields,
  W extends Fields,
  Si extends Fields,
  O extends Fields,
  Q extends object,
>(base: System<U, W, Si, O, Q>, { id, about, steps }: HouseRule<Q>): System<U, W, Si, O, Q> {
  const replaced = steps(base.sequence);
  const known = Object.keys(base.sequence);
  for (const name of Object.keys(replaced)) {
    if (known.includes(name)) continue;
    throw new RuleError(
      `${base.id} has no step "${name}".${didYouMean(name, known) || ` Its steps are: ${known.join(", ")}.`}`,
    );
  }
  const key = `house rule ${id}`;
  return {
    ...base,
    id,
    name: `${base.name}, with a house rule`,
    sequence: { ...base.sequence, ...replaced },
    // A replaced step may read the distance in ways that the game does not.
    battle: { ...base.battle, rangeLimits: undefined },
    assumptions: { [key]: { text: `House rule: ${about}`, prominent: true }, ...base.assumptions },
    attack(engagement) {
      const attack = base.attack(engagement);
      return { ...attack, assumptions: [key, ...attack.assumptions] };
    },
  };
}
