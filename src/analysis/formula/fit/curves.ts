// The shapes that a factor may take. The logarithm of a factor is a sum of terms, each times a number that is fitted.

import { medianSorted } from "simple-statistics";
import type { Feature, Stat } from "../features.js";
import type { Slot } from "../results.js";
import type { Roles } from "../roles.js";
import { type Reading, valuesAt } from "./readings.js";

export interface Term {
  /** A `slope` alone makes a power or an even table, a `bend` curves it, and a `step` is for one value. */
  readonly kind: "slope" | "bend" | "step";
  at(value: number): number;
  /** What its number usually is, and by how much that varies. They decide it where the battles say little. */
  readonly prior: number;
  readonly spread: number;
}

export interface Curve {
  /** Its place among the roles' slots. */
  readonly place: number;
  readonly feature: Feature;
  readonly slot: Slot;
  /** The values that it takes, from least to greatest, without `standIn`. */
  readonly sizes: readonly number[];
  /** The value whose factor is 1. */
  readonly usual: number;
  /** What a field that is left out counts as, if any unit or weapon leaves it out. */
  readonly standIn: number | undefined;
  /** Its slope is in the logarithm of its value, and so it can be printed as a power. */
  readonly isProportional: boolean;
  readonly terms: readonly Term[];
}

export const MOST_ROWS = 20;
/** A row that holds for several values is at most this many times the one before. */
const WIDEST_ROW = 1.5;
/** What a card means by a save of 7+. */
const NO_ROLL = 7;
const USUAL = {
  power: { prior: 0.7, spread: 0.3 },
  table: { prior: 0.4, spread: 0.3 },
  unknown: { prior: 0, spread: 0.5 },
  bend: { prior: 0, spread: 0.12 },
  ability: { prior: 0.15, spread: 0.25 },
};

const stepAt = (size: number, usual = USUAL.unknown): Term => ({
  kind: "step",
  at: (value) => Number(value === size),
  ...usual,
});

/** A stat that the dice read is expected to be worth something. Of one such as `move`, nothing is expected. */
function usualSlope(
  { direction }: Stat,
  slot: Slot,
  isProportional: boolean,
): Pick<Term, "prior" | "spread"> {
  if (!direction || slot === "whole") return USUAL.unknown;
  const { prior, spread } = isProportional ? USUAL.power : USUAL.table;
  return { prior: direction * prior, spread };
}

/** One step worse than the worst. A melee weapon's missing range must be 0, as a range of `melee` is. */
function standInFor(stat: Stat, sizes: readonly number[], { meleeTest }: Roles): number {
  const { direction, name } = stat;
  const [least = 0, most = 0] = [sizes[0], sizes.at(-1)];
  if (name === meleeTest?.name) return 0;
  if (direction === -1) return Math.max(Math.floor(most) + 1, stat.isTarget ? NO_ROLL : least);
  return least > 0 ? 0 : Math.ceil(least) - 1;
}

function shapeOf(stat: Stat, slot: Slot, values: readonly (number | undefined)[], roles: Roles) {
  const stated = values.filter((value) => value !== undefined).sort((a, b) => a - b);
  const sizes = [...new Set(stated)];
  const standIn = stated.length < values.length ? standInFor(stat, sizes, roles) : undefined;
  const middle = stated.length > 0 ? medianSorted(stated) : 0;
  const central = sizes.find((size) => size >= middle) ?? 0;
  const usual = standIn !== undefined && stated.length < values.length / 2 ? standIn : central;
  const [least = 0, most = 0] = [sizes[0], sizes.at(-1)];
  const isProportional = !stat.isChoice && stat.direction !== -1 && least > 0 && standIn === undefined;
  const all = standIn === undefined || sizes.includes(standIn) ? sizes : [...sizes, standIn];
  const common = { sizes, usual, standIn, isProportional };
  if (stat.isChoice)
    return { ...common, terms: all.filter((size) => size !== usual).map((size) => stepAt(size)) };

  const scaled = (value: number): number => {
    if (isProportional) return Math.log(value / central);
    return sizes.includes(value) || value !== standIn ? (2 * (value - central)) / (most - least) : 0;
  };
  const isDense =
    sizes.length <= MOST_ROWS && sizes.every((size, row) => size <= WIDEST_ROW * (sizes[row - 1] ?? size));
  const fitsATable =
    !isProportional || (sizes.every(Number.isInteger) && (most - least < MOST_ROWS || isDense));
  const terms: Term[] = [];
  if (sizes.length > 1) terms.push({ kind: "slope", at: scaled, ...usualSlope(stat, slot, isProportional) });
  if (sizes.length > 2 && fitsATable)
    terms.push({ kind: "bend", at: (value) => scaled(value) ** 2, ...USUAL.bend });
  if (all.length > sizes.length) {
    const isOther = (value: number): number => Number((value === standIn) !== (usual === standIn));
    // A unit's field that is left out, such as a ward save, is like an ability that it lacks.
    const { prior, spread } = stat.holder === "unit" ? USUAL.ability : USUAL.unknown;
    terms.push({ kind: "step", at: isOther, prior: usual === standIn ? prior : -prior, spread });
  }
  return { ...common, terms };
}

/** It reads profiles alone, and no price. */
export const curvesOf = (roles: Roles, readings: readonly Reading[]): Curve[] =>
  roles.slots.map(({ feature, slot }, place) => {
    const shape =
      feature.kind === "stat"
        ? shapeOf(feature, slot, valuesAt(readings, place), roles)
        : {
            sizes: [0, 1],
            usual: 0,
            standIn: undefined,
            isProportional: false,
            terms: [stepAt(1, USUAL.ability)],
          };
    return { place, feature, slot, ...shape };
  });
