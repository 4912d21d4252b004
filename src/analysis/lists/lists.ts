import type { Experiment } from "../../experiment/model/experiment.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import { battleEngineOf } from "../battle/batches.js";
import { battleHeading, engineNotes } from "../battle/battle.js";
import { sidesOf } from "../battle/sides.js";
import { DICE_NOTE } from "../battle/summarise.js";
import { scoreOf } from "../battle/tally.js";
import { pairsOf } from "../duel/scores.js";
import { type Finalist, findFinalists } from "./finalists.js";
import type { List } from "./list.js";
import { type ListBattles, randomFor } from "./list-battles.js";
import type { BestListPair, FactionLists, ListsResults } from "./results.js";
import type { ListsSchedule } from "./schedule.js";
import { verdictOn } from "./summarise.js";
import { isStalemate, winRateIn } from "./tally.js";
import { edgeOf, WORTH_BATTLES, worthOf } from "./worth.js";

const MOST_PAIR_TRIALS = 4000;

function* repeated(list: List, times: number): Generator<List> {
  for (let time = 0; time < times; time++) yield list;
}

async function playPairs(
  best: readonly Finalist[],
  battles: ListBattles,
  trials: number,
): Promise<BestListPair[]> {
  const pairs = best.flatMap((a, place) =>
    best.slice(place + 1).map((b) => ({ a, b, list: a.list, opponents: repeated(b.list, trials) })),
  );
  return (await battles.play("pairs", pairs)).map(({ a, b, tally }) => ({
    a: a.found.faction,
    b: b.found.faction,
    winRate: isStalemate(tally) ? null : winRateIn(tally),
    margin: scoreOf(tally.sums).margin,
    trials,
  }));
}

function describeFaction({ search, found }: Finalist, worth: FactionLists["worth"]): FactionLists {
  const { faction: name, tried, strong, takes } = search;
  const units = takes.filter(({ option }) => option === undefined);
  const edge = worth && edgeOf(worth, found.points);
  return {
    name,
    best: found,
    worth,
    edge,
    verdict: verdictOn(found),
    tried,
    strong,
    always: units.filter(({ least }) => least > 0).map(({ unit }) => unit),
    never: units.filter(({ most }) => most === 0).map(({ unit }) => unit),
    takes,
  };
}

/** Searches each faction for its best lists, and then measures those in fresh battles. */
export async function searchLists(
  experiment: Experiment,
  schedule: ListsSchedule,
  scheduler: Scheduler,
): Promise<ListsResults> {
  const {
    budget,
    top,
    trials,
    factions: { length },
  } = schedule;
  const pairTrials = Math.min(trials, MOST_PAIR_TRIALS);
  const laterBattles = length * WORTH_BATTLES + pairsOf(length).length * pairTrials;
  const { finalists, opponents, battles } = await findFinalists(
    experiment,
    schedule,
    scheduler,
    laterBattles,
  );
  const best = finalists.filter((one) => one === finalists.find(({ search }) => search === one.search));

  const factions: FactionLists[] = [];
  for (const finalist of best) {
    const purpose = `worth ${finalist.search.faction}`;
    const worth = isStalemate(finalist.tally)
      ? null
      : await worthOf(finalist.list, opponents, battles, randomFor(experiment, purpose), purpose);
    factions.push(describeFaction(finalist, worth));
  }
  const pairs = await playPairs(best, battles, pairTrials);
  scheduler.progress(1);
  const { engine, played } = battles;
  return {
    ...battleHeading(experiment, schedule),
    budget,
    opponents: {
      factions: sidesOf(experiment).factions.map(({ name }) => name),
      points: (best[0] as Finalist).tally.sums.opponentPoints / trials,
    },
    engine,
    trials,
    battles: played,
    lists: finalists.slice(0, top ?? undefined).map(({ found }) => found),
    factions,
    pairs,
    notes: [
      ...schedule.warnings,
      ...schedule.notes,
      ...engineNotes(experiment),
      ...(engine === battleEngineOf(experiment) ? [] : [DICE_NOTE]),
    ],
  };
}
