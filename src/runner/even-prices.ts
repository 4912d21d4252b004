import { budgetFor, type Entrant, FIGHTS_A_UNIT, type LeagueOptions } from "../analysis/duel/league.js";
import { type Referee, secondsAFight } from "../analysis/duel/method.js";
import type { Experiment } from "../experiment/model/experiment.js";
import { modelsIn } from "../systems/unit.js";
import type { CrewOptions } from "./crew.js";
import { withReferee } from "./referee.js";

/** A search plays about as many fights as this many measurements of the win rates. */
const MEASUREMENTS_A_SEARCH = 4;

function secondsToMeasure(
  { engine }: Experiment,
  entrants: readonly Entrant[],
  options: LeagueOptions,
): number {
  const budget = budgetFor(entrants, options);
  return entrants.reduce((seconds, { force, price }) => {
    const models = (modelsIn(force) * budget) / price;
    const each = secondsAFight([{ modelsA: models, modelsB: models }], engine);
    return seconds + (each * (options.fights ?? FIGHTS_A_UNIT)) / 2;
  }, 0);
}

/** Does work as long as a search, with one crew whose tables last through all of it. */
export const withSearchReferee = <T>(
  experiment: Experiment,
  entrants: readonly Entrant[],
  options: LeagueOptions & CrewOptions,
  work: (referee: Referee) => Promise<T>,
): Promise<T> =>
  withReferee(
    experiment,
    MEASUREMENTS_A_SEARCH * secondsToMeasure(experiment, entrants, options),
    options,
    work,
  );
