// Rounds the factors first, and then fits the constants again, so that they make up for the rounding.

import { sum } from "../../../common/statistics.js";
import type { Constants, Factor, Slot } from "../results.js";
import type { Curve } from "./curves.js";
import { EXPONENT_STEP, factorOf, resultOf, toDigits, toNearest } from "./factors.js";
import { type Constant, isExponent, type Model, placeOf } from "./model.js";
import { type Sample, solve } from "./solve.js";

/** The spread of a parameter that is not to move. */
const HELD = 1e-6;

const numberOf = (model: Model, name: Constant): number | undefined =>
  model.parameters[placeOf(model, name)]?.value;

function withConstants(
  model: Model,
  change: (name: Constant, value: number) => { value: number; isHeld: boolean },
): Model {
  const parameters = model.parameters.flatMap((each) => {
    if (!("constant" in each)) return [];
    const { value, isHeld } = change(each.constant, each.value);
    return { ...each, value, prior: value, spread: isHeld ? HELD : each.spread };
  });
  return { ...model, parameters };
}

/** A power was fitted to a value over the usual one, and is printed of the value itself. The constants make up for it. */
function shiftsFor(factors: ReadonlyMap<Curve, Factor>, exponent: number): Record<Constant, number> {
  const of = (...slots: Slot[]): number =>
    sum(
      [...factors].map(([{ usual, slot }, factor]) =>
        factor.kind === "power" && slots.includes(slot) ? factor.exponent * Math.log(usual) : 0,
      ),
    );
  const ranged = of("weapon", "ranged", "shooting", "attack");
  return {
    scale: -exponent * ranged - of("whole"),
    exponent: 0,
    survival: 0,
    threat: of("protection"),
    melee: ranged - of("weapon", "melee", "attack"),
    unarmedShooting: ranged - of("shooting", "attack"),
    unarmedMelee: ranged - of("melee", "attack"),
    model: ranged,
    control: ranged,
  };
}

export function rounded(
  model: Model,
  samples: readonly Sample[],
): Constants & { factors: Factor[]; isSettled: boolean } {
  const factors = new Map(
    model.curves.flatMap((curve) => {
      const factor = factorOf(model, curve);
      return factor ? [[curve, factor] as const] : [];
    }),
  );
  function fixed(curve: Curve, value: number): number {
    const factor = factors.get(curve);
    if (!factor) return 0;
    return curve.slot === "flat" ? resultOf(factor, value) : Math.log(resultOf(factor, value));
  }
  const exponentOf = (name: Constant): number =>
    Math.max(EXPONENT_STEP, toNearest(numberOf(model, name) ?? 0, EXPONENT_STEP));
  const exponent = exponentOf("exponent");
  const shifts = shiftsFor(factors, exponent);
  const loose = withConstants({ ...model, fixed }, (name, value) =>
    isExponent(name)
      ? { value: exponentOf(name), isHeld: true }
      : { value: value + shifts[name], isHeld: false },
  );
  const short = withConstants(solve(loose, samples).model, (name, value) => ({
    value: isExponent(name) || name === "scale" ? value : Math.log(toDigits(Math.exp(value), 2)),
    isHeld: name !== "scale",
  }));
  const { model: last, isSettled } = solve(short, samples);
  const constant = (name: Constant, digits = 2): number =>
    toDigits(Math.exp(numberOf(last, name) ?? Number.NEGATIVE_INFINITY), digits);
  return {
    scale: constant("scale", 3),
    exponent,
    threat: constant("threat"),
    survival: placeOf(model, "survival") < 0 ? 0 : exponentOf("survival"),
    melee: constant("melee"),
    unarmedShooting: constant("unarmedShooting"),
    unarmedMelee: constant("unarmedMelee"),
    model: constant("model"),
    control: constant("control"),
    factors: [...factors.values()],
    isSettled,
  };
}
