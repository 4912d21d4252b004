import type { Estimate } from "../../common/statistics.js";
import type { CostHolder } from "../../experiment/model/cost/formula.js";
import type { ProfileChange } from "../../experiment/model/definitions.js";
import type { JsonObject } from "../../fields/data.js";
import type { BattleEngine } from "../battle/batches.js";
import type { BattleHeading } from "../battle/results.js";

/**
 * What a factor multiplies: each `weapon`, each `ranged` weapon, a unit's `shooting`, its `melee`, both of those
 * (`attack`), its `protection`, or its `whole` price. A `flat` one is added to the price.
 */
export type Slot = "weapon" | "ranged" | "shooting" | "melee" | "attack" | "protection" | "whole" | "flat";

/** A weapon is for melee if this stat has this value, or if it has this ability. A stat that is left out is 0. */
export interface MeleeTest {
  readonly kind: "stat" | "ability" | "effect";
  readonly name: string;
  readonly value: number;
}

export interface TableRow {
  /** It holds from here up to the next row. */
  readonly from: number;
  /** The values that it is for, as a card has them: `3+`, `13 to 18`, `none`. */
  readonly label: string;
  readonly factor: number;
}

/** One thing that a player looks up, or works out. */
export type Factor = { readonly slot: Slot; readonly holder: CostHolder; readonly name: string } & (
  | { readonly kind: "power"; readonly exponent: number }
  | { readonly kind: "table"; readonly rows: readonly TableRow[] }
  /** In the `flat` slot, `factor` is in points. */
  | { readonly kind: "ability" | "effect"; readonly factor: number }
);

/** The numbers of a formula that are no factor's. One that is 0 has no place in it. */
export interface Constants {
  readonly scale: number;
  /** What the sum of shooting, melee and presence is raised to. */
  readonly exponent: number;
  /** A model's survival is its protection over its protection plus this. Where this is 0, there is no such step. */
  readonly threat: number;
  /** What survival is raised to, as a factor of the whole price. */
  readonly survival: number;
  /** What a melee weapon's rating counts for, where a ranged one's counts for 1. */
  readonly melee: number;
  /** Each model's own attacks, with no weapon. */
  readonly unarmedShooting: number;
  readonly unarmedMelee: number;
  /** Each model's presence is `model + control × its control`. */
  readonly model: number;
  readonly control: number;
}

/**
 * The formula as a rulebook would print it:
 * scale × (shooting + melee × survival + presence) ^ exponent × a power of survival × the whole factors.
 */
export interface PrintedFormula extends Constants {
  readonly factors: readonly Factor[];
  readonly meleeTest: MeleeTest | null;
  /** Each part's price is rounded to this: 1 or 0.1. */
  readonly step: number;
}

export interface FormulaUnit {
  readonly name: string;
  readonly listed: number | null;
  /** Its price by battles; `null` if they could not price it. */
  readonly battles: Estimate | null;
  /** What `costFormula` gives it. */
  readonly formula: number | null;
  /** Its price by a formula that was fitted without it or any variant made from it. */
  readonly unseen: number | null;
  /** How far `unseen` is above `battles`, as a share of that. */
  readonly error: number | null;
}

/** One of the file's units, after some changes. */
export interface FormulaVariant {
  readonly unit: string;
  /** Its copies of each weapon, if those are not the unit's own. */
  readonly weapons: readonly { readonly name: string; readonly count: number }[] | null;
  readonly changes: readonly ProfileChange[];
  readonly battles: Estimate;
  readonly formula: number;
  /** How far `formula` is above `battles`, as a share of that. Below 0, players would get it too cheaply. */
  readonly error: number;
}

/** The sizes of some errors, each as a share of the price by battles. */
export interface Errors {
  readonly count: number;
  readonly median: number;
  readonly worst: number;
}

/** One part's price, step by step. */
export interface WorkedExample {
  readonly unit: string;
  readonly models: number;
  readonly control: number;
  /** The value that each of the formula's factors reads, and what it comes to. A weapon's are with that weapon. */
  readonly factors: readonly WorkedFactor[];
  readonly weapons: readonly {
    readonly name: string;
    readonly copies: number;
    readonly isMelee: boolean;
    readonly factors: readonly WorkedFactor[];
    readonly rating: number;
  }[];
  readonly shooting: number;
  readonly melee: number;
  readonly presence: number;
  readonly protection: number;
  readonly survival: number;
  readonly points: number;
}

export interface WorkedFactor {
  /** Its place among the formula's factors. */
  readonly factor: number;
  readonly value: number;
  readonly result: number;
}

/** What `formula --json` prints. */
export interface FormulaResults extends BattleHeading {
  readonly engine: BattleEngine;
  /** The battles for each variant. */
  readonly trials: number;
  /** The battles that all the prices rest on. */
  readonly battles: number;
  /** The size of the random lists, in each scenario. */
  readonly budgets: readonly number[];
  /** To be put in a file under the same key. It is `null` if no formula could be fitted, and `warnings` say why. */
  readonly costFormula: JsonObject | null;
  readonly formula: PrintedFormula | null;
  readonly example: WorkedExample | null;
  /** On the file's units, and on variants, each priced by a formula that had not seen it. `null` for too few units. */
  readonly unseen: { readonly units: Errors; readonly variants: Errors | null } | null;
  /** The median error that the battles' own noise would give a perfect formula, on the file's units. */
  readonly noise: number | null;
  readonly units: readonly FormulaUnit[];
  /** The variants that the formula was fitted to. */
  readonly variants: readonly FormulaVariant[];
  /** Those that the formula prices worst, measured again in fresh battles. The most underpriced comes first. */
  readonly breakers: readonly FormulaVariant[];
  /** The stats and abilities that differ among the units, but that the formula charges nothing for. */
  readonly free: readonly string[];
  /** What the user should act on. */
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
}
