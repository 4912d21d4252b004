import { obtain } from "../../common/maps.js";
import { meanInterval, wilsonInterval } from "../../common/statistics.js";
import { zeros } from "../../engines/vocabulary.js";
import { priceOf } from "./play/army.js";
import { type BattleOutcome, winnerOf } from "./play/outcome.js";
import type { BattleScore } from "./results.js";

/** Sums over some battles, for side A. Adding them in a fixed order gives the same bits. */
export interface ScoreTally {
  battles: number;
  winsA: number;
  winsB: number;
  margin: number;
  marginSquared: number;
}

export const noScores = (): ScoreTally => ({ battles: 0, winsA: 0, winsB: 0, margin: 0, marginSquared: 0 });

export function countScore(tally: ScoreTally, outcome: BattleOutcome): void {
  const winner = winnerOf(outcome);
  tally.battles++;
  if (winner === "a") tally.winsA++;
  if (winner === "b") tally.winsB++;
  tally.margin += outcome.margin;
  tally.marginSquared += outcome.margin ** 2;
}

/** Adds each of one record's sums to the other's. */
export function addSums<T extends { [K in keyof T]: number }>(into: T, more: T): T {
  for (const key of Object.keys(more) as (keyof T)[]) (into[key] as number) += more[key];
  return into;
}

export function scoreOf({ battles, winsA, winsB, margin, marginSquared }: ScoreTally): BattleScore {
  const mean = margin / battles;
  const variance = Math.max(0, marginSquared / battles - mean * mean);
  return {
    winA: wilsonInterval(winsA, battles),
    winB: wilsonInterval(winsB, battles),
    draw: wilsonInterval(battles - winsA - winsB, battles),
    margin: meanInterval({ mean, variance, least: -1, greatest: 1 }, battles, 1, -1),
  };
}

const noUnitSums = () => ({ count: 0, points: 0, destroyed: 0, lost: 0, held: 0, survived: 0 });

const noSideTally = () => ({
  sums: { points: 0, fromObjectives: 0, fromKills: 0 },
  units: new Map<string, ReturnType<typeof noUnitSums>>(),
});

const MARGIN_BINS = 20;

/** All that `battle` sums up. */
export const noBattles = () => ({
  scores: new Map<string, ScoreTally>(),
  bloodless: 0,
  margins: zeros(MARGIN_BINS),
  sides: [noSideTally(), noSideTally()] as const,
});

export type BattleTally = ReturnType<typeof noBattles>;

/** `units` are both armies', A's first. */
export function countBattle(
  tally: BattleTally,
  scenario: string,
  outcome: BattleOutcome,
  units: readonly { readonly name: string; readonly points: readonly number[] }[],
): void {
  countScore(obtain(tally.scores, scenario, noScores), outcome);
  if (winnerOf(outcome))
    tally.margins[
      Math.max(0, Math.min(MARGIN_BINS - 1, Math.floor(((outcome.margin + 1) * MARGIN_BINS) / 2)))
    ]!++;
  if (outcome.units.every(({ lost }) => lost === 0)) tally.bloodless++;
  for (const side of [0, 1] as const) {
    const { sums } = tally.sides[side];
    sums.points += outcome.points[side];
    sums.fromObjectives += outcome.held[side];
    sums.fromKills += outcome.destroyed[side];
  }
  for (let index = 0; index < units.length; index++) {
    const unit = outcome.units[index]!;
    const sums = obtain(tally.sides[unit.side].units, units[index]!.name, noUnitSums);
    sums.count++;
    sums.points += priceOf(units[index]!);
    sums.destroyed += unit.destroyed;
    sums.lost += unit.lost;
    sums.held += unit.held;
    if (unit.isAlive) sums.survived++;
  }
}

export function addBattles(tally: BattleTally, more: BattleTally): void {
  for (const [scenario, scores] of more.scores) addSums(obtain(tally.scores, scenario, noScores), scores);
  tally.bloodless += more.bloodless;
  for (const [bin, count] of more.margins.entries()) tally.margins[bin]! += count;
  for (const side of [0, 1] as const) {
    addSums(tally.sides[side].sums, more.sides[side].sums);
    for (const [name, sums] of more.sides[side].units)
      addSums(obtain(tally.sides[side].units, name, noUnitSums), sums);
  }
}
