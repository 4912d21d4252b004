import type { Draw } from "./dice.js";
import { shared } from "./shared.js";
import { chain, draw, repeat, step } from "./steps.js";

export interface DiceTerm {
  readonly count: number;
  readonly sides: number;
  readonly sign: 1 | -1;
}

/** A sum of dice and a constant, such as `2D6+1`. */
export interface DiceExpression {
  readonly terms: readonly DiceTerm[];
  readonly constant: number;
}

export const fixed = (constant: number): DiceExpression => ({ terms: [], constant });

/** Reads `3`, `D6`, `2d6-1` or `D6+D3`; anything else gives `undefined`. */
export function parseDiceExpression(text: string): DiceExpression | undefined {
  const term = /\s*([+-]?)\s*(?:(\d*)\s*d\s*(\d+)|(\d+))\s*/iy;
  const terms: DiceTerm[] = [];
  let constant = 0;
  do {
    const first = term.lastIndex === 0;
    const match = term.exec(text);
    if (!match || (!first && !match[1])) return undefined;
    const sign = match[1] === "-" ? -1 : 1;
    if (match[4]) constant += sign * Number(match[4]);
    else terms.push({ count: Number(match[2] || 1), sides: Number(match[3]), sign });
  } while (term.lastIndex < text.length);
  return terms.every(({ count, sides }) => count > 0 && sides > 0) ? { terms, constant } : undefined;
}

export function formatDiceExpression({ terms, constant }: DiceExpression): string {
  const pieces = terms.map(
    ({ count, sides, sign }) => `${sign < 0 ? "-" : "+"}${count > 1 ? count : ""}D${sides}`,
  );
  if (constant !== 0 || terms.length === 0) pieces.push(constant < 0 ? `${constant}` : `+${constant}`);
  return pieces.join("").replace(/^\+/, "");
}

export function highestRoll({ terms, constant }: DiceExpression): number {
  let total = constant;
  for (const { count, sides, sign } of terms) total += sign > 0 ? count * sides : -count;
  return Math.max(0, total);
}

const addDie = shared((sides: number, sign: number, purpose: string | undefined) =>
  step<number>((total, dice) => total + sign * dice.roll(sides, purpose)),
);

/** The roll of an expression in a profile, where a value below 0 is 0. */
export const rolled = shared(({ terms, constant }: DiceExpression, purpose?: string): Draw<number> => {
  const [only] = terms;
  const least = Math.max(0, constant);
  if (!only) return draw(() => least);
  if (terms.length === 1 && only.count === 1) {
    const { sides, sign } = only;
    return draw((dice) => Math.max(0, constant + sign * dice.roll(sides, purpose)));
  }
  const sum = chain(terms.map(({ count, sides, sign }) => repeat(addDie(sides, sign, purpose), count)));
  return draw((dice) => Math.max(0, dice.run(sum, constant)));
});
