import { InputError } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";
import { modelsIn, type Unit } from "../../systems/unit.js";

/** A budget that misses a model's price by less than this share of it still buys the model. */
const ROUNDING = 1e-9;

/** Each model's share of its unit's price, in the order bought: the model that dies last is bought first. */
function priceSharesOf(unit: Unit): number[] {
  const { points } = unit;
  const shares = unit.parts.flatMap((part) =>
    new Array<number>(part.models).fill(
      points === null ? 1 / modelsIn(unit) : (part.points ?? 0) / part.models / points,
    ),
  );
  return shares.reverse();
}

/**
 * The models that a budget buys: whole units, and then whole models of one more. The fraction is the chance
 * of one further model. If five models cost 100, a budget of 250 buys 12.5: 12 models or 13, with even
 * chances.
 */
export function modelsBought(unit: Unit, price: number, budget: number): number {
  const wholeUnits = Math.floor(budget / price);
  let left = budget / price - wholeUnits;
  let models = wholeUnits * modelsIn(unit);
  for (const share of priceSharesOf(unit)) {
    if (left < share * (1 - ROUNDING)) return left > share * ROUNDING ? models + left / share : models;
    left -= share;
    models++;
  }
  return models;
}

/** The least and the greatest price at which a budget buys at least one model, and no more than the limit. */
export const priceLimits = (unit: Unit, budget: number): { least: number; most: number } => ({
  least: budget / Math.floor(LIMITS.armyModels / modelsIn(unit)),
  most: budget / (priceSharesOf(unit)[0] ?? 1),
});

/** Refuses a budget that buys no whole model of the unit, or too many. */
export function checkBudget(unit: Unit, price: number, budget: number): void {
  const models = modelsBought(unit, price, budget);
  const points = (amount: number): number => Number(amount.toPrecision(6));
  if (models < 1) {
    const first = points(price * (priceSharesOf(unit)[0] ?? 1));
    throw new InputError(
      `A budget of ${points(budget)} buys no whole model of ${unit.name}, whose first costs ${first}. Raise the budget.`,
    );
  }
  if (models > LIMITS.armyModels) {
    throw new InputError(
      `A budget of ${points(budget)} buys ${Math.ceil(models)} models of ${unit.name}, ` +
        `and the limit is ${LIMITS.armyModels} a side. Lower the budget.`,
    );
  }
}

/** The size of each unit of an army of this many models, in the order in which they are attacked. */
export function unitSizes(unit: Unit, models: number): number[] {
  const whole = modelsIn(unit);
  const sizes = new Array<number>(Math.floor(models / whole)).fill(whole);
  return models % whole === 0 ? sizes : [...sizes, models % whole];
}
