import type { Experiment } from "../../experiment/model/experiment.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import { battleHeading, engineNotes, SECONDS_A_BATTLE } from "../battle/battle.js";
import { battleEngineOf } from "../battle/play/batches.js";
import { sidesOf } from "../battle/sides.js";
import { DICE_NOTE } from "../battle/summarise.js";
import { scoreOf } from "../battle/tally.js";
import { pairsOf } from "../duel/scores.js";
import type { List } from "./list.js";
import { ListBattles, randomFor } from "./list-battles.js";
import { Opponents } from "./opponents.js";
import type { BestListPair, FactionLists, FoundList, ListsResults } from "./results.js";
import type { ListsSchedule } from "./schedule.js";
import { type FactionSearch, searchFactions, USUAL_SEARCH_BATTLES } from "./search/search.js";
import { bestFirst, summariseList } from "./summarise.js";
import { isStalemate, type ListTally, winRateIn } from "./tally.js";
import { edgeOf, verdictOn, WORTH_BATTLES, worthOf } from "./worth.js";

const LISTS_A_FACTION = 3;
const MOST_PAIR_TRIALS = 4000;

/** A list that has had its fresh battles. */
interface Finalist {
  readonly search: FactionSearch;
  readonly list: List;
  readonly tally: ListTally;
  readonly found: FoundList;
}

/** Each faction's best few, and any others that the search puts among the `top` of all. */
function finalistsOf(searches: readonly FactionSearch[], top: number | null) {
  const all = searches.flatMap((search) => search.ranked.map((each, rank) => ({ search, rank, ...each })));
  const strongest = new Set(all.toSorted((a, b) => b.strength - a.strength).slice(0, top ?? 0));
  return all.filter((each) => each.rank < LISTS_A_FACTION || strongest.has(each));
}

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

function describeFaction(
  { search, tally, found }: Finalist,
  worth: FactionLists["worth"],
  budget: number,
): FactionLists {
  const { faction: name, tried, strong, takes } = search;
  const units = takes.filter(({ option }) => option === undefined);
  const edge = worth && edgeOf(worth, budget);
  return {
    name,
    best: found,
    worth,
    edge,
    verdict: verdictOn(tally, edge),
    tried,
    strong,
    always: units.filter(({ least }) => least > 0).map(({ unit }) => unit),
    never: units.filter(({ most }) => most === 0).map(({ unit }) => unit),
    takes,
  };
}

function expectedBattles({ factions: { length }, top, trials }: ListsSchedule): number {
  const fresh = Math.max(top ?? 0, LISTS_A_FACTION * length) * trials;
  const pairs = pairsOf(length).length * Math.min(trials, MOST_PAIR_TRIALS);
  return length * (USUAL_SEARCH_BATTLES + WORTH_BATTLES) + fresh + pairs;
}

/** Searches each faction for its best lists, and then measures those in fresh battles. */
export async function searchLists(
  experiment: Experiment,
  schedule: ListsSchedule,
  scheduler: Scheduler,
): Promise<ListsResults> {
  const { budget, top, trials } = schedule;
  const sides = sidesOf(experiment);
  const everyFaction = sides.factions.map(({ name }) => name);
  const opponents = new Opponents(
    everyFaction.map((name) => sides.lists(name)),
    budget,
  );
  const expected = expectedBattles(schedule);
  scheduler.expect(experiment, expected * SECONDS_A_BATTLE[battleEngineOf(experiment)]);
  const battles = new ListBattles(experiment, scheduler, expected);
  const searches = await searchFactions(experiment, schedule.factions, opponents, battles);

  const finalists: Finalist[] = [];
  for (const { search, list } of finalistsOf(searches, top)) {
    // Every list meets the same opponents, so that luck in drawing them does not decide the order.
    const fresh = opponents.draw(randomFor(experiment, "fresh opponents"), trials);
    const tally = await battles.playOne(`fresh ${search.faction}`, { list, opponents: fresh });
    finalists.push({ search, list, tally, found: summariseList(search.faction, list, tally) });
  }
  finalists.sort((a, b) => bestFirst(a.found, b.found));
  const best = finalists.filter((one) => one === finalists.find(({ search }) => search === one.search));

  const factions: FactionLists[] = [];
  for (const finalist of best) {
    const purpose = `worth ${finalist.search.faction}`;
    const worth = isStalemate(finalist.tally)
      ? null
      : await worthOf(finalist.list, opponents, battles, randomFor(experiment, purpose), purpose);
    factions.push(describeFaction(finalist, worth, budget));
  }
  const pairs = await playPairs(best, battles, Math.min(trials, MOST_PAIR_TRIALS));
  scheduler.progress(1);
  const { engine, played } = battles;
  return {
    ...battleHeading(experiment, schedule),
    budget,
    opponents: { factions: everyFaction, points: (best[0] as Finalist).tally.sums.opponentPoints / trials },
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
