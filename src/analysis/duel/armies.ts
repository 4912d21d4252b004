import { InputError } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";
import { modelsIn, type Unit } from "../../systems/unit.js";

/** A sum of prices that misses a whole model by less than this share of it has only been rounded. */
const ROUNDING = 1e-9;

/** Each model's share of its unit's price, in the order bought: the last to die comes first. */
function sharesOf(force: Unit): number[] {
  const { points } = force;
  const shares = force.parts.flatMap((part) =>
    new Array<number>(part.models).fill(
      points === null ? 1 / modelsIn(force) : (part.points ?? 0) / part.models / points,
    ),
  );
  return shares.reverse();
}

/**
 * The models that a budget buys: whole units, and then whole models of one more. The fraction is the chance
 * of one further model.
 */
export function modelsBought(force: Unit, price: number, budget: number): number {
  const units = Math.floor(budget / price);
  let left = budget / price - units;
  let models = units * modelsIn(force);
  for (const share of sharesOf(force)) {
    if (left < share * (1 - ROUNDING)) return left > share * ROUNDING ? models + left / share : models;
    left -= share;
    models++;
  }
  return models;
}

/** The prices at which a budget buys an army that can be fielded. */
export const priceLimits = (force: Unit, budget: number): { least: number; most: number } => ({
  least: budget / Math.floor(LIMITS.armyModels / modelsIn(force)),
  most: budget / (sharesOf(force)[0] ?? 1),
});

/** Refuses a budget that buys no whole model of the unit, or too many. */
export function checkBudget(force: Unit, price: number, budget: number): void {
  const models = modelsBought(force, price, budget);
  const points = (amount: number): number => Number(amount.toPrecision(6));
  if (models < 1) {
    const first = points(price * (sharesOf(force)[0] ?? 1));
    throw new InputError(
      `A budget of ${points(budget)} buys no whole model of ${force.name}, whose first costs ${first}. Raise the budget.`,
    );
  }
  if (models > LIMITS.armyModels) {
    throw new InputError(
      `A budget of ${points(budget)} buys ${Math.ceil(models)} models of ${force.name}, ` +
        `and the limit is ${LIMITS.armyModels} a side. Lower the budget.`,
    );
  }
}

/** The size of each unit of an army of this many models, in the order in which they are attacked. */
export function unitSizes(force: Unit, models: number): number[] {
  const whole = modelsIn(force);
  const sizes = new Array<number>(Math.floor(models / whole)).fill(whole);
  return models % whole === 0 ? sizes : [...sizes, models % whole];
}
