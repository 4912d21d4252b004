import { InputError } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";

/** Some like dice, and what is done with them: `4d6r1kh3`. */
export interface Pool {
  readonly count: number;
  readonly sides: number;
  /** Faces that are rolled again, once. The new roll stands. */
  readonly rerolls: readonly number[];
  /** The highest face is rolled again and added, as often as it comes. */
  readonly explodes: boolean;
  readonly keep: { readonly count: number; readonly highest: boolean } | null;
}

export interface Sum {
  readonly pools: readonly { readonly sign: 1 | -1; readonly pool: Pool }[];
  readonly constant: number;
}

export type Comparison = ">=" | "<=" | ">" | "<" | "=" | "!=";

export interface Question {
  readonly left: Sum;
  readonly test: { readonly comparison: Comparison; readonly right: Sum } | null;
}

const LARGEST_CONSTANT = 1_000_000;

class Parser {
  private at = 0;
  private dice = 0;

  constructor(private readonly text: string) {}

  question(): Question {
    const left = this.sum(1);
    const sign = this.take(/>=|<=|!=|<>|==?|>|</y)?.[0];
    const comparison = (sign === "==" ? "=" : sign === "<>" ? "!=" : sign) as Comparison | undefined;
    const test = comparison ? { comparison, right: this.sum(1) } : null;
    if (this.take(/$/y)) return { left, test };
    throw this.expected(test ? '"+", "-" or the end' : '"+", "-", a comparison such as ">= 7", or the end');
  }

  private sum(outer: 1 | -1, depth = 0): Sum {
    const pools: Sum["pools"][number][] = [];
    let constant = 0;
    let operator = this.take(/[+-]/y)?.[0] ?? "+";
    while (operator) {
      // A sign may follow the operator, as in `d6 + -1`.
      const flipped = this.take(/[+-]/y)?.[0] === "-";
      const sign = ((operator === "-") === flipped ? outer : -outer) as 1 | -1;
      const inner = this.operand(sign, depth);
      pools.push(...inner.pools);
      constant += inner.constant;
      operator = this.take(/[+-]/y)?.[0] ?? "";
    }
    return { pools, constant };
  }

  private operand(sign: 1 | -1, depth: number): Sum {
    if (this.take(/\(/y)) {
      if (depth === LIMITS.nesting) throw this.refusal(`the limit is ${LIMITS.nesting} levels of brackets`);
      const inner = this.sum(sign, depth + 1);
      if (!this.take(/\)/y)) throw this.expected('")"');
      return inner;
    }
    const dice = this.take(/(\d*) ?d(\d+|%)/iy);
    if (dice) {
      const pool = this.pool(Number(dice[1] || 1), dice[2] === "%" ? 100 : Number(dice[2]));
      return { pools: [{ sign, pool }], constant: 0 };
    }
    const number = this.take(/\d+/y);
    if (!number) throw this.expected("a number or dice, such as 3, d6 or 4d6kh3");
    if (Number(number[0]) > LARGEST_CONSTANT)
      throw this.refusal(`the limit for a number is ${LARGEST_CONSTANT}`);
    return { pools: [], constant: sign * Number(number[0]) };
  }

  private pool(count: number, sides: number): Pool {
    this.dice += count;
    if (count < 1 || sides < 1) throw this.refusal("dice need a count and sides of at least 1");
    if (this.dice > LIMITS.diceInExpression)
      throw this.refusal(`the limit is ${LIMITS.diceInExpression} dice in an expression`);
    if (sides > LIMITS.dieSides) throw this.refusal(`the limit is ${LIMITS.dieSides} sides to a die`);
    const rerolls: number[] = [];
    let explodes = false;
    let keep: Pool["keep"] = null;
    for (;;) {
      // `d6!=3` is "not equal", where `d6! =3` explodes.
      const match = this.take(/!(?!=)|r(\d+)|k([hl]?)(\d*)/iy);
      if (!match) return { count, sides, rerolls, explodes, keep };
      if (match[0] === "!") {
        if (explodes) throw this.refusal('dice explode with one "!"');
        if (sides === 1) throw this.refusal("a die of one side would explode for ever");
        explodes = true;
      } else if (match[1] !== undefined) {
        const face = Number(match[1]);
        if (face < 1 || face > sides) throw this.refusal(`a d${sides} has no face ${face} to re-roll`);
        if (sides === 1) throw this.refusal("a die of one side would never show anything else");
        rerolls.push(face);
      } else {
        const kept = Number(match[3] || 1);
        if (keep) throw this.refusal("dice can be kept by only one rule");
        if (kept < 1 || kept > count)
          throw this.refusal(`of ${count} dice, from 1 to ${count} can be kept, not ${kept}`);
        keep = { count: kept, highest: match[2]?.toLowerCase() !== "l" };
      }
    }
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    while (this.text[this.at] === " ") this.at++;
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private expected(what: string): InputError {
    const found = this.at < this.text.length ? `"${this.text.slice(this.at, this.at + 12)}"` : "the end";
    return this.refusal(`found ${found} at character ${this.at + 1}, expected ${what}`);
  }

  private refusal(cause: string): InputError {
    const shown = this.text.length > 60 ? `${this.text.slice(0, 60)}…` : this.text;
    return new InputError([{ field: `"${shown}"`, message: `${cause}.` }]);
  }
}

/** `text` is tidy: it has plain spaces and signs. */
export const parseQuestion = (text: string): Question =>
  new Parser(text.replace(/≥/g, ">=").replace(/≤/g, "<=").replace(/≠/g, "!=")).question();
