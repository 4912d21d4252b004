import { type Card, duelCard, tournamentCard } from "../analysis/duel/card.js";
import { fightCard, standingsOf } from "../analysis/duel/duels.js";
import { readArgument } from "../analysis/duel/fighters.js";
import { secondsAFight } from "../analysis/duel/method.js";
import type { DuelOptions } from "../analysis/duel/options.js";
import type { Duel, DuelHeading, DuelResults, TournamentResults } from "../analysis/duel/results.js";
import { LIMITS } from "../common/limits.js";
import type { Experiment, Situation } from "../experiment/model/experiment.js";
import { wholeNumber } from "../fields/kinds.js";
import type { CrewOptions } from "./crew.js";
import { withReferee } from "./referee.js";
import { assumptionTexts, headingOf } from "./run.js";

export interface DuelRunOptions extends DuelOptions, CrewOptions {
  /** Fights for each pair. By default the experiment's `trials`, but at most 100,000 when every pair fights. */
  readonly trials?: number;
  /** Called now and then with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

const TRIALS = wholeNumber({ min: 1, max: LIMITS.trials });
const SECONDS_A_SOLUTION = 0.01;

function duelHeading(experiment: Experiment, { terms, briefings }: Card): DuelHeading {
  const { fight, system } = experiment;
  const names = (situations: readonly Situation[]): string[] => situations.map(({ name }) => name);
  return {
    ...headingOf(experiment),
    first: terms.first,
    roundLimit: terms.rounds,
    budget: terms.budget,
    fight: terms.grounds[0] === "fight" && fight ? { a: names(fight.a), b: names(fight.b) } : null,
    assumptions: assumptionTexts(system, briefings.assumptions),
  };
}

function fightAll(experiment: Experiment, card: Card, options: DuelRunOptions): Promise<Duel[]> {
  const { engine } = experiment;
  const trials = readArgument("trials", () => TRIALS.read(options.trials ?? card.trials));
  const seconds = card.duels.reduce(
    (sum, { setups }) =>
      sum + SECONDS_A_SOLUTION + (engine === "exact" ? 0 : trials * secondsAFight(setups, engine)),
    0,
  );
  return withReferee(experiment, seconds, options, (referee) =>
    fightCard(experiment, card, trials, referee, options.onProgress),
  );
}

export async function fightDuel(
  experiment: Experiment,
  card: Card,
  options: DuelRunOptions,
): Promise<DuelResults> {
  const [duel] = await fightAll(experiment, card, options);
  return { ...duelHeading(experiment, card), ...(duel as Duel) };
}

export async function fightTournament(
  experiment: Experiment,
  card: Card,
  options: DuelRunOptions,
): Promise<TournamentResults> {
  const duels = await fightAll(experiment, card, options);
  return { ...duelHeading(experiment, card), standings: standingsOf(card, duels), duels, notes: card.notes };
}

/**
 * Has two of an experiment's units or attackers fight, and gives what `duel --json` prints.
 *
 * @example
 * const { winA, winB, draw } = await duel(await loadExperiment("army.yaml"), "Guard", "Heavy", { budget: 600 });
 */
export const duel = async (
  experiment: Experiment,
  a: string,
  b: string,
  options: DuelRunOptions = {},
): Promise<DuelResults> => fightDuel(experiment, duelCard(experiment, a, b, options), options);

/** Has every pair of an experiment's attackers and targets fight. */
export const tournament = async (
  experiment: Experiment,
  options: DuelRunOptions = {},
): Promise<TournamentResults> => fightTournament(experiment, tournamentCard(experiment, options), options);
