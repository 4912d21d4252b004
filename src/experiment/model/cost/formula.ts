import type { JsonObject } from "../../../fields/data.js";
import { FUNCTIONS, type LookUp, OPERATIONS, settled } from "../../../fields/formula/formula.js";

export type CostHolder = "unit" | "weapon";

export interface CostField {
  readonly kind: "field";
  readonly holder: CostHolder;
  readonly field: string;
}

/** A checked term of a cost formula. */
export type CostTerm =
  | { readonly kind: "number"; readonly value: number }
  | CostField
  /** The word is in canonical spelling. */
  | { readonly kind: "has"; readonly holder: CostHolder; readonly word: string }
  /** One of the formulas under `where`. Every use of it is the same object. */
  | { readonly kind: "named"; readonly name: string; readonly term: CostTerm; readonly isOfWeapon: boolean }
  /** `sum` adds a term over the part's weapon copies, and `highest` takes the greatest for one copy. */
  | { readonly kind: "sum" | "highest"; readonly term: CostTerm }
  | { readonly kind: "lookUp"; readonly table: LookUp; readonly terms: readonly CostTerm[] }
  | { readonly kind: "call"; readonly name: string; readonly terms: readonly CostTerm[] };

/** The values of a field, or of a formula under `where`, that a cost formula was made for. */
export interface ValidRange {
  readonly name: string;
  readonly term: CostTerm;
  readonly isOfWeapon: boolean;
  readonly low: number;
  readonly high: number;
}

/** A file's `costFormula`: the price of one part, with its weapons. */
export interface CostFormula {
  readonly points: CostTerm;
  /** The formulas under `where`, by their names as typed. */
  readonly where: ReadonlyMap<string, CostTerm>;
  /** By `nameOfField`. */
  readonly defaults: ReadonlyMap<string, number>;
  readonly validFor: readonly ValidRange[];
  /** As it is written back. */
  readonly data: JsonObject;
}

export const nameOfField = ({ holder, field }: Pick<CostField, "holder" | "field">): string =>
  `${holder}.${field}`;

const SQUARE_ROOT = { takes: [1, 1], apply: (a = 0) => settled(Math.sqrt(a)) } as const;
const POWER = { takes: [2, 2], apply: (a = 0, b = 0) => settled(a ** b) } as const;

export const COST_OPERATIONS: typeof OPERATIONS = new Map([
  ...OPERATIONS,
  ["sqrt", SQUARE_ROOT],
  ["^", POWER],
]);

export const COST_FUNCTIONS: readonly string[] = [
  "sum",
  "highest",
  "has",
  "average",
  "sqrt",
  ...FUNCTIONS.keys(),
];
