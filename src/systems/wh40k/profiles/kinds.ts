import { LIMITS } from "../../../common/limits.js";
import type { DiceExpression } from "../../../dice/expression.js";
import type { Data } from "../../../fields/data.js";
import { type Kind, mismatch, Refusal } from "../../../fields/field.js";
import {
  diceExpression,
  inches,
  signedNumber,
  targetNumber,
  textOf,
  wholeNumber,
} from "../../../fields/kinds.js";
import { canonical } from "../../../fields/spelling.js";

/** The target number that no D6 reaches. */
export const NEVER = 7;

/** Reads a piece of a value, and on a refusal says what the whole value should have been. */
export function readPiece<T>(kind: Kind<T>, piece: Data, whole: Data, expected: string): T {
  try {
    return kind.read(piece);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw mismatch(whole, expected, / The (limit|comma) .*$/.exec(error.message)?.[0]);
  }
}

export const range: Kind<number | "melee"> = {
  expected: "a range in inches, or melee",
  example: 24,
  schema: { type: ["number", "string"], minimum: 0 },
  read: (data) =>
    canonical(textOf(data, range.expected)) === "melee"
      ? "melee"
      : readPiece(inches, data, data, range.expected),
  write: (value) => value,
  size: (value: number | "melee") => (value === "melee" ? undefined : value),
};

export const armourPenetration: Kind<number> = {
  ...signedNumber,
  expected: "a whole number such as 0 or -2",
  example: -1,
  read: (data) => 0 - Math.abs(readPiece(signedNumber, data, data, armourPenetration.expected)),
};

const anyRoll = targetNumber({ min: 0 });

/** A save that a model may lack, which sheets write as 7 or 0. */
export const optionalSave: Kind<number> = { ...anyRoll, read: (data) => anyRoll.read(data) || NEVER };

export const positive: Kind<number> = wholeNumber({ min: 1 });

/** What follows an ability whose number may be left off: `Blast` is `Blast 1`. */
export const oneIfOmitted: Kind<number> = {
  ...positive,
  example: 2,
  read: (data) => (data === "" ? 1 : positive.read(data)),
};

/** A number, or dice for the few models that roll for it. */
export const numberOrDice: Kind<number | DiceExpression> = {
  ...diceExpression,
  read(data) {
    const expression = diceExpression.read(data);
    return expression.terms.length === 0 ? expression.constant : expression;
  },
  write: (value) => (typeof value === "number" ? value : diceExpression.write(value)),
};

export const ownStrength: Kind<number> = {
  ...positive,
  read(data) {
    if (/^(\+|x|user)/i.test(textOf(data, positive.expected))) {
      throw mismatch(data, positive.expected, " In this edition a weapon's strength is all its own.");
    }
    return positive.read(data);
  },
};

/** A strength that is worked out from the bearer's. */
export interface RelativeStrength {
  readonly times: number;
  readonly plus: number;
}

export const strengthFrom = ({ times, plus }: RelativeStrength, bearer: number): number =>
  Math.max(1, bearer * times + plus);

export const strengthOrRelative: Kind<number | RelativeStrength> = {
  expected: `a strength from 1 to ${LIMITS.characteristic}, or User, +1 or x2`,
  example: 4,
  schema: { type: ["integer", "string"] },
  read(data) {
    const { expected } = strengthOrRelative;
    const typed = textOf(data, expected);
    if (/^(user|s)$/i.test(typed)) return { times: 1, plus: 0 };
    const [, operator, amount = ""] = /^(?:user|s)? ?([-+x×*]) ?(.+)$/i.exec(typed) ?? [];
    if (!operator) return readPiece(positive, data, data, expected);
    if ("+-".includes(operator)) {
      return { times: 1, plus: readPiece(signedNumber, operator + amount, data, expected) };
    }
    return { times: readPiece(positive, amount, data, expected), plus: 0 };
  },
  write(value) {
    if (typeof value === "number") return value;
    if (value.times > 1) return `x${value.times}`;
    return value.plus === 0 ? "User" : `${value.plus > 0 ? "+" : ""}${value.plus}`;
  },
  size: (value: number | RelativeStrength) => (typeof value === "number" ? value : undefined),
};

export const criticalRoll: Kind<number> = targetNumber({ min: 2, max: 6 });

export interface Anti {
  /** As it is printed: `VEHICLE`, or `MONSTER/VEHICLE` for either. */
  readonly against: string;
  /** Each of those keywords, in the form in which keywords are compared. */
  readonly keywords: readonly string[];
  readonly critical: number;
}

export const anti: Kind<Anti> = {
  expected: "a keyword and a roll from 2+ to 6+",
  example: "VEHICLE 4+",
  schema: { type: "string" },
  read(data) {
    const [, words, roll = ""] = /^(.*?[^\s(\d]) ?\(?(\d+ ?\+?)\)?$/.exec(textOf(data, anti.expected)) ?? [];
    if (!words) throw mismatch(data, anti.expected);
    const against = words.toUpperCase();
    return { against, keywords: against.split("/").map(canonical), critical: criticalRoll.read(roll) };
  },
  write: ({ against, critical }) => `${against} ${critical}+`,
};
