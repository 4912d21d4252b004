import { LIMITS } from "../../common/limits.js";
import type { Experiment, Situation } from "../../experiment/model/experiment.js";
import { wholeNumber } from "../../fields/kinds.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import { assumptionTexts } from "../../systems/assumptions.js";
import { readArgument } from "../arguments.js";
import { headingOf } from "../heading.js";
import type { Card } from "./card.js";
import { fightCard, standingsOf } from "./duels.js";
import { secondsAFight } from "./method.js";
import type { DuelOptions } from "./options.js";
import type { Duel, DuelHeading, DuelResults, TournamentResults } from "./results.js";

export interface DuelSettings extends DuelOptions {
  /** Fights for each pair. By default the experiment's `trials`, but at most 100,000 when every pair fights. */
  readonly trials?: number;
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

function fightAll(
  experiment: Experiment,
  card: Card,
  scheduler: Scheduler,
  settings: DuelSettings,
): Promise<Duel[]> {
  const { engine } = experiment;
  const trials = readArgument("trials", () => TRIALS.read(settings.trials ?? card.trials));
  const seconds = card.duels.reduce(
    (sum, { setups }) =>
      sum + SECONDS_A_SOLUTION + (engine === "exact" ? 0 : trials * secondsAFight(setups, engine)),
    0,
  );
  scheduler.expect(experiment, seconds);
  return fightCard(experiment, card, trials, scheduler);
}

export async function fightDuel(
  experiment: Experiment,
  card: Card,
  scheduler: Scheduler,
  settings: DuelSettings,
): Promise<DuelResults> {
  const [duel] = await fightAll(experiment, card, scheduler, settings);
  return { ...duelHeading(experiment, card), ...(duel as Duel) };
}

export async function fightTournament(
  experiment: Experiment,
  card: Card,
  scheduler: Scheduler,
  settings: DuelSettings,
): Promise<TournamentResults> {
  const duels = await fightAll(experiment, card, scheduler, settings);
  return { ...duelHeading(experiment, card), standings: standingsOf(card, duels), duels, notes: card.notes };
}
