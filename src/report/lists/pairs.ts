import type { BestListPair, ListsResults } from "../../analysis/lists/results.js";
import { formatChance } from "../../common/numbers.js";
import type { Estimate } from "../../common/statistics.js";
import { listed } from "../../common/words.js";
import { STALEMATE } from "./wording.js";

const otherSide = ({ mean, low, high }: Estimate): Estimate => ({
  mean: 1 - mean,
  low: 1 - high,
  high: 1 - low,
});

/** Each best list's win rate against each other, in the order of the factions. */
export function pairGrid({ factions, pairs }: ListsResults): (Estimate | string | null)[][] {
  const places = new Map(factions.map(({ name }, place) => [name, place]));
  const grid = factions.map(() => factions.map((): Estimate | string | null => null));
  for (const { a, b, winRate } of pairs) {
    const [row = 0, column = 0] = [places.get(a), places.get(b)];
    grid[row]?.splice(column, 1, winRate ?? STALEMATE);
    grid[column]?.splice(row, 1, winRate ? otherSide(winRate) : STALEMATE);
  }
  return grid;
}

/** A pair from the side of whoever won more. */
function fromWinner({ a, b, winRate }: BestListPair) {
  if (!winRate) return [];
  return [
    winRate.mean >= 0.5
      ? { winner: a, loser: b, winRate }
      : { winner: b, loser: a, winRate: otherSide(winRate) },
  ];
}

export function pairsText({ factions, pairs }: ListsResults): string[] {
  const stalemates = pairs.filter(({ winRate }) => !winRate).map(({ a, b }) => `${a} against ${b}`);
  const [widest] = pairs.flatMap(fromWinner).sort((a, b) => b.winRate.mean - a.winRate.mean);
  const lines: string[] = [];
  if (widest && widest.winRate.low > 0.5) {
    const start =
      pairs.length > 1 ? "Among the best lists, the widest gap is that" : "When the best lists meet,";
    lines.push(
      `${start} ${widest.winner} beats ${widest.loser} in ${formatChance(widest.winRate)} of battles.`,
    );
  } else if (widest && stalemates.length === 0) {
    lines.push("No faction's best list clearly beats another's.");
  }
  if (widest && factions.some(({ strong }) => strong > 1))
    lines.push("Other strong lists of the same factions may fare quite differently against each other.");
  if (stalemates.length > 0)
    lines.push(`Some best lists meet in a stalemate, which says nothing of balance: ${listed(stalemates)}.`);
  return lines;
}
