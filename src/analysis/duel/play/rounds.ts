import type { WordPool } from "../../../engines/random/word-pool.js";
import { afterBoth } from "../../../matchup/turns/both-at-once.js";
import { NO_MEMORY } from "../../../matchup/turns/turn-states.js";
import { WIPED } from "../../../matchup/turns/unit-states.js";
import type { Deployment } from "./deployment.js";
import { addEnding, type Endings, noEndings } from "./endings.js";
import { GroupedAttacks } from "./grouped-attacks.js";
import { type AttackPlayer, Lanes } from "./lanes.js";
import { ShuffledTurns } from "./shuffled-turns.js";
import { WholeAttacks } from "./whole-attacks.js";

const MOST_LANES = 1000;
/** Few enough units, over all lanes, to stay in the processor's cache. */
const MOST_UNITS = 24_000;

/** Fills a list with copies of its first `length` numbers. */
function repeatStart(list: Int32Array, length: number): void {
  for (let filled = length; filled < list.length; filled *= 2) list.copyWithin(filled, 0, filled);
}

/** The rounds of a deployment's fights. Every sampling engine plays this same loop. */
class Fights extends Lanes {
  private readonly attacks: AttackPlayer;
  private readonly ended: Int32Array;
  private readonly shuffled: ShuffledTurns | undefined;

  constructor(
    deployment: Deployment,
    private readonly pool: WordPool,
    lanes: number,
  ) {
    super(deployment, lanes);
    const { stepper, wholeTurns } = deployment.cache;
    this.attacks = wholeTurns ? new WholeAttacks(this, wholeTurns, pool) : new GroupedAttacks(this, stepper);
    this.ended = new Int32Array(lanes);
    // This uses other random words than `shuffle`, and a short duel's figures for a seed have been released.
    this.shuffled =
      wholeTurns && deployment.setup.first === "random" ? new ShuffledTurns(this, pool) : undefined;
  }

  play(count: number, endings: Endings): void {
    const { deployment, shuffled } = this;
    const { rounds } = deployment.pairing;
    this.begin(count);
    for (let round = 0; this.count > 0; round++) {
      if (round > 0 && deployment.system.recover) this.recover();
      if (shuffled) shuffled.draw(round);
      else if (deployment.setup.first === "random") this.shuffle();
      else if (deployment.gameDecidesFirst) this.orderByGameRule(round);
      const atOnce = deployment.setup.first === "both";
      if (atOnce) this.noteRoundStart();
      for (let turn = 0; turn < this.unitCount; turn++)
        this.attacks.play(round, this.listAttacks(turn, shuffled?.lanesIn[turn] ?? this.count));
      if (atOnce) this.addOwnResults();
      this.recordEndings(round + 1, round + 1 === rounds, endings);
    }
  }

  private begin(count: number): void {
    const { deployment, unitCount, unitStates, memories, turnOrder, firstLiving, active } = this;
    const { startingStates, unitsOfA } = deployment;
    unitStates.set(startingStates);
    this.startFrom(0, deployment.setup.first === "b" ? unitsOfA : 0);
    firstLiving.set([0, unitsOfA]);
    repeatStart(unitStates, unitCount);
    repeatStart(turnOrder, unitCount);
    repeatStart(firstLiving, 2);
    memories.fill(NO_MEMORY);
    for (let lane = 0; lane < count; lane++) active[lane] = lane;
    this.count = count;
  }

  /** Sets a lane's turn order: the units in deployment order, beginning with `starter` and wrapping round. */
  private startFrom(lane: number, starter: number): void {
    const { unitCount, turnOrder } = this;
    for (let turn = 0; turn < unitCount; turn++) {
      turnOrder[lane * unitCount + turn] =
        starter + turn < unitCount ? starter + turn : starter + turn - unitCount;
    }
  }

  private noteRoundStart(): void {
    this.actingStates.set(this.unitStates);
    this.ownResults.set(this.unitStates);
  }

  private addOwnResults(): void {
    const { unitCount, unitStates, actingStates, ownResults, active } = this;
    const { units, system } = this.deployment;
    for (let at = 0; at < this.count; at++) {
      for (let unit = 0; unit < unitCount; unit++) {
        const index = active[at]! * unitCount + unit;
        unitStates[index] = afterBoth(
          system,
          units[unit]!,
          actingStates[index]!,
          unitStates[index]!,
          ownResults[index]!,
        );
        if (unitStates[index] === WIPED) this.passOverDead(index);
      }
    }
  }

  /** Only a side's first living unit is attacked. The rest have nothing to recover from, but their own attacks. */
  private recover(): void {
    const { deployment, unitCount, unitStates, firstLiving, active } = this;
    for (let at = 0; at < this.count; at++) {
      const lane = active[at]!;
      for (let unit = firstLiving[2 * lane]!; unit < unitCount; unit++) {
        const index = lane * unitCount + unit;
        const isFirst = unit === firstLiving[2 * lane] || unit === firstLiving[2 * lane + 1];
        if (!isFirst && unitStates[index] === deployment.startingStates[unit]) continue;
        unitStates[index] = deployment.units[unit]!.recovered(unitStates[index]!, deployment.system);
      }
    }
  }

  private shuffle(): void {
    const { unitCount, turnOrder, active, pool } = this;
    for (let at = 0; at < this.count; at++) {
      const base = active[at]! * unitCount;
      for (let last = unitCount - 1; last > 0; last--) {
        const other = base + pool.below(last + 1);
        const unit = turnOrder[other]!;
        turnOrder[other] = turnOrder[base + last]!;
        turnOrder[base + last] = unit;
      }
    }
  }

  private orderByGameRule(round: number): void {
    const { deployment, unitCount, unitStates, firstLiving, active } = this;
    const firstSideOf = deployment.firstSideIn(round);
    for (let at = 0; at < this.count; at++) {
      const lane = active[at]!;
      const a = firstLiving[2 * lane]!;
      const b = firstLiving[2 * lane + 1]!;
      const starter = firstSideOf(a, unitStates[lane * unitCount + a]!, b, unitStates[lane * unitCount + b]!);
      this.startFrom(lane, starter === "b" ? deployment.unitsOfA : 0);
    }
  }

  /** Whether a fight goes on would often be guessed wrong, so those that do not are first listed with no branch. */
  private recordEndings(round: number, last: boolean, endings: Endings): void {
    const { unitCount, firstLiving, active, count, ended } = this;
    const { unitsOfA } = this.deployment;
    const goesOn = last ? 0 : 1;
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const lane = active[at]!;
      const a = firstLiving[lane << 1]!;
      const b = firstLiving[(lane << 1) | 1]!;
      ended[(at - kept) | 0] = lane;
      active[kept] = lane;
      kept = (kept + ((((a - unitsOfA) & (b - unitCount)) >>> 31) & goesOn)) | 0;
    }
    this.count = kept;
    for (let at = 0; at < count - kept; at++) {
      const lane = ended[at]!;
      addEnding(endings, round, this.alive(lane, 0, unitsOfA), this.alive(lane, unitsOfA, unitCount), 1);
    }
  }

  private alive(lane: number, from: number, to: number): number {
    const { units } = this.deployment;
    let models = 0;
    for (let unit = from; unit < to; unit++)
      models += units[unit]!.list[this.unitStates[lane * this.unitCount + unit]!]!.alive;
    return models;
  }
}

/** Plays some fights of a deployment. `pool` shuffles the turn order, and serves any tables. */
export function playFights(deployment: Deployment, pool: WordPool, fights: number): Endings {
  const width = Math.min(fights, MOST_LANES, Math.ceil(MOST_UNITS / deployment.units.length));
  const lanes = new Fights(deployment, pool, width);
  const endings = noEndings(deployment.setup, deployment.pairing.rounds);
  for (let left = fights; left > 0; left -= width) lanes.play(Math.min(left, width), endings);
  return endings;
}
