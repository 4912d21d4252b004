import { InputError } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";
import { formatNumber } from "../../common/numbers.js";
import { scenariosOf } from "../../experiment/model/battle.js";
import { BUDGET } from "../../experiment/model/battle-settings.js";
import type { Experiment, Scenario } from "../../experiment/model/experiment.js";
import { wholeNumber } from "../../fields/kinds.js";
import { Names } from "../../fields/names.js";
import { readArgument, readOptional } from "../arguments.js";
import type { BattleInspection } from "../battle/inspect.js";
import { factionSides, scheduleOf } from "../battle/schedule.js";
import { sidesOf } from "../battle/sides.js";

export interface ListsSettings {
  /** The most that a list may cost. By default the file's `budget`, or the price of eight median units. */
  readonly budget?: number;
  /** The one faction to search. Its opponents are still of every faction. */
  readonly faction?: string;
  /** How many lists to give. The default is three for each faction. */
  readonly top?: number;
  /** The fresh battles of each list. The default is 4,000. */
  readonly trials?: number;
}

/** The search to be made, checked before any dice are rolled. */
export interface ListsSchedule extends BattleInspection {
  readonly budget: number;
  /** The factions to search. */
  readonly factions: readonly string[];
  readonly top: number | null;
  readonly trials: number;
  /** What the user should act on. */
  readonly warnings: readonly string[];
}

const USUAL_TRIALS = 4000;
const TRIALS = wholeNumber({ min: 1, max: LIMITS.trials });
const TOP = wholeNumber({ min: 1, max: LIMITS.topLists });

/** A list has one size, so where scenarios differ it takes that of the one with most weight. */
function budgetOf(experiment: Experiment): { budget: number; warnings: string[] } {
  const { usualBudget } = sidesOf(experiment);
  const scenarios = scenariosOf(experiment)
    .filter(({ weight }) => weight > 0)
    .toSorted((a, b) => b.weight - a.weight);
  const budgets = scenarios.map((scenario) => scenario.budget ?? usualBudget);
  const { name, budget: stated } = scenarios[0] as Scenario;
  const budget = stated ?? usualBudget;
  const warning =
    `The scenarios have different budgets. Every battle uses that of ${name}, ` +
    `${formatNumber(budget)} points. Give a budget to search at another size.`;
  return { budget, warnings: new Set(budgets).size > 1 ? [warning] : [] };
}

export function scheduleLists(experiment: Experiment, settings: ListsSettings): ListsSchedule {
  const sides = factionSides(experiment);
  const names = sides.map(({ name }) => name);
  const { faction } = settings;
  const factions =
    faction === undefined
      ? names
      : [readArgument("faction", () => new Names("a faction", names).read(faction))];
  if (factions.length > LIMITS.tournamentUnits)
    throw new InputError(
      `There are too many factions to search them all: the limit is ${LIMITS.tournamentUnits}. Name one.`,
    );
  const stated = readOptional("budget", BUDGET, settings.budget);
  const { budget, warnings } = stated === undefined ? budgetOf(experiment) : { budget: stated, warnings: [] };
  const battles = scheduleOf(
    experiment,
    sides.map((side) => [side, side]),
    { budget },
  );
  return {
    budget,
    factions,
    top: readOptional("top", TOP, settings.top) ?? null,
    trials: readOptional("trials", TRIALS, settings.trials) ?? USUAL_TRIALS,
    assumptions: battles.assumptions,
    notes: battles.notes,
    warnings: [...warnings, ...battles.warnings],
  };
}
