// A price as a function of the numbers that are fitted:
// each part's is that of a `PrintedFormula`. Survival is there because more protection is worth little to a model that
// already lasts the battle, and because a melee weapon is worth nothing to one that dies on the way.

import { at } from "../../price/group.js";
import type { Constants, Slot } from "../results.js";
import type { Curve, Term } from "./curves.js";
import type { Reading, Values } from "./readings.js";

export type Constant = keyof Constants;

/** Every other constant is fitted as its logarithm. */
export const isExponent = (name: Constant): boolean => name === "exponent" || name === "survival";

export type Parameter = { readonly value: number; readonly prior: number; readonly spread: number } & (
  | { readonly constant: Constant }
  | { readonly curve: Curve; readonly term: Term }
);

export interface Model {
  readonly curves: readonly Curve[];
  readonly parameters: readonly Parameter[];
  /** What a curve gives besides its fitted terms: the logarithm of a factor, or a flat one's points. */
  fixed?(curve: Curve, value: number): number;
  /** The points that a flat term of 1 adds. */
  readonly flatUnit: number;
}

/** `offset`, plus some parameters each times a weight. */
interface Linear {
  readonly offset: number;
  readonly places: readonly number[];
  readonly weights: readonly number[];
}

const joined = (...all: readonly Linear[]): Linear => ({
  offset: all.reduce((total, { offset }) => total + offset, 0),
  places: all.flatMap(({ places }) => places),
  weights: all.flatMap(({ weights }) => weights),
});

const countOf = (count: number): Linear => ({ offset: Math.log(count), places: [], weights: [] });

function evaluate({ offset, places, weights }: Linear, numbers: readonly number[]): number {
  let total = offset;
  for (let index = 0; index < places.length; index++)
    total += at(weights, index) * at(numbers, at(places, index));
  return total;
}

function addSlopes(slopes: number[], { places, weights }: Linear, by: number): void {
  for (const [index, place] of places.entries()) slopes[place] = at(slopes, place) + by * at(weights, index);
}

interface Item {
  readonly size: Linear;
  readonly isMelee: boolean;
}

interface PartForm {
  /** The logarithm of each thing in the sum. A weapon has one for each mode, and the greatest counts. */
  readonly items: readonly (readonly Item[])[];
  /** The logarithm of the threat over the protection. */
  readonly odds: Linear;
  readonly whole: Linear;
  readonly flat: Linear;
}

/** -1 for a constant that is not fitted. */
export const placeOf = ({ parameters }: Model, name: Constant): number =>
  parameters.findIndex((each) => "constant" in each && each.constant === name);

function formOf(model: Model, reading: Reading): PartForm {
  const { curves, parameters, fixed, flatUnit } = model;
  function factors(values: Values, ...slots: Slot[]): Linear {
    const sizeOf = (curve: Curve): number | undefined => {
      const value = values[curve.place];
      return value === null || !slots.includes(curve.slot) ? undefined : (value ?? curve.standIn);
    };
    const linear = { offset: 0, places: [] as number[], weights: [] as number[] };
    for (const curve of curves) {
      const size = sizeOf(curve);
      if (fixed && size !== undefined) linear.offset += fixed(curve, size);
    }
    for (const [place, parameter] of parameters.entries()) {
      const size = "curve" in parameter ? sizeOf(parameter.curve) : undefined;
      if (!("curve" in parameter) || size === undefined) continue;
      linear.places.push(place);
      linear.weights.push(parameter.term.at(size) * (parameter.curve.slot === "flat" ? flatUnit : 1));
    }
    return linear;
  }
  /** A constant that is not fitted is 0, and takes its item out of the sum. */
  function constant(name: Constant): Linear {
    const place = placeOf(model, name);
    return place < 0 ? countOf(0) : { offset: 0, places: [place], weights: [1] };
  }
  const { models, control, values, weapons } = reading;
  const [shooting, melee] = [factors(values, "shooting", "attack"), factors(values, "melee", "attack")];
  // A weapon with a ranged and a melee mode counts in both sums.
  const sorted = weapons.flatMap(({ copies, modes }) =>
    [false, true].map((isMelee) => ({ copies, modes: modes.filter((mode) => mode.isMelee === isMelee) })),
  );
  const armed = sorted
    .filter(({ modes }) => modes.length > 0)
    .map(({ copies, modes }) =>
      modes.map(({ values: own, isMelee }) => ({
        size: joined(
          countOf(copies),
          factors(own, "weapon", "ranged"),
          isMelee ? joined(melee, constant("melee")) : shooting,
        ),
        isMelee,
      })),
    );
  const others = [
    { size: joined(countOf(models), constant("unarmedShooting"), shooting), isMelee: false },
    { size: joined(countOf(models), constant("unarmedMelee"), melee), isMelee: true },
    { size: joined(countOf(models), constant("model")), isMelee: false },
    { size: joined(countOf(models * control), constant("control")), isMelee: false },
  ];
  const protection = factors(values, "protection");
  return {
    items: [...armed, ...others.map((item) => [item])],
    odds: joined(constant("threat"), {
      ...protection,
      offset: -protection.offset,
      weights: protection.weights.map((weight) => -weight),
    }),
    whole: joined(constant("scale"), factors(values, "whole")),
    flat: factors(values, "flat"),
  };
}

/** The logarithm of a unit's price, and how that moves with each parameter. */
export type Prediction = (numbers: readonly number[]) => {
  readonly value: number;
  readonly slopes: readonly number[];
};

/** A flat factor that is below 0 leaves at least this much. */
const LEAST_PRICE = 1e-9;

export function predictionOf(model: Model, parts: readonly Reading[]): Prediction {
  const forms = parts.map((reading) => formOf(model, reading));
  const [ofSum, ofSurvival] = [placeOf(model, "exponent"), placeOf(model, "survival")];
  return (numbers) => {
    const [exponent = 0, power = 0] = [numbers[ofSum], numbers[ofSurvival]];
    const slopes = numbers.map(() => 0);
    let price = 0;
    for (const { items, odds, whole, flat } of forms) {
      const survival = 1 / (1 + Math.exp(evaluate(odds, numbers)));
      const counted = items.map((modes) =>
        modes
          .map((item) => ({
            item,
            worth: Math.exp(evaluate(item.size, numbers)) * (item.isMelee ? survival : 1),
          }))
          .reduce((best, mode) => (mode.worth > best.worth ? mode : best)),
      );
      const total = counted.reduce((all, { worth }) => all + worth, 0);
      const points = total ** exponent * survival ** power * Math.exp(evaluate(whole, numbers));
      let bySurvival = points * power;
      for (const { item, worth } of counted) {
        const share = (points * exponent * worth) / total;
        addSlopes(slopes, item.size, share);
        if (item.isMelee) bySurvival += share;
      }
      addSlopes(slopes, odds, bySurvival * (survival - 1));
      addSlopes(slopes, whole, points);
      addSlopes(slopes, flat, 1);
      slopes[ofSum] = at(slopes, ofSum) + points * Math.log(total);
      if (ofSurvival >= 0) slopes[ofSurvival] = at(slopes, ofSurvival) + points * Math.log(survival);
      price += points + evaluate(flat, numbers);
    }
    const above = Math.max(price, LEAST_PRICE);
    return { value: Math.log(above), slopes: slopes.map((slope) => slope / above) };
  };
}
