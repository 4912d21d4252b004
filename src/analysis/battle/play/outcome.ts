export interface UnitOutcome {
  readonly side: 0 | 1;
  /** The enemy's points that it destroyed, its own that it lost, and the score that it won by holding. */
  readonly destroyed: number;
  readonly lost: number;
  readonly held: number;
  readonly isAlive: boolean;
}

/** How one battle ended. Each pair has side A's figure and then side B's. */
export interface BattleOutcome {
  /** A's score less B's, from -1 to 1. */
  readonly margin: number;
  /**
   * How much better than their means A's attacks went, less the same for B's, roughly as a score. Its mean is 0 for any
   * two armies, so a fit that allows for it has less noise and no bias. Only draws from tables of small numbers count.
   */
  readonly luck: number;
  /** The score from objectives. */
  readonly held: readonly [number, number];
  /** The score from the enemy's points destroyed. */
  readonly destroyed: readonly [number, number];
  /** The price of each army. */
  readonly points: readonly [number, number];
  /** In the order of the armies, A's first. */
  readonly units: readonly UnitOutcome[];
}

/** A margin nearer to 0 than this is rounding, and so a draw. */
const DRAW = 1e-9;

export const winnerOf = ({ margin }: Pick<BattleOutcome, "margin">): "a" | "b" | null =>
  margin > DRAW ? "a" : margin < -DRAW ? "b" : null;

/** `forKills` is the share of the score that is for points destroyed. */
export function outcomeOf(
  units: readonly UnitOutcome[],
  points: readonly [number, number],
  forKills: number,
  luck: number,
): BattleOutcome {
  const held: [number, number] = [0, 0];
  const destroyed: [number, number] = [0, 0];
  for (const unit of units) {
    held[unit.side] += unit.held;
    destroyed[unit.side] += (forKills * unit.destroyed) / points[1 - unit.side]!;
  }
  return { margin: held[0] - held[1] + destroyed[0] - destroyed[1], luck, held, destroyed, points, units };
}
