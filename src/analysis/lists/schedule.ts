import { InputError } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";
import { formatNumber } from "../../common/numbers.js";
import { scenariosOf } from "../../experiment/model/battle.js";
import { BUDGET } from "../../experiment/model/battle-settings.js";
import type { Experiment, Scenario } from "../../experiment/model/experiment.js";
import { wholeNumber } from "../../fields/kinds.js";
import { Names } from "../../fields/names.js";
import type { Unit } from "../../systems/unit.js";
import { readArgument, readOptional } from "../arguments.js";
import { factionsOf, limitOf } from "../battle/factions.js";
import type { BattleInspection } from "../battle/inspect.js";
import { ROUNDING } from "../battle/random-lists.js";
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
  /** Every unit that a list or its opponents may take. */
  readonly units: readonly Unit[];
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

/** The names of the factions to search. */
function factionsToSearch(experiment: Experiment, typed: string | undefined): string[] {
  const all = factionsOf(experiment);
  const names = new Names(
    "a faction",
    all.map(({ name }) => name),
  );
  const wanted = typed === undefined ? names.all : [readArgument("faction", () => names.read(typed))];
  if (wanted.length > LIMITS.tournamentUnits)
    throw new InputError(
      `There are too many factions to search them all: the limit is ${LIMITS.tournamentUnits}. Name one.`,
    );
  refuseUnpriced(
    experiment,
    all.flatMap(({ name, units }) => (wanted.includes(name) ? units : [])),
  );
  const priced = sidesOf(experiment).factions.map(({ name }) => name);
  if (typed === undefined) return priced;
  return [readArgument("faction", () => new Names("a faction with a priced unit", priced).read(typed))];
}

/** The unit that is left out might be the one that breaks the game. A user cannot price the armoury's, though. */
function refuseUnpriced(experiment: Experiment, units: readonly string[]): void {
  const { system, locate } = experiment;
  const unpriced = sidesOf(experiment).unpriced.filter(
    (unit) => units.includes(unit) && !Object.hasOwn(system.armoury.units, unit),
  );
  if (unpriced.length === 0) return;
  throw new InputError(
    unpriced.map((unit) => ({
      ...locate(["units", unit]),
      message: `"${unit}" has no price, so no list can buy it. Give it "points", or keep it out of lists with "limit: 0".`,
    })),
  );
}

/** A search must be able to field any legal list, and the longest is that of the cheapest units. */
function refuseLongLists(experiment: Experiment, faction: string, budget: number): void {
  const sides = sidesOf(experiment);
  const units = sides.lists(faction).faction.units.map((unit) => sides.loadouts.plain(unit));
  let [left, length] = [budget + ROUNDING, 0];
  for (const { entry, price } of units.sort((a, b) => a.price - b.price)) {
    const count = Math.min(limitOf(experiment, entry.unit), Math.floor(left / price));
    left -= count * price;
    length += count;
  }
  if (length <= LIMITS.armyUnits) return;
  const message =
    `a budget of ${formatNumber(budget)} points buys up to ${formatNumber(length)} units of ${faction}. ` +
    `The limit is ${LIMITS.armyUnits} units in an army. Lower the budget, or the "limit" of its cheapest units.`;
  throw new InputError([{ field: "budget", message }]);
}

export function scheduleLists(experiment: Experiment, settings: ListsSettings): ListsSchedule {
  const sides = factionSides(experiment);
  const factions = factionsToSearch(experiment, settings.faction);
  const stated = readOptional("budget", BUDGET, settings.budget);
  const { budget, warnings } = stated === undefined ? budgetOf(experiment) : { budget: stated, warnings: [] };
  const battles = scheduleOf(
    experiment,
    sides.map((side) => [side, side]),
    { budget },
  );
  for (const faction of factions) refuseLongLists(experiment, faction, budget);
  return {
    budget,
    factions,
    units: [...new Set(sidesOf(experiment).factions.flatMap(({ units }) => units))].map((unit) =>
      experiment.roster.unit({ unit }),
    ),
    top: readOptional("top", TOP, settings.top) ?? null,
    trials: readOptional("trials", TRIALS, settings.trials) ?? USUAL_TRIALS,
    assumptions: battles.assumptions,
    notes: battles.notes,
    warnings: [...warnings, ...battles.warnings],
  };
}
