import type { Experiment } from "../../experiment/model/experiment.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import { battleEngineOf } from "../battle/batches.js";
import { SECONDS_A_BATTLE } from "../battle/battle.js";
import { sidesOf } from "../battle/sides.js";
import type { List } from "./list.js";
import { ListBattles, randomFor } from "./list-battles.js";
import { Opponents } from "./opponents.js";
import type { FoundList } from "./results.js";
import type { ListsSchedule } from "./schedule.js";
import { type FactionSearch, searchFactions, USUAL_SEARCH_BATTLES } from "./search/search.js";
import { bestFirst, summariseList } from "./summarise.js";
import type { ListTally } from "./tally.js";

const LISTS_A_FACTION = 3;

/** A list that the search chose, and that has since had its fresh battles. */
export interface Finalist {
  readonly search: FactionSearch;
  readonly list: List;
  readonly tally: ListTally;
  readonly found: FoundList;
}

/** The search's `top` lists of all, with the best of each faction. Without `top`, each faction's best few. */
function chosenBy(searches: readonly FactionSearch[], top: number | null) {
  const all = searches.flatMap((search) => search.ranked.map((each, rank) => ({ search, rank, ...each })));
  if (top === null) return all.filter(({ rank }) => rank < LISTS_A_FACTION);
  const strongest = new Set(all.toSorted((a, b) => b.strength - a.strength).slice(0, top));
  return all.filter((each) => each.rank === 0 || strongest.has(each));
}

/**
 * Searches, and plays the chosen lists again with new opponents and new dice. It gives them best first.
 * Progress leaves room for `laterBattles`, which the caller may play with the same `battles`.
 */
export async function findFinalists(
  experiment: Experiment,
  { factions, budget, top, trials }: ListsSchedule,
  scheduler: Scheduler,
  laterBattles = 0,
): Promise<{ finalists: Finalist[]; opponents: Opponents; battles: ListBattles }> {
  const sides = sidesOf(experiment);
  const opponents = new Opponents(
    sides.factions.map(({ name }) => sides.lists(name)),
    budget,
  );
  const lists = top === null ? LISTS_A_FACTION * factions.length : top + factions.length - 1;
  const expected = factions.length * USUAL_SEARCH_BATTLES + lists * trials + laterBattles;
  scheduler.expect(experiment, expected * SECONDS_A_BATTLE[battleEngineOf(experiment)]);
  const battles = new ListBattles(experiment, scheduler, expected);
  const searches = await searchFactions(experiment, factions, opponents, battles);

  const finalists: Finalist[] = [];
  for (const { search, list } of chosenBy(searches, top)) {
    // Every list meets the same opponents, so that luck in drawing them does not decide the order.
    const fresh = opponents.draw(randomFor(experiment, "fresh opponents"), trials);
    const tally = await battles.playOne(`fresh ${search.faction}`, { list, opponents: fresh });
    finalists.push({ search, list, tally, found: summariseList(search.faction, list, tally) });
  }
  return { finalists: finalists.sort((a, b) => bestFirst(a.found, b.found)), opponents, battles };
}
