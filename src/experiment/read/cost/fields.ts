import { type Data, isList, isMap } from "../../../fields/data.js";
import { field, type Kind, mismatch, type Profile, Refusal, readProfile } from "../../../fields/field.js";
import { type Formula, isLookUp, type LookUp } from "../../../fields/formula/formula.js";
import { amount, formula, mapOf, signed, table } from "../../../fields/formula/kinds.js";
import { parseFormula } from "../../../fields/formula/parse.js";
import { textOf } from "../../../fields/kinds.js";
import { sizeOf } from "../../../fields/numbers.js";

const costTerm: Kind<Formula> = {
  ...formula,
  read: (data) => parseFormula(textOf(data, formula.expected), { takesWords: true, takesPowers: true }),
};

const holdsDice = (rows: LookUp): boolean =>
  rows.some(({ cell }) => (isLookUp(cell) ? holdsDice(cell) : cell.kind !== "number"));

const numberTable: Kind<LookUp> = {
  ...table,
  read(data) {
    const rows = table.read(data);
    if (holdsDice(rows)) throw new Refusal("a price is not rolled, so its tables hold numbers, and no dice.");
    return rows;
  },
};

/** `7+` as 7, `D6` as 3.5 and `true` as 1. */
const number: Kind<number> = {
  ...amount,
  read: (data) => sizeOf(amount, amount.read(data)) as number,
  write: (value) => value,
};

const range: Kind<readonly [number, number]> = {
  expected: "the least and the greatest value, such as [1, 12]",
  example: [1, 12],
  schema: { type: "array", items: signed.schema, minItems: 2, maxItems: 2 },
  read(data) {
    if (!isList(data) || data.length !== 2) throw mismatch(data, range.expected);
    const ends = data.map(number.read);
    return [Math.min(...ends), Math.max(...ends)];
  },
  write: (ends) => ends,
};

export const COST_FORMULA_FIELDS = {
  points: field(costTerm, "The price of a unit, with its weapons.", {
    aliases: ["formula", "cost", "price"],
  }),
  where: field(mapOf(costTerm, "a map from names to formulas"), "Formulas that the others use by name.", {
    default: {},
  }),
  tables: field(
    mapOf(numberTable, "a map from names to tables"),
    "Look-up tables, which the formulas call by name.",
    {
      default: {},
    },
  ),
  defaults: field(
    mapOf(number, "a map such as { unit.invulnerable: 7 }"),
    "Values for fields that a profile leaves out.",
    {
      default: {},
    },
  ),
  validFor: field(
    mapOf(range, "a map such as { unit.wounds: [1, 12] }"),
    "The values that the formula was made for. A unit outside them gets a warning.",
    { default: {} },
  ),
};

export type CostSections = Profile<typeof COST_FORMULA_FIELDS>;

/** A formula by itself stands for `points`. Throws a `Refusal`. */
export const readCostSections = (data: Data): CostSections =>
  isMap(data)
    ? readProfile(COST_FORMULA_FIELDS, data)
    : { ...readProfile(COST_FORMULA_FIELDS, null), points: costTerm.read(data) };
