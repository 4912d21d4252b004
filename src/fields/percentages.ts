import type { Data } from "./data.js";
import { type Kind, mismatch } from "./field.js";
import { decimal } from "./kinds.js";

const LARGEST = 1e12;
const amount = decimal({ max: LARGEST });

/** Moves the decimal point, which multiplying does not do exactly: 0.07 × 100 is 7.000000000000001. */
function shifted(value: number, places: number): number {
  const [digits, exponent] = value.toExponential().split("e");
  return Number(`${digits}e${Number(exponent) + places}`);
}

const isPercentage = (data: Data): data is string => typeof data === "string" && /%\s*$/.test(data);

/** A number of 0 or more, which may be written as a percentage. */
export const quantity: Kind<number> = {
  expected: "a number of 0 or more, such as 2, 0.05 or 5%",
  example: 1,
  schema: { type: ["number", "string"], minimum: 0 },
  read(data) {
    try {
      return isPercentage(data) ? shifted(amount.read(data.replace(/%\s*$/, "")), -2) : amount.read(data);
    } catch {
      throw mismatch(data, quantity.expected);
    }
  },
  write: (value) => value,
};

/** A percentage. A plain number is a share, and from `ambiguousFrom` up it may as well have lost its % sign. */
function percentage(example: string, ambiguousFrom: number, mayBeZero: boolean): Kind<number> {
  const expected = `a percentage ${mayBeZero ? "from 0%" : "above 0% and"} up to 100%, such as ${example}`;
  return {
    expected,
    example,
    schema: { type: ["string", "number"], minimum: 0, exclusiveMaximum: ambiguousFrom },
    read(data) {
      let share: number;
      try {
        share = quantity.read(data);
      } catch {
        throw mismatch(data, expected);
      }
      if (!isPercentage(data) && share >= ambiguousFrom && share <= 100) {
        const readings = share <= 1 ? `${share}% or ${shifted(share, 2)}%` : `${share}%`;
        throw mismatch(data, expected, ` Write it with its sign: ${readings}.`);
      }
      if (share > 1 || (share === 0 && !mayBeZero)) throw mismatch(data, expected);
      return share;
    },
    write: (share) => `${shifted(share, 2)}%`,
  };
}

export const precision = percentage("0.5%", 0.1, false);
export const tolerance = percentage("10%", 1, true);
