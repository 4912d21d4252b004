import { InputError } from "../../../common/errors.js";
import { formatNumber } from "../../../common/numbers.js";
import { listed } from "../../../common/words.js";
import { scenariosOf } from "../../../experiment/model/battle.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import { RandomLists } from "../../battle/random-lists.js";
import { sidesOf } from "../../battle/sides.js";
import type { StatStep } from "../results.js";
import { roundedPrice } from "../why.js";
import { BUDGET_SPREAD } from "./priced-lists.js";
import type { Findings } from "./rows.js";

/** Throws an `InputError` if, at the listed prices, a stated budget buys nothing or too much. */
export function checkBudgets(experiment: Experiment, budget: number | undefined): void {
  const { factions, loadouts } = sidesOf(experiment);
  const stated = new Set(scenariosOf(experiment).flatMap((scenario) => budget ?? scenario.budget ?? []));
  for (const faction of factions) {
    const lists = new RandomLists(experiment, faction, loadouts, { obeysLimits: false });
    for (const each of stated) lists.checkBudget(each);
  }
}

/** A unit that would be worth more than this share of the budget cannot be charged in full, and its gain comes out low. */
const MOST_AFTER_A_STEP = 0.8;

const budgetInWords = (budget: number): string => `budget of ${formatNumber(roundedPrice(budget))} points`;

/** Leaves out the steps that make a unit worth about a whole list, and says so. */
export function stepsWithinBudget(
  { subjects, fitted: { worths, catalogue } }: Findings,
  steps: readonly StatStep[],
): { stats: StatStep[]; warnings: string[] } {
  const budget = Math.min(...catalogue.budgets);
  const prices = new Map(subjects.map(({ unit }, place) => [unit.name, worths.items[place]?.value ?? 0]));
  const isTooLarge = ({ name, points }: StatStep): boolean =>
    points.low > 0 && (prices.get(name) ?? 0) + points.mean > MOST_AFTER_A_STEP * budget;
  const names = listed([...new Set(steps.filter(isTooLarge).map(({ name }) => name))]);
  const warning = `A ${budgetInWords(budget)} is too small to price the largest steps in the stats of ${names}, so they are left out. Raise it.`;
  return { stats: steps.filter((step) => !isTooLarge(step)), warnings: names ? [warning] : [] };
}

/** Of the units that are worth about a whole list, or more. Throws an `InputError` if the budget buys none. */
export function budgetWarnings({ subjects, fitted: { worths, catalogue } }: Findings): string[] {
  const budget = Math.min(...catalogue.budgets);
  const above = (price: number) => subjects.filter((_, place) => (worths.items[place]?.value ?? 0) > price);
  const stated = budgetInWords(budget);
  if (above(budget).length === subjects.length)
    throw new InputError([{ field: "budget", message: `a ${stated} buys nothing at the fair prices.` }]);
  const names = listed(above((1 - BUDGET_SPREAD) * budget).map(({ unit }) => unit.name));
  return names
    ? [`A ${stated} is too small to price ${names} well, since a list may have no room for one. Raise it.`]
    : [];
}
