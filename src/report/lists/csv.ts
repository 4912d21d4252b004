import type { ListsResults } from "../../analysis/lists/results.js";
import { listText } from "../../analysis/lists/summarise.js";
import type { CsvRow } from "../csv.js";
import { estimateFields, estimateHeaders } from "../duel/csv.js";

/** A list's `rank` counts from 1. A stalemate has no win rate. */
export const listsCsv = ({ lists, factions, pairs }: ListsResults): Record<string, CsvRow[]> => ({
  "lists.csv": [
    [
      "rank",
      "faction",
      "units",
      "points",
      ...["winRate", "draw", "margin"].flatMap(estimateHeaders),
      "stalemate",
    ],
    ...lists.map((list, place) => [
      ...[place + 1, list.faction, listText(list), list.points],
      ...[list.isStalemate ? null : list.winRate, list.draw, list.margin].flatMap(estimateFields),
      `${list.isStalemate}`,
    ]),
  ],
  "units.csv": [
    ["rank", "faction", "name", "count", "points", "destroyed", "lost", "from_kills", "from_objectives"],
    ...lists.flatMap(({ faction, earnings }, place) =>
      earnings.map(({ name, count, points, destroyed, lost, fromKills, fromObjectives }) => [
        ...[place + 1, faction, name, count],
        ...[points, destroyed, lost, fromKills, fromObjectives],
      ]),
    ),
  ],
  "factions.csv": [
    [
      "faction",
      "units",
      "points",
      ...["winRate", "worth", "edge"].flatMap(estimateHeaders),
      "verdict",
      "tried",
      "strong",
    ],
    ...factions.map(({ name, best, worth, edge, verdict, tried, strong }) => [
      ...[name, listText(best), best.points],
      ...[best.isStalemate ? null : best.winRate, worth, edge].flatMap(estimateFields),
      ...[verdict, tried, strong],
    ]),
  ],
  "takes.csv": [
    ["faction", "unit", "option", "limit", "least", "mean", "most", "usual"],
    ...factions.flatMap(({ name, takes }) =>
      takes.map(({ unit, option = null, limit = null, least, mean, most, usual }) => [
        ...[name, unit, option, limit],
        ...[least, mean, most, usual],
      ]),
    ),
  ],
  "pairs.csv": [
    ["a", "b", ...["winRate", "margin"].flatMap(estimateHeaders), "stalemate"],
    ...pairs.map(({ a, b, winRate, margin }) => [
      a,
      b,
      ...[winRate, margin].flatMap(estimateFields),
      `${!winRate}`,
    ]),
  ],
});
