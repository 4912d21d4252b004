// Fits every factor, drops those that the battles do not bear out, and rounds what is left for print.

import { mean } from "simple-statistics";
import { at } from "../../price/group.js";
import type { PrintedFormula } from "../results.js";
import type { Roles } from "../roles.js";
import type { Curve } from "./curves.js";
import type { Constant, Model, Parameter } from "./model.js";
import { rounded } from "./round.js";
import { type Sample, type Solution, solve } from "./solve.js";

/**
 * How many standard errors from 0 a term must be to stay. A bend turns a power into a table, so it needs more. So does
 * what nothing led us to expect: an ability that lowers a price, or a stat that the game does not call better either way.
 */
const NEEDED = { slope: 1, step: 1, bend: 1.5, unexpected: 3 };
/** Prices below this are rounded to tenths. */
const SMALL_PRICE = 10;

function startingModel(roles: Roles, curves: readonly Curve[], samples: readonly Sample[]): Model {
  const logPrice = mean(samples.map((sample) => sample.logPrice));
  const parts = samples.flatMap((sample) => sample.parts);
  const constant = (name: Constant, prior: number, spread = 2): Parameter => ({
    constant: name,
    value: prior,
    prior,
    spread,
  });
  const optional: [Constant, boolean][] = [
    ["melee", roles.meleeTest !== null],
    ["unarmedShooting", roles.unarmed.shooting],
    ["unarmedMelee", roles.unarmed.melee],
    ["model", true],
    ["control", new Set(parts.map(({ control }) => control)).size > 1],
  ];
  const parameters = [
    constant("scale", logPrice - 1, 5),
    // The square law makes a price the square root of what a unit deals.
    constant("exponent", 0.5, 0.15),
    constant("survival", 0.6, 0.25),
    constant("threat", 0, 1),
    ...optional.flatMap(([name, isUsed]) => (isUsed ? constant(name, -1) : [])),
    ...curves.flatMap((curve) =>
      curve.terms.map((term) => ({ curve, term, value: term.prior, prior: term.prior, spread: term.spread })),
    ),
  ];
  return { curves, parameters, flatUnit: Math.exp(logPrice) };
}

/** How well the battles bear a term out, where 1 is just enough. One that makes a better stat cheaper gets less than 0. */
function supportFor({ model: { parameters }, errors }: Solution, place: number): number {
  const parameter = at(parameters, place);
  if ("constant" in parameter) return Number.POSITIVE_INFINITY;
  const { curve, term, value } = parameter;
  const { feature } = curve;
  const support = value / at(errors, place) / NEEDED[term.kind];
  if (feature.kind !== "stat" && value < 0) return -value / at(errors, place) / NEEDED.unexpected;
  if (term.kind !== "slope") return Math.abs(support);
  if (parameters.some((other) => "curve" in other && other.curve === curve && other.term.kind === "bend"))
    return Number.POSITIVE_INFINITY;
  // More models also raise the sum, so their own factor may go either way.
  if (feature.kind !== "stat" || feature.name === "models") return Math.abs(support);
  return feature.direction
    ? support * feature.direction
    : Math.abs(value) / at(errors, place) / NEEDED.unexpected;
}

/** The places of the worst of the terms that are not borne out. The rest may be, once these are gone. */
function weakest(solution: Solution): number[] {
  const weak = solution.model.parameters
    .map((_, place) => ({ place, support: supportFor(solution, place) }))
    .filter(({ support }) => support < 1)
    .sort((a, b) => a.support - b.support);
  return weak.slice(0, Math.ceil(weak.length / 3)).map(({ place }) => place);
}

/** Where no factor makes up protection, every model has the same survival. */
function withoutIdleSurvival(model: Model): Model {
  if (model.parameters.some((each) => "curve" in each && each.curve.slot === "protection")) return model;
  const isOfSurvival = (each: Parameter): boolean =>
    "constant" in each && (each.constant === "threat" || each.constant === "survival");
  return { ...model, parameters: model.parameters.filter((each) => !isOfSurvival(each)) };
}

export interface Fitted {
  readonly formula: PrintedFormula;
  readonly isSettled: boolean;
}

export function fitFormula(roles: Roles, curves: readonly Curve[], samples: readonly Sample[]): Fitted {
  let solution = solve(withoutIdleSurvival(startingModel(roles, curves, samples)), samples);
  for (let weak = weakest(solution); weak.length > 0; weak = weakest(solution)) {
    const { model } = solution;
    const parameters = model.parameters.filter((_, place) => !weak.includes(place));
    solution = solve(withoutIdleSurvival({ ...model, parameters }), samples);
  }
  const { isSettled, ...printed } = rounded(solution.model, samples);
  const cheapest = Math.min(...samples.map(({ logPrice, parts }) => Math.exp(logPrice) / parts.length));
  return {
    formula: { ...printed, meleeTest: roles.meleeTest, step: cheapest < SMALL_PRICE ? 0.1 : 1 },
    isSettled: isSettled && solution.isSettled,
  };
}
