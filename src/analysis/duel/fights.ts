import type { WordPool } from "../../engines/random/word-pool.js";
import type { Stepper } from "../../engines/steppers/stepper.js";
import type { Bout } from "./bout.js";
import { addEnding, type Endings, noEndings } from "./endings.js";
import { Lanes } from "./lanes.js";
import { NO_MEMORY } from "./strike.js";

const MOST_LANES = 1000;
/** Few enough units, over all lanes, to stay in the processor's cache. */
const MOST_UNITS = 24_000;

/** The rounds of a bout's fights. Every sampling engine plays this same loop. */
class Fights extends Lanes {
  constructor(
    bout: Bout,
    stepper: Stepper,
    private readonly pool: WordPool,
    lanes: number,
  ) {
    super(bout, stepper, lanes);
  }

  play(count: number, endings: Endings): void {
    const { bout } = this;
    const { rounds } = bout.pairing;
    this.begin(count);
    for (let round = 0; this.count > 0; round++) {
      if (round > 0 && bout.system.recover) this.recover();
      if (bout.setup.first === "random") this.shuffle();
      else if (bout.ruled) this.followRule(round);
      const slots = bout.slotsOf(round);
      for (let place = 0; place < this.units; place++) this.act(place, slots);
      this.settle(round + 1, round + 1 === rounds, endings);
    }
  }

  private begin(count: number): void {
    const { bout, units, conditions, memories, fronts, going } = this;
    const { openings, unitsOfA } = bout;
    const leader = bout.setup.first === "b" ? unitsOfA : 0;
    for (let lane = 0; lane < count; lane++) {
      for (let unit = 0; unit < units; unit++) {
        conditions[lane * units + unit] = openings[unit]!;
        memories[lane * units + unit] = NO_MEMORY;
      }
      this.lead(lane, leader);
      fronts[2 * lane] = 0;
      fronts[2 * lane + 1] = unitsOfA;
      going[lane] = lane;
    }
    this.count = count;
  }

  /** Has a lane's units act in turn, from this one. */
  private lead(lane: number, leader: number): void {
    const { units, order } = this;
    for (let place = 0; place < units; place++) {
      order[lane * units + place] = leader + place < units ? leader + place : leader + place - units;
    }
  }

  /** Only the first living unit of a side is ever attacked, so only it has anything to recover from. */
  private recover(): void {
    const { bout, units, conditions, fronts, going } = this;
    for (let at = 0; at < this.count; at++) {
      const lane = going[at]!;
      for (let side = 0; side < 2; side++) {
        const unit = fronts[2 * lane + side]!;
        const index = lane * units + unit;
        conditions[index] = bout.musters[unit]!.recovered(conditions[index]!, bout.system);
      }
    }
  }

  private shuffle(): void {
    const { units, order, going, pool } = this;
    for (let at = 0; at < this.count; at++) {
      const base = going[at]! * units;
      for (let last = units - 1; last > 0; last--) {
        const other = base + pool.below(last + 1);
        const unit = order[other]!;
        order[other] = order[base + last]!;
        order[base + last] = unit;
      }
    }
  }

  private followRule(round: number): void {
    const { bout, units, conditions, fronts, going } = this;
    const leaderOf = bout.leadersOf(round);
    for (let at = 0; at < this.count; at++) {
      const lane = going[at]!;
      const a = fronts[2 * lane]!;
      const b = fronts[2 * lane + 1]!;
      const leader = leaderOf(a, conditions[lane * units + a]!, b, conditions[lane * units + b]!);
      this.lead(lane, leader === "b" ? bout.unitsOfA : 0);
    }
  }

  private settle(round: number, last: boolean, endings: Endings): void {
    const { units, fronts, going, count } = this;
    const { unitsOfA } = this.bout;
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const lane = going[at]!;
      const a = fronts[2 * lane]!;
      const b = fronts[2 * lane + 1]!;
      if (a < unitsOfA && b < units && !last) going[kept++] = lane;
      else
        addEnding(
          endings,
          round,
          a < unitsOfA ? this.alive(lane, a) : 0,
          b < units ? this.alive(lane, b) : 0,
          1,
        );
    }
    this.count = kept;
  }

  private alive(lane: number, front: number): number {
    const { musters, behind } = this.bout;
    return behind[front]! + musters[front]!.conditions[this.conditions[lane * this.units + front]!]!.alive;
  }
}

/** Plays some fights of a bout. `pool` gives the random orders, and the stepper makes the attacks. */
export function playFights(bout: Bout, stepper: Stepper, pool: WordPool, fights: number): Endings {
  const width = Math.min(fights, MOST_LANES, Math.ceil(MOST_UNITS / bout.musters.length));
  const lanes = new Fights(bout, stepper, pool, width);
  const endings = noEndings(bout.setup, bout.pairing.rounds);
  for (let left = fights; left > 0; left -= width) lanes.play(Math.min(left, width), endings);
  return endings;
}
