import { sum } from "../../common/statistics.js";
import { entryName } from "../../experiment/model/definitions.js";
import { writeCounted } from "../../experiment/read/profiles/counted.js";
import { ALL_UNITS } from "../battle/factions.js";
import type { Loadout } from "../battle/loadouts.js";
import { scoreOf } from "../battle/tally.js";
import { countsOf, type List, priceOf } from "./list.js";
import type { Earnings, FoundList, ListEntry, ListVerdict } from "./results.js";
import { isStalemate, type ListTally, winRateIn } from "./tally.js";

const tidy = (points: number): number => Number(points.toPrecision(12));

function entryOf({ entry }: Loadout, count: number): ListEntry {
  const bought = entry.with?.map((option) => (option.count === 1 ? { name: option.name } : option));
  return {
    unit: entry.unit,
    ...(bought && { with: writeCounted(bought) }),
    ...(entry.ledBy && { ledBy: entry.ledBy }),
    count,
  };
}

export const scorePerPoint = ({ fromKills, fromObjectives, points }: Earnings): number =>
  (fromKills + fromObjectives) / points;

/** A list's entries come with the most points first. */
export function summariseList(faction: string, list: List, tally: ListTally): FoundList {
  const counts = [...countsOf(list)].sort(([a, as], [b, bs]) => b.price * bs - a.price * as);
  const earnings = counts.map(([loadout, count]): Earnings => {
    const own = tally.units.filter((_, place) => list[place] === loadout);
    const meanOf = (key: keyof (typeof own)[number]): number =>
      sum(own.map((sums) => sums[key])) / (count * tally.sums.battles);
    return {
      name: entryName(loadout.entry),
      count,
      points: tidy(loadout.price),
      destroyed: meanOf("destroyed"),
      lost: meanOf("lost"),
      fromKills: meanOf("fromKills"),
      fromObjectives: meanOf("fromObjectives"),
    };
  });
  const { draw, margin } = scoreOf(tally.sums);
  return {
    faction,
    units: counts.map(([loadout, count]) => entryOf(loadout, count)),
    points: tidy(priceOf(list)),
    winRate: winRateIn(tally),
    draw,
    margin,
    isStalemate: isStalemate(tally),
    earnings: earnings.sort((a, b) => scorePerPoint(b) - scorePerPoint(a)),
  };
}

export const bestFirst = (a: FoundList, b: FoundList): number =>
  b.winRate.mean - a.winRate.mean || b.margin.mean - a.margin.mean;

/** The win rates past which a list is called suspect, and broken. They are rules of thumb. */
export const VERDICT_LINES = { suspect: 0.65, broken: 0.8 };

/** A list is given the milder verdict unless its whole interval is past the line. */
export function verdictOn({ isStalemate, winRate: { low } }: FoundList): ListVerdict {
  if (isStalemate) return "stalemate";
  return low > VERDICT_LINES.broken ? "broken" : low > VERDICT_LINES.suspect ? "suspect" : "ordinary";
}

export const bestListOf = (faction: string): string =>
  faction === ALL_UNITS ? "The best list" : `The best list of ${faction}`;

export const entryText = ({ count, name }: Earnings): string => (count > 1 ? `${count}x ${name}` : name);

/** `3x Tank; Riflemen led by Captain`, with the most points first. */
export const listText = ({ earnings }: FoundList): string =>
  earnings
    .toSorted((a, b) => b.count * b.points - a.count * a.points)
    .map(entryText)
    .join("; ");
