import type { WordPool } from "../../../engines/random/word-pool.js";
import { WIPED } from "../../../matchup/turns/unit-states.js";
import type { Lanes } from "./lanes.js";

/** Draws each round's order of turns at random. The dead are left out, and by the end they are most of an army. */
export class ShuffledTurns {
  /** For each turn of the round, how many of the active lanes have it. Those with the most turns stand first. */
  readonly lanesIn: Int32Array;
  /** For each lane, its turns in this round. */
  private readonly turns: Int32Array;
  private readonly unsorted: Int32Array;

  constructor(
    private readonly lanes: Lanes,
    private readonly pool: WordPool,
  ) {
    this.lanesIn = new Int32Array(lanes.unitCount + 1);
    this.turns = new Int32Array(lanes.active.length);
    this.unsorted = new Int32Array(lanes.active.length);
  }

  draw(round: number): void {
    if (round === 0) this.turns.fill(this.lanes.unitCount);
    else this.dropDead();
    this.sortLanes();
    for (let turn = 1; this.lanesIn[turn]! > 0; turn++) this.swapWithEarlier(turn);
  }

  private dropDead(): void {
    const { unitCount, turnOrder, unitStates, active, count } = this.lanes;
    const { turns } = this;
    for (let at = 0; at < count; at++) {
      const lane = active[at]!;
      const base = Math.imul(lane, unitCount);
      let kept = base;
      for (let turn = base, end = base + turns[lane]!; turn < end; turn++) {
        const unit = turnOrder[turn]!;
        turnOrder[kept] = unit;
        kept = (kept + ((WIPED - unitStates[(base + unit) | 0]!) >>> 31)) | 0;
      }
      turns[lane] = kept - base;
    }
  }

  /** A counting sort, which leaves `lanesIn` as it should be. */
  private sortLanes(): void {
    const { active, count } = this.lanes;
    const { lanesIn, turns, unsorted } = this;
    unsorted.set(active);
    lanesIn.fill(0);
    for (let at = 0; at < count; at++) lanesIn[turns[active[at]!]!]!++;
    for (let turn = lanesIn.length - 2; turn >= 0; turn--) lanesIn[turn]! += lanesIn[turn + 1]!;
    for (let at = count - 1; at >= 0; at--) active[--lanesIn[turns[unsorted[at]!]!]!] = unsorted[at]!;
  }

  /** One step of a Fisher-Yates shuffle, in every lane that has this turn. */
  private swapWithEarlier(turn: number): void {
    const { unitCount, turnOrder, active } = this.lanes;
    const { pool } = this;
    for (let at = 0, count = this.lanesIn[turn]!; at < count; at++) {
      const base = Math.imul(active[at]!, unitCount);
      const other = (base + pool.below(turn + 1)) | 0;
      const unit = turnOrder[other]!;
      turnOrder[other] = turnOrder[(base + turn) | 0]!;
      turnOrder[(base + turn) | 0] = unit;
    }
  }
}
