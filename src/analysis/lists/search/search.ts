import { sum } from "../../../common/statistics.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import type { Random } from "../../battle/play/random.js";
import { sidesOf } from "../../battle/sides.js";
import { keyOf, type List } from "../list.js";
import { type ListBattles, randomFor } from "../list-battles.js";
import type { Opponents } from "../opponents.js";
import type { Take } from "../results.js";
import { takesOf } from "../takes.js";
import { repeating, withFewLoadouts } from "./few-loadouts.js";
import { LegalLists } from "./legal-lists.js";
import { Proposals } from "./proposals.js";
import { BY_WINS, Race, type RankedList, STAGES } from "./race.js";
import { fitValues, type Group } from "./values.js";

/** What the search found in one faction. Its figures are flattered by selection, and none is reported. */
export interface FactionSearch {
  readonly faction: string;
  readonly ranked: readonly RankedList[];
  readonly tried: number;
  readonly strong: number;
  readonly takes: readonly Take[];
}

export const USUAL_SEARCH_BATTLES = 25_000;

/** The survey plays groups of random lists, each group against a few opponents of its own. */
const SURVEY = { lists: 20, opponents: 4, groupsForEachPurchase: 2, leastGroups: 12, mostGroups: 150 };
/** How many loadouts of each unit and option are kept. */
const VARIANTS = { opponents: 1, survey: 2 };
/** The search ends after this many rounds in a row in which its best list does not get clearly better. */
const ROUNDS = { idle: 2, most: 12, clearGain: 0.02 };
/** In each round, this many lists are made: from nothing, and by changing one of the best few so far. */
const PROPOSALS = { fresh: 100, near: 500, parents: 4 };

async function survey(
  lists: readonly List[],
  opponents: readonly List[],
  battles: ListBattles,
  purpose: string,
): Promise<Group[]> {
  const groupOf = (place: number) => Math.floor(place / SURVEY.lists);
  const played = await battles.play(
    purpose,
    lists.map((list, place) => {
      const first = groupOf(place) * SURVEY.opponents;
      return { list, opponents: opponents.slice(first, first + SURVEY.opponents) };
    }),
  );
  return Array.from({ length: groupOf(lists.length) }, (_, group) =>
    played.slice(group * SURVEY.lists, (group + 1) * SURVEY.lists),
  );
}

/** New lists for a round: two thirds that the fit likes most, and the rest by chance. */
async function propose(
  proposals: Proposals,
  race: Race,
  random: Random,
  battles: ListBattles,
): Promise<List[]> {
  const parents = race.ranked().slice(0, PROPOSALS.parents);
  const made = new Map<string, List>();
  for (let count = 0; count < PROPOSALS.fresh + PROPOSALS.near; count++) {
    if (count % 50 === 0) await battles.scheduler.pause();
    const isFresh = count < PROPOSALS.fresh || parents.length === 0;
    const list = isFresh ? proposals.fresh() : proposals.near(random.pick(parents).list);
    const key = keyOf(list);
    if (list.length > 0 && !race.has(key)) made.set(key, list);
  }
  const sorted = [...made.values()].sort((a, b) => proposals.valueOf(b) - proposals.valueOf(a));
  const { lists } = STAGES[0];
  const liked = (2 * lists) / 3;
  return [...sorted.slice(0, liked), ...random.shuffle(sorted.slice(liked)).slice(0, lists - liked)];
}

/** Fits the value of each purchase to random lists, then races the lists that the fit suggests and their neighbours. */
async function searchFaction(
  experiment: Experiment,
  faction: string,
  budget: number,
  opponents: readonly List[],
  battles: ListBattles,
): Promise<FactionSearch> {
  const sides = sidesOf(experiment);
  const purpose = `search ${faction}`;
  const random = randomFor(experiment, purpose);
  const randomLists = sides.lists(faction);
  const legal = new LegalLists(experiment, randomLists.faction, sides.loadouts, budget);
  const purchases = sum(legal.units.map(({ offers }) => 1 + offers.length));
  const groups = Math.min(
    SURVEY.mostGroups,
    Math.max(SURVEY.leastGroups, SURVEY.groupsForEachPurchase * purchases),
  );
  const surveyed = Array.from({ length: groups * SURVEY.lists }, () => randomLists.make(random, budget));
  const known = await survey(withFewLoadouts(surveyed, VARIANTS.survey), opponents, battles, purpose);

  const race = new Race(battles, purpose, opponents);
  let [idle, record] = [0, Number.NEGATIVE_INFINITY];
  for (let round = 0; round < ROUNDS.most && idle < ROUNDS.idle; round++) {
    const values = fitValues(race.size > 0 ? [...known, race.firstBattles] : known, budget);
    await race.round(await propose(new Proposals(legal, values, random), race, random, battles));
    const [{ strength }] = race.ranked() as [RankedList];
    if (strength > record + ROUNDS.clearGain) [idle, record] = [0, strength];
    else idle++;
  }
  await race.finish();

  const strong = race.strong();
  return {
    faction,
    ranked: race.ranked(BY_WINS),
    tried: race.size,
    strong: strong.length,
    takes: takesOf(legal, strong, surveyed),
  };
}

export async function searchFactions(
  experiment: Experiment,
  factions: readonly string[],
  opponents: Opponents,
  battles: ListBattles,
): Promise<FactionSearch[]> {
  const random = randomFor(experiment, "opponents");
  const [early, all] = [STAGES[3].battles, STAGES[4].battles];
  const drawn = withFewLoadouts([...opponents.draw(random, all)], VARIANTS.opponents);
  const met = [...repeating(drawn.slice(0, early), opponents.factions.length), ...drawn.slice(early)];
  const searches: FactionSearch[] = [];
  for (const faction of factions)
    searches.push(await searchFaction(experiment, faction, opponents.budget, met, battles));
  return searches;
}
