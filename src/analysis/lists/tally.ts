import type { Estimate } from "../../common/statistics.js";
import type { BattleOutcome } from "../battle/play/outcome.js";
import { STALEMATE } from "../battle/summarise.js";
import { addSums, countScore, noScores } from "../battle/tally.js";
import { winRateOf } from "../duel/scores.js";

const noEarnings = () => ({ destroyed: 0, lost: 0, fromKills: 0, fromObjectives: 0 });

type EarningSums = ReturnType<typeof noEarnings>;

/** Sums over the battles of one list, which is side A. A `size` is the logarithm of an opponent's points. */
export const noListBattles = (units: number) => ({
  sums: { ...noScores(), bloodless: 0, opponentPoints: 0, size: 0, sizeSquared: 0, sizeTimesMargin: 0 },
  units: Array.from({ length: units }, noEarnings),
});

export type ListTally = ReturnType<typeof noListBattles>;

export function countListBattle({ sums, units }: ListTally, outcome: BattleOutcome): void {
  countScore(sums, outcome);
  if (outcome.units.every(({ lost }) => lost === 0)) sums.bloodless++;
  const size = Math.log(outcome.points[1]);
  sums.opponentPoints += outcome.points[1];
  sums.size += size;
  sums.sizeSquared += size * size;
  sums.sizeTimesMargin += size * outcome.margin;
  const own = outcome.units.slice(0, units.length);
  const allDestroyed = own.reduce((total, { destroyed }) => total + destroyed, 0);
  for (const [index, { destroyed, lost, held }] of own.entries()) {
    const earnings = units[index] as EarningSums;
    earnings.destroyed += destroyed;
    earnings.lost += lost;
    earnings.fromObjectives += held;
    if (allDestroyed > 0) earnings.fromKills += (outcome.destroyed[0] * destroyed) / allDestroyed;
  }
}

export function addListBattles(tally: ListTally, more: ListTally): ListTally {
  addSums(tally.sums, more.sums);
  for (const [index, earnings] of more.units.entries()) addSums(tally.units[index] as EarningSums, earnings);
  return tally;
}

const drawsIn = ({ sums }: ListTally): number => sums.battles - sums.winsA - sums.winsB;

export function winRateIn(tally: ListTally): Estimate {
  const { battles, winsA } = tally.sums;
  return winRateOf([{ win: winsA / battles, draw: drawsIn(tally) / battles, fights: battles }]);
}

export const isStalemate = (tally: ListTally): boolean =>
  Math.max(drawsIn(tally), tally.sums.bloodless) >= STALEMATE * tally.sums.battles;

/** What the search ranks by: the win rate, plus the mean margin times a weight. */
export const strengthIn = (tally: ListTally, marginWeight: number): number =>
  (tally.sums.winsA + drawsIn(tally) / 2 + marginWeight * tally.sums.margin) / tally.sums.battles;
