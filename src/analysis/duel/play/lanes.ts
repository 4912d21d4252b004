import { WIPED } from "../../../matchup/turns/unit-states.js";
import { type Deployment, KIND_PAIRS, KINDS } from "./deployment.js";

/** Rolls for the attacks that some lanes have listed. */
export interface AttackPlayer {
  play(round: number, count: number): void;
}

/** Where a list begins in its lanes' `lists`. */
export const startOf = (list: Int32Array): number => list.byteOffset >> 2;

/** Many fights of one deployment, played side by side, each in a lane of some flat lists. */
export class Lanes {
  readonly unitCount: number;
  /** Holds all the lists. V8 checks each array anew at every use, so the inner loops read them through this one. */
  readonly lists: Int32Array;
  /** These three have an entry for each unit of each lane. */
  readonly unitStates: Int32Array;
  readonly memories: Int32Array;
  readonly turnOrder: Int32Array;
  /**
   * The states in which units attack, and where their own attacks leave them. Both are `unitStates` itself, unless
   * the sides strike at once.
   */
  readonly actingStates: Int32Array;
  readonly ownResults: Int32Array;
  /** For each lane, the first living unit of A and of B. */
  readonly firstLiving: Int32Array;
  /** The first `count` of these are the lanes whose fights go on. */
  readonly active: Int32Array;
  count = 0;
  /** For each attack of this turn, its two units' indexes in `unitStates`. */
  readonly attackers: Int32Array;
  readonly targets: Int32Array;
  /** For each attack, `attackerState * KIND_PAIRS + attackerKind * KINDS + targetKind`. */
  readonly keys: Int32Array;
  private readonly kinds: Int32Array;

  constructor(
    readonly deployment: Deployment,
    lanes: number,
  ) {
    this.unitCount = deployment.units.length;
    const all = lanes * this.unitCount;
    const atOnce = deployment.setup.first === "both";
    this.lists = new Int32Array((atOnce ? 5 : 3) * all + 6 * lanes + this.unitCount + 1);
    let used = 0;
    const list = (length: number): Int32Array => {
      used += length;
      return this.lists.subarray(used - length, used);
    };
    this.unitStates = list(all);
    this.actingStates = atOnce ? list(all) : this.unitStates;
    this.ownResults = atOnce ? list(all) : this.unitStates;
    this.memories = list(all);
    this.turnOrder = list(all);
    this.firstLiving = list(2 * lanes);
    this.active = list(lanes);
    this.attackers = list(lanes);
    this.targets = list(lanes);
    this.keys = list(lanes);
    this.kinds = list(this.unitCount + 1);
    this.kinds.set(deployment.kinds);
  }

  /**
   * Lists one turn's attack in the first `count` fights, and gives their number. The unit at this place in the turn
   * order attacks the first living enemy unit. Whose turn it is, and whether it lives, would each be guessed wrong half
   * the time, so the loop has no branch.
   */
  listAttacks(turn: number, count: number): number {
    const { unitCount, lists } = this;
    const { unitsOfA } = this.deployment;
    const active = startOf(this.active);
    const actors = startOf(this.turnOrder) + turn;
    const actingStates = startOf(this.actingStates);
    const firstLiving = startOf(this.firstLiving);
    const kinds = startOf(this.kinds);
    const attackers = startOf(this.attackers);
    const targets = startOf(this.targets);
    const keys = startOf(this.keys);
    let found = 0;
    for (let at = active; at < active + count; at++) {
      const lane = lists[at]!;
      const base = Math.imul(lane, unitCount);
      const actor = lists[(actors + base) | 0]!;
      const unitState = lists[(actingStates + base + actor) | 0]!;
      // All ones for a unit of side A.
      const isA = (actor - unitsOfA) >> 31;
      const target = lists[(firstLiving + (lane << 1) - isA) | 0]!;
      const pair = Math.imul(lists[(kinds + actor) | 0]!, KINDS) + lists[(kinds + target) | 0]!;
      lists[(attackers + found) | 0] = base + actor;
      lists[(targets + found) | 0] = base + target;
      lists[(keys + found) | 0] = Math.imul(unitState, KIND_PAIRS) + pair;
      // Once a side is wiped out, its `firstLiving` is one past its last unit.
      const end = (unitCount & isA) | (unitsOfA & ~isA);
      found = (found + (((WIPED - unitState) & (target - end)) >>> 31)) | 0;
    }
    return found;
  }

  setOwnResult(attacker: number, unitState: number): void {
    this.ownResults[attacker] = unitState;
    if (this.unitStates[attacker] === WIPED) this.passOverDead(attacker);
  }

  /** Moves on `firstLiving` for the side of the unit at this index. Its own attack can wipe out any of its units. */
  passOverDead(index: number): void {
    const { unitCount, unitStates, firstLiving } = this;
    const { unitsOfA } = this.deployment;
    const lane = (index / unitCount) | 0;
    const base = lane * unitCount;
    const isA = (index - base - unitsOfA) >> 31;
    const at = 2 * lane + 1 + isA;
    const end = (unitsOfA & isA) | (unitCount & ~isA);
    let first = firstLiving[at]!;
    while (first < end && unitStates[base + first] === WIPED) first++;
    firstLiving[at] = first;
  }
}
