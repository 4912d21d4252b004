import type { Stepper } from "../../engines/steppers/stepper.js";
import type { Slot } from "./arena.js";
import { type Bout, KINDS } from "./bout.js";
import type { Strike } from "./strike.js";

const SLOTS = KINDS * KINDS;
const END = -1;

/**
 * Fights of one bout, side by side. Those in which like survivors attack a like target are played as a group, by
 * short loops that call nothing and stop at whatever has not been met before. That is what makes duels quick.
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
  /** By the attacker's condition and both units' kinds: the last lane of that group. */
  private heads = new Int32Array(0);
  /** The groups, in the order met, which depends on no condition's number. */
  private readonly groups: Int32Array;
  /** Four numbers for each lane: the lane before it in its group, and the places of its attacker, target and front. */
  private readonly links: Int32Array;
  private readonly states: Int32Array;
  private readonly members: Int32Array;
  private size = 0;

  constructor(
    protected readonly bout: Bout,
    private readonly stepper: Stepper,
    lanes: number,
  ) {
    this.units = bout.musters.length;
    const all = lanes * this.units;
    const memory = new Int32Array(3 * all + 10 * lanes + this.units);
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
    this.links = list(4 * lanes);
    this.states = list(lanes);
    this.members = list(lanes);
    this.kinds = list(this.units);
    this.kinds.set(bout.kinds);
  }

  /** In every fight, the unit at this place in the order attacks the first living enemy unit. */
  act(place: number, slots: readonly Slot[]): void {
    const keys = SLOTS * this.bout.conditionCount;
    if (keys > this.heads.length) this.heads = new Int32Array(2 * keys).fill(END);
    const { heads, groups, states, links } = this;
    for (let group = 0, end = this.sort(place); group < end; group++) {
      const key = groups[group]!;
      const { strike, program } = slots[key % SLOTS]!(Math.floor(key / SLOTS));
      this.size = 0;
      for (let link = this.enter(strike, heads[key]!); link !== END; link = this.enter(strike, link)) {
        strike.entry(this.conditions[links[link + 2]!]!, this.memories[links[link + 1]!]!);
      }
      heads[key] = END;
      this.stepper.play(program, states, this.size);
      for (let at = this.leave(strike, 0); at < this.size; at = this.leave(strike, at)) strike.exit(states[at]!);
    }
  }

  /** Links each lane that has an attack to make into its group, and gives the number of groups. */
  private sort(place: number): number {
    const { units, conditions, order, fronts, going, count, kinds, heads, groups, links } = this;
    const { unitsOfA } = this.bout;
    let found = 0;
    for (let at = 0; at < count; at++) {
      const lane = going[at]!;
      const base = Math.imul(lane, units);
      const actor = order[(base + place) | 0]!;
      const condition = conditions[(base + actor) | 0]!;
      const isA = (actor - unitsOfA) >> 31;
      const front = ((lane << 1) - isA) | 0;
      const target = fronts[front]!;
      // A wiped unit's condition is 0, and a wiped side's front is past its last unit.
      if (condition === 0 || target === ((units & isA) | (unitsOfA & ~isA))) continue;
      const key = (condition << 4) | (kinds[actor]! << 2) | kinds[target]!;
      const before = heads[key]!;
      if (before < 0) groups[found++] = key;
      const link = lane << 2;
      heads[key] = link;
      links[link] = before;
      links[link | 1] = base + actor;
      links[link | 2] = base + target;
      links[link | 3] = front;
    }
    return found;
  }

  /** Lists a group's starting states, and gives the link at which one is unknown, or `END`. */
  private enter(strike: Strike, from: number): number {
    const { conditions, memories, links, states, members } = this;
    const { width } = strike;
    const entries = strike.entries.values;
    let { size } = this;
    let link = from;
    for (; link >= 0; link = links[link]!) {
      const condition = conditions[links[link | 2]!]!;
      const index = (Math.imul(memories[links[link | 1]!]!, width) + condition) | 0;
      if (condition >= width || index >= entries.length) break;
      const state = entries[index]!;
      if (state < 0) break;
      states[size] = state;
      members[size++] = link;
    }
    this.size = size;
    return link;
  }

  /** Carries a group's final states back to its fights, and gives the place at which one is unknown, or its size. */
  private leave(strike: Strike, from: number): number {
    const { conditions, memories, fronts, links, states, members, size } = this;
    const exits = strike.exits.values;
    for (let at = from; at < size; at++) {
      const index = states[at]! << 1;
      if (index >= exits.length) return at;
      const condition = exits[index]!;
      if (condition < 0) return at;
      const link = members[at]!;
      conditions[links[link | 2]!] = condition;
      memories[links[link | 1]!] = exits[index | 1]!;
      // The next unit steps up if this one is wiped.
      fronts[links[link | 3]!]! -= (condition - 1) >> 31;
    }
    return size;
  }
}
