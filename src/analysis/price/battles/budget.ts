import { InputError } from "../../../common/errors.js";
import { formatNumber } from "../../../common/numbers.js";
import { listed } from "../../../common/words.js";
import { scenariosOf } from "../../../experiment/model/battle.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import { RandomLists } from "../../battle/random-lists.js";
import { sidesOf } from "../../battle/sides.js";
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

/** Of the units that are worth about a whole list, or more. Throws an `InputError` if the budget buys none. */
export function budgetWarnings({ subjects, fitted: { worths, catalogue } }: Findings): string[] {
  const budget = Math.min(...catalogue.budgets);
  const above = (price: number) => subjects.filter((_, place) => (worths.items[place]?.value ?? 0) > price);
  const stated = `budget of ${formatNumber(roundedPrice(budget))} points`;
  if (above(budget).length === subjects.length)
    throw new InputError([{ field: "budget", message: `a ${stated} buys nothing at the fair prices.` }]);
  const names = listed(above((1 - BUDGET_SPREAD) * budget).map(({ unit }) => unit.name));
  return names
    ? [`A ${stated} is too small to price ${names} well, since a list may have no room for one. Raise it.`]
    : [];
}
