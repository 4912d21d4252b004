import { RuleError } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";
import type { Dice } from "../../dice/dice.js";
import { rolled } from "../../dice/expression.js";
import { lookUp, OPERATIONS, ROLLING, type Term } from "../../fields/formula/formula.js";

/** What a step's own formulas may read of its roll. */
export interface Rolls {
  readonly roll: number;
  readonly against: number;
  readonly successes: number;
  readonly failed: number;
}

export const NO_ROLLS: Rolls = { roll: 0, against: 0, successes: 0, failed: 0 };

export type Evaluator = (dice: Dice, rolls: Rolls) => number;

/** A number of attacks, hits, dice or points: rounded down, and never below 0. */
export function howMany(value: number, what: string, limit: number = LIMITS.characteristic): number {
  if (value > limit) throw new RuleError(`the formula for ${what} gives ${value}, and the limit is ${limit}`);
  return Math.max(0, Math.floor(value));
}

function rolling(count: Evaluator, sides: Evaluator, purpose: string): Evaluator {
  return (dice, rolls) => {
    const term = {
      count: howMany(count(dice, rolls), `the number of dice ${purpose}`, LIMITS.diceInExpression),
      sides: howMany(sides(dice, rolls), `the sides of the dice ${purpose}`, LIMITS.dieSides),
      sign: 1 as const,
    };
    return term.count * term.sides === 0 ? 0 : dice.draw(rolled({ terms: [term], constant: 0 }, purpose));
  };
}

/** A bound term as a function. Each mention of dice is rolled afresh, for `purpose`. */
export function evaluator(term: Term, purpose: string): Evaluator {
  if (term.kind === "number") return () => term.value;
  if (term.kind === "name") return (_, rolls) => rolls[term.name as keyof Rolls];
  if (term.kind === "dice") {
    const roll = rolled(term.expression, purpose);
    return (dice) => dice.draw(roll);
  }
  const inner = term.terms.map((each) => evaluator(each, purpose));
  const all = (dice: Dice, rolls: Rolls): number[] => inner.map((each) => each(dice, rolls));
  if (term.kind === "lookUp") {
    return (dice, rolls) => evaluator(lookUp(term.table, all(dice, rolls)), purpose)(dice, rolls);
  }
  const [first, second, third] = inner as [Evaluator, Evaluator, Evaluator];
  if (term.name === "if") return (dice, rolls) => (first(dice, rolls) ? second : third)(dice, rolls);
  if (term.name === ROLLING) return rolling(first, second, purpose);
  const apply = OPERATIONS.get(term.name)?.apply as (...values: number[]) => number;
  if (term.name === "/") {
    return (dice, rolls) => {
      const value = apply(first(dice, rolls), second(dice, rolls));
      if (!Number.isFinite(value)) throw new RuleError(`a formula ${purpose} divides by 0`);
      return value;
    };
  }
  if (inner.length === 2) return (dice, rolls) => apply(first(dice, rolls), second(dice, rolls));
  return (dice, rolls) => apply(...all(dice, rolls));
}
