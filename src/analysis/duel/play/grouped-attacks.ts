import type { Stepper } from "../../../engines/steppers/stepper.js";
import type { CachedAttack, Turn } from "../../../matchup/turns/cached-attack.js";
import { NO_MEMORY } from "../../../matchup/turns/turn-states.js";
import { WIPED } from "../../../matchup/turns/unit-states.js";
import { KIND_PAIRS } from "./deployment.js";
import type { AttackPlayer, Lanes } from "./lanes.js";
import { END, splitGroup } from "./split-group.js";

/**
 * Plays each attack step by step. In one turn, many lanes have the same survivors attacking the same kind of target,
 * and those attacks are played as one group. The inner loops only read lists. When one meets a state that is not
 * cached yet it returns, `playGroup` works that state out, and the loop resumes.
 */
export class GroupedAttacks implements AttackPlayer {
  /** Each group is a linked list of attacks. This has the attack added last, by the group's key. */
  private heads = new Int32Array(0);
  /** For each attack, the one before it in its group. */
  private readonly links: Int32Array;
  /** The groups' keys, in the order in which they were found. That order depends on no state's number. */
  private readonly groups: Int32Array;
  /** The attacks of the group that is being played, and their states. */
  private readonly members: Int32Array;
  private readonly attackStates: Int32Array;
  private size = 0;
  private readonly targetStateOf = (attack: number): number =>
    this.lanes.unitStates[this.lanes.targets[attack]!]!;

  constructor(
    private readonly lanes: Lanes,
    private readonly stepper: Stepper,
  ) {
    const { length } = lanes.targets;
    const memory = new Int32Array(4 * length);
    const list = (place: number): Int32Array => memory.subarray(place * length, (place + 1) * length);
    this.links = list(0);
    this.groups = list(1);
    this.members = list(2);
    this.attackStates = list(3);
  }

  play(round: number, count: number): void {
    const { deployment } = this.lanes;
    const turnLookups = deployment.turnLookupsOf(round);
    const keys = KIND_PAIRS * deployment.stateCount;
    if (keys > this.heads.length) this.heads = new Int32Array(2 * keys).fill(END);
    const { heads, groups } = this;
    for (let group = 0, end = this.groupAttacks(count); group < end; group++) {
      const key = groups[group]!;
      const usual = turnLookups[key % KIND_PAIRS]!(Math.floor(key / KIND_PAIRS));
      const head = heads[key]!;
      heads[key] = END;
      const parts = splitGroup(usual, head, this.links, this.targetStateOf);
      if (!parts) this.playGroup(usual, head);
      else for (const [own, first] of parts) this.playGroup(own, first);
    }
  }

  private playGroup({ cached, program }: Turn, head: number): void {
    const { lanes, attackStates, members } = this;
    this.size = 0;
    for (
      let next = this.readStartStates(cached, head);
      next !== END;
      next = this.readStartStates(cached, next)
    )
      cached.startStateOf(this.targetStateOf(next), lanes.memories[lanes.attackers[next]!]!);
    this.stepper.play(program, attackStates, this.size);
    for (let at = this.writeResults(cached, 0); at < this.size; at = this.writeResults(cached, at))
      cached.resultOf(attackStates[at]!);
    for (let at = 0; cached.attacker && at < this.size; at++)
      lanes.setOwnResult(lanes.attackers[members[at]!]!, cached.attackerAfter(attackStates[at]!)!);
  }

  /** Links each attack into its group, and gives the number of groups. */
  private groupAttacks(count: number): number {
    const { heads, groups, links } = this;
    const { keys } = this.lanes;
    let found = 0;
    for (let attack = 0; attack < count; attack++) {
      const key = keys[attack]!;
      const before = heads[key]!;
      if (before < 0) groups[found++] = key;
      heads[key] = attack;
      links[attack] = before;
    }
    return found;
  }

  /** Lists a group's starting states. It stops at an attack whose state is not cached, and gives it, or else `END`. */
  private readStartStates(cached: CachedAttack, from: number): number {
    const { links, attackStates, members } = this;
    const { unitStates, memories, attackers, targets } = this.lanes;
    const { width, remembers } = cached;
    const startStates = cached.startStates.values;
    let { size } = this;
    let attack = from;
    for (; attack >= 0; attack = links[attack]!) {
      const unitState = unitStates[targets[attack]!]!;
      const memory = remembers ? memories[attackers[attack]!]! : NO_MEMORY;
      const index = (Math.imul(memory, width) + unitState) | 0;
      if (unitState >= width || index >= startStates.length) break;
      const state = startStates[index]!;
      if (state < 0) break;
      attackStates[size] = state;
      members[size++] = attack;
    }
    this.size = size;
    return attack;
  }

  /**
   * Applies a group's final states to its fights. It stops at one whose result is not cached, and gives its
   * place, or else the group's size.
   */
  private writeResults(cached: CachedAttack, from: number): number {
    const { lanes, attackStates, members, size } = this;
    const { unitStates, memories, attackers, targets } = lanes;
    const { remembers } = cached;
    const results = cached.results.values;
    for (let at = from; at < size; at++) {
      const index = attackStates[at]! << 1;
      if (index >= results.length) return at;
      const unitState = results[index]!;
      if (unitState < 0) return at;
      const attack = members[at]!;
      unitStates[targets[attack]!] = unitState;
      if (remembers) memories[attackers[attack]!] = results[index | 1]!;
      if (unitState === WIPED) lanes.passOverDead(targets[attack]!);
    }
    return size;
  }
}
