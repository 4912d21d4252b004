import type { Experiment } from "../../experiment/model/experiment.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import type { Card } from "./card.js";
import { addEndings, noEndings } from "./endings.js";
import { DUEL_METHOD_JOB, type DuelMethod, secondsAFight } from "./method.js";
import type { Duel, FieldStanding } from "./results.js";
import { FIGHTS_JOB, lotsOf, type PlayOrder } from "./sampling.js";
import { opponentsIn, scoreTable, winRateOf } from "./scores.js";
import { FIGHTS_A_CHUNK, type Lot } from "./setups.js";
import { summariseDuel } from "./summarise.js";

const SECONDS_AN_ORDER = 0.05;
/** The share of the progress bar that goes to choosing engines, when some fights are left to play after it. */
const CHOOSING = 0.1;

/** An order for some of a duel's setups, which are at these places in its list. */
type DuelOrder = PlayOrder & { readonly duel: number; readonly places: readonly number[] };

function* ordersOf(
  experiment: Experiment,
  card: Card,
  methods: readonly DuelMethod[],
  trials: number,
): Generator<DuelOrder> {
  for (const [duel, { pairing, setups }] of card.duels.entries()) {
    const { engine } = methods[duel]!;
    if (engine === "exact") continue;
    const order = { pairing, engine, seed: experiment.seed, purpose: "duel", duel };
    const most =
      FIGHTS_A_CHUNK * Math.ceil(SECONDS_AN_ORDER / secondsAFight(setups, engine) / FIGHTS_A_CHUNK);
    let [lots, places, held]: [Lot[], number[], number] = [[], [], 0];
    for (const [place, { setup, fights }] of lotsOf(experiment, order, setups, trials).entries()) {
      for (let from = 0; from < fights; from += most) {
        lots.push({ setup, chunk: from / FIGHTS_A_CHUNK, fights: Math.min(most, fights - from) });
        places.push(place);
        held += lots.at(-1)!.fights;
        if (held < most) continue;
        yield { ...order, lots, places };
        [lots, places, held] = [[], [], 0];
      }
    }
    if (held > 0) yield { ...order, lots, places };
  }
}

function fallbackNotes({ engine }: Experiment, onDice: number, trials: number): string[] {
  if (engine === "dice" || onDice === 0) return [];
  const which = onDice === trials ? "it" : `${onDice} of its fights`;
  return [`This duel has too many states for tables, so ${which} ran on the dice engine.`];
}

/** Fights each of a card's duels `trials` times, or solves it. */
export async function fightCard(
  experiment: Experiment,
  card: Card,
  trials: number,
  scheduler: Scheduler,
): Promise<Duel[]> {
  const { engine, seed } = experiment;
  const choosing = engine === "exact" ? 1 : CHOOSING;
  const orders = card.duels.map(({ pairing, setups }) => ({ pairing, setups, engine, trials, seed }));
  const methods = await scheduler.stage(0, choosing).map(DUEL_METHOD_JOB, experiment, orders);
  const tallies = card.duels.map(({ pairing, setups }) => ({
    endings: setups.map((setup) => noEndings(setup, pairing.rounds)),
    onDice: 0,
  }));
  const toPlay = trials * methods.filter((method) => method.engine !== "exact").length;
  let played = 0;
  const jobs = scheduler.each(FIGHTS_JOB, experiment, ordersOf(experiment, card, methods, trials));
  for await (const { input, output } of jobs) {
    const tally = tallies[input.duel]!;
    for (const [index, place] of input.places.entries())
      addEndings(tally.endings[place]!, output.endings[index]!);
    tally.onDice += output.onDice;
    for (const { fights } of input.lots) played += fights;
    scheduler.progress(choosing + ((1 - choosing) * played) / toPlay);
  }
  scheduler.progress(1);
  return card.duels.map(({ pairing, setups }, duel) => {
    const method = methods[duel]!;
    const { endings, onDice } = tallies[duel]!;
    const notes = [...card.briefings.notes[duel]!, ...fallbackNotes(experiment, onDice, trials)];
    return method.engine === "exact"
      ? summariseDuel(experiment, pairing, setups, method.endings, { engine: "exact", trials: null, notes })
      : summariseDuel(experiment, pairing, setups, endings, {
          engine: onDice === trials ? "dice" : "monte-carlo",
          trials,
          notes,
        });
  });
}

/** Each fighter's win rate against all the others, the highest first. */
export function standingsOf({ fighters }: Card, duels: readonly Duel[]): FieldStanding[] {
  const scores = duels.map(({ winA, draw, trials }) => ({ win: winA.mean, draw: draw.mean, fights: trials }));
  const table = scoreTable(fighters.length, scores);
  return fighters
    .map(({ name, points }, index) => ({ name, points, winRate: winRateOf(opponentsIn(table[index]!)) }))
    .sort((one, other) => other.winRate.mean - one.winRate.mean);
}
