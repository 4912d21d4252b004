import type { Stepper } from "../../engines/steppers/stepper.js";
import type { Slot } from "./arena.js";
import { type Bout, KINDS } from "./bout.js";
import { NO_MEMORY, type Strike } from "./strike.js";
import { WIPED } from "./unit-states.js";

const SLOTS = KINDS * KINDS;
const END = -1;

/**
 * Fights of one bout, side by side. Those in which like survivors attack a like target are played as a group, by
 * short loops over flat lists, which stop at whatever has not been met before. That is what makes duels quick.
 */
export class Lanes {
  readonly units: number;
  /** These three have an entry for each unit of each lane. */
  readonly conditions: Int32Array;
  readonly memories: Int32Array;
  readonly order: Int32Array;
  /** For each lane, the first living unit of A and of B. */
  readonly fronts: Int32Array;
  /** The first `count` of these are the lanes whose fights go on. */
  readonly going: Int32Array;
  count = 0;
  private readonly kinds: Int32Array;
  /** An attack is known by its target's index in `conditions`. This has the last of each group, by the group's key. */
  private heads = new Int32Array(0);
  /** For each attack, the one before it in its group. */
  private readonly links: Int32Array;
  /** The groups' keys, in the order met, which depends on no condition's number. */
  private readonly groups: Int32Array;
  /** The attacks of the group in hand, and their states. */
  private readonly members: Int32Array;
  private readonly states: Int32Array;
  private size = 0;

  constructor(
    protected readonly bout: Bout,
    private readonly stepper: Stepper,
    lanes: number,
  ) {
    this.units = bout.musters.length;
    const all = lanes * this.units;
    const memory = new Int32Array(4 * all + 6 * lanes + this.units);
    let used = 0;
    const list = (length: number): Int32Array => {
      used += length;
      return memory.subarray(used - length, used);
    };
    this.conditions = list(all);
    this.memories = list(all);
    this.order = list(all);
    this.fronts = list(2 * lanes);
    this.going = list(lanes);
    this.groups = list(lanes);
    this.links = list(all);
    this.states = list(lanes);
    this.members = list(lanes);
    this.kinds = list(this.units);
    this.kinds.set(bout.kinds);
  }

  /** In every fight, the unit at this place in the order attacks the first living enemy unit. */
  act(place: number, slots: readonly Slot[]): void {
    const keys = SLOTS * this.bout.conditionCount;
    if (keys > this.heads.length) this.heads = new Int32Array(2 * keys).fill(END);
    const { heads, groups, states } = this;
    for (let group = 0, end = this.sort(place); group < end; group++) {
      const key = groups[group]!;
      const { strike, program } = slots[key % SLOTS]!(Math.floor(key / SLOTS));
      this.size = 0;
      for (
        let next = this.enter(strike, place, heads[key]!);
        next !== END;
        next = this.enter(strike, place, next)
      ) {
        strike.entry(this.conditions[next]!, this.memories[this.attackerOf(next, place)]!);
      }
      heads[key] = END;
      this.stepper.play(program, states, this.size);
      for (let at = this.leave(strike, place, 0); at < this.size; at = this.leave(strike, place, at)) {
        strike.exit(states[at]!);
      }
    }
  }

  private attackerOf(attack: number, place: number): number {
    const base = attack - (attack % this.units);
    return base + this.order[base + place]!;
  }

  /** Links each attack into its group, and gives the number of groups. */
  private sort(place: number): number {
    const { units, conditions, order, fronts, going, count, kinds, heads, groups, links } = this;
    const { unitsOfA } = this.bout;
    let found = 0;
    for (let at = 0; at < count; at++) {
      const lane = going[at]!;
      const base = Math.imul(lane, units);
      const actor = order[(base + place) | 0]!;
      const condition = conditions[(base + actor) | 0]!;
      // All ones for a unit of side A. A branch here would be guessed wrong half the time.
      const isA = (actor - unitsOfA) >> 31;
      const target = fronts[((lane << 1) - isA) | 0]!;
      // A wiped side's front is past its last unit.
      if (condition === WIPED || target === ((units & isA) | (unitsOfA & ~isA))) continue;
      const key = (Math.imul(condition, SLOTS) + Math.imul(kinds[actor]!, KINDS) + kinds[target]!) | 0;
      const before = heads[key]!;
      if (before < 0) groups[found++] = key;
      const attack = (base + target) | 0;
      heads[key] = attack;
      links[attack] = before;
    }
    return found;
  }

  /** Lists a group's starting states, and gives the attack whose state is unknown, or `END`. */
  private enter(strike: Strike, place: number, from: number): number {
    const { conditions, memories, links, states, members } = this;
    const { width, remembers } = strike;
    const entries = strike.entries.values;
    let { size } = this;
    let attack = from;
    for (; attack >= 0; attack = links[attack]!) {
      const condition = conditions[attack]!;
      const memory = remembers ? memories[this.attackerOf(attack, place)]! : NO_MEMORY;
      const index = (Math.imul(memory, width) + condition) | 0;
      if (condition >= width || index >= entries.length) break;
      const state = entries[index]!;
      if (state < 0) break;
      states[size] = state;
      members[size++] = attack;
    }
    this.size = size;
    return attack;
  }

  /** Carries a group's final states back to its fights, and gives the place of one that is unknown, or its size. */
  private leave(strike: Strike, place: number, from: number): number {
    const { units, conditions, memories, fronts, states, members, size } = this;
    const { unitsOfA } = this.bout;
    const { remembers } = strike;
    const exits = strike.exits.values;
    for (let at = from; at < size; at++) {
      const index = states[at]! << 1;
      if (index >= exits.length) return at;
      const condition = exits[index]!;
      if (condition < 0) return at;
      const attack = members[at]!;
      conditions[attack] = condition;
      if (remembers) memories[this.attackerOf(attack, place)] = exits[index | 1]!;
      if (condition === WIPED) fronts[2 * ((attack / units) | 0) + (attack % units < unitsOfA ? 0 : 1)]!++;
    }
    return size;
  }
}
