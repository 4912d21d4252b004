import { obtain } from "../../../common/maps.js";
import { POOL_SIZE, type WordPool } from "../../../engines/random/word-pool.js";
import { drawFrom } from "../../../engines/steppers/alias-rows.js";
import { turnAgainst } from "../../../matchup/turns/cached-attack.js";
import { WIPED } from "../../../matchup/turns/unit-states.js";
import type { TurnRows, WholeTurns } from "../../../matchup/turns/whole-turns.js";
import { KIND_PAIRS } from "./deployment.js";
import { type AttackPlayer, type Lanes, startOf } from "./lanes.js";

/** Plays each attack with one draw. The inner loop only reads lists, and returns when it meets a row that is not there. */
export class WholeAttacks implements AttackPlayer {
  /** For each round, the rows of each attack's key. */
  private readonly rounds: (TurnRows | undefined)[][];
  /** The targets that this turn has wiped out. */
  private readonly wiped: Int32Array;
  private wipedCount = 0;

  constructor(
    private readonly lanes: Lanes,
    private readonly turns: WholeTurns,
    private readonly pool: WordPool,
  ) {
    const { cache, setup } = lanes.deployment;
    this.rounds = obtain(
      cache.rowsByRound,
      `${setup.situationKey} ${setup.modelsA} ${setup.modelsB}`,
      () => [],
    );
    this.wiped = new Int32Array(lanes.targets.length);
  }

  play(round: number, count: number): void {
    const { lanes, pool, wiped } = this;
    this.rounds[round] ??= [];
    const known = this.rounds[round];
    this.wipedCount = 0;
    for (let attack = 0; attack < count; ) {
      if (pool.used === POOL_SIZE) pool.refill();
      const to = Math.min(count, attack + POOL_SIZE - pool.used);
      const reached = this.drawEach(known, pool.used - attack, attack, to);
      pool.used += reached - attack;
      attack = reached;
      if (attack < to) this.addRow(known, round, attack);
    }
    for (let at = 0; at < this.wipedCount; at++) lanes.passOverDead(wiped[at]!);
  }

  /** Plays the attacks from `from` up to `to`, and gives the first that it could not. */
  private drawEach(
    known: readonly (TurnRows | undefined)[],
    toWord: number,
    from: number,
    to: number,
  ): number {
    const { lists, attackers, memories } = this.lanes;
    const keys = startOf(this.lanes.keys);
    const targets = startOf(this.lanes.targets);
    const unitStates = startOf(this.lanes.unitStates);
    const { cells } = this.turns.aliases;
    const { words } = this.pool;
    const { wiped } = this;
    const remembers = this.lanes.deployment.cache.memories.hasAny;
    let { wipedCount } = this;
    let attack = from;
    for (; attack < to; attack++) {
      const key = lists[(keys + attack) | 0]!;
      const turn = key < known.length ? known[key] : undefined;
      if (turn === undefined) break;
      const { width } = turn;
      const rows = turn.rows.values;
      const target = lists[(targets + attack) | 0]!;
      const before = lists[(unitStates + target) | 0]!;
      const index = remembers ? (Math.imul(memories[attackers[attack]!]!, width) + before) | 0 : before;
      if (before >= width || index >= rows.length) break;
      const row = rows[index]!;
      if (row < 0) break;
      let after = drawFrom(cells, row, words[(attack + toWord) | 0]!);
      if (after < 0) after = this.changeAttacker(attackers[attack]!, ~after);
      lists[(unitStates + target) | 0] = after;
      wiped[wipedCount] = target;
      wipedCount = (wipedCount + +(after === WIPED)) | 0;
    }
    this.wipedCount = wipedCount;
    return attack;
  }

  /** Applies an end of a turn to its attacker, and gives the target's state. */
  private changeAttacker(attacker: number, end: number): number {
    const { unitState, memory, own } = this.turns.ends[end]!;
    this.lanes.memories[attacker] = memory;
    if (own !== undefined) this.lanes.setOwnResult(attacker, own);
    return unitState;
  }

  private addRow(known: (TurnRows | undefined)[], round: number, attack: number): void {
    const { deployment, keys, attackers, targets, unitStates, memories } = this.lanes;
    const key = keys[attack]!;
    const usual = deployment.turnLookupsOf(round)[key % KIND_PAIRS]!(Math.floor(key / KIND_PAIRS));
    if (known[key] === undefined) {
      while (known.length <= key) known.push(undefined);
      known[key] = deployment.cache.rowsOf(
        usual,
        deployment.units[targets[attack]! % deployment.units.length]!,
      );
      return;
    }
    const [unitState, memory] = [unitStates[targets[attack]!]!, memories[attackers[attack]!]!];
    known[key].set(unitState, memory, this.turns.rowOf(turnAgainst(usual, unitState), unitState, memory));
  }
}
