import type { BattleUnit } from "./battle-unit.js";
import { lengthOf, SLACK } from "./distances.js";
import { host } from "./host.js";
import { bit, type FixedList, newList, type Real, type Whole } from "./platform.js";
import { Random } from "./random.js";
import type { Settings } from "./records/settings.js";
import { Side } from "./side.js";
import { IN_COVER, type Stance } from "./stances.js";
import { StepPlayer } from "./steps.js";

/** The ways to move. */
export const MOVE = 0;
export const RUN = 1;
export const CHARGE = 2;

export function distanceBetween(one: BattleUnit, other: BattleUnit): Real {
  return lengthOf(one.x - other.x, one.y - other.y);
}

export function areOnOneSpot(one: BattleUnit, other: BattleUnit): boolean {
  return one.x === other.x && one.y === other.y;
}

/** The table, and where the units stand on it. What a unit chooses to do is in policy.ts. */
export class Battlefield {
  readonly random: Random;
  readonly player: StepPlayer;
  readonly sides: FixedList<Side> = newList<Side>(2);
  /** The first `unitCount` are in this battle, A's first. Units are made as they are first needed. */
  readonly units: FixedList<BattleUnit>;
  unitCount: Whole = 0;
  unitsMade: Whole = 0;
  /** The order of play in this round. */
  readonly order: FixedList<BattleUnit>;
  /** The enemies that the unit which is now acting may shoot at: the first `targetCount`. */
  readonly targets: FixedList<BattleUnit>;
  targetCount: Whole = 0;
  /** Counted from 0. */
  round: Whole = 0;
  /** Side A's, less side B's. See `BattleOutcome`. */
  luck: Real = 0;
  hasAuras: boolean = false;
  isRecorded: boolean = false;

  constructor(
    public settings: Settings,
    /** In both armies together. */
    readonly mostUnits: Whole,
    readonly mostObjectives: Whole,
    words: Whole,
    untabled: Whole,
  ) {
    const random = new Random(words);
    this.random = random;
    this.player = new StepPlayer(random, untabled);
    this.units = newList<BattleUnit>(mostUnits);
    this.order = newList<BattleUnit>(mostUnits);
    this.targets = newList<BattleUnit>(mostUnits);
    for (let side = 0; side < 2; side++) this.sides.set(side, new Side(mostUnits, mostObjectives));
  }

  friendsOf(unit: BattleUnit): Side {
    return this.sides.get(unit.side);
  }

  enemiesOf(unit: BattleUnit): Side {
    return this.sides.get(1 - unit.side);
  }

  drawCover(): Stance {
    return bit(this.random.chance(this.settings.cover)) * IN_COVER;
  }

  /** Must follow every change to a unit's status, or to whether it is shaken. */
  recount(unit: BattleUnit): void {
    const status = unit.status;
    const control: Real = unit.isShaken ? 0 : status.control;
    this.addControl(unit, control - unit.control);
    unit.control = control;
    unit.strength = status.strength;
    unit.health = status.health;
  }

  setShaken(unit: BattleUnit, isShaken: boolean): void {
    unit.isShaken = isShaken;
    this.recount(unit);
  }

  private addControl(unit: BattleUnit, added: Real): void {
    const control = this.friendsOf(unit).control;
    for (let index = 0; index < this.settings.objectives; index++)
      control.set(index, control.get(index) + ((unit.objectives >> index) & 1) * added);
  }

  /** Counts a unit that is not in melee at the objectives near its spot, and for the enemies on it. */
  arrive(unit: BattleUnit): void {
    const settings = this.settings;
    const control = this.friendsOf(unit).control;
    let near = 0;
    for (let index = 0; index < settings.objectives; index++) {
      // Objectives lie along the centre line.
      const distance = lengthOf(unit.x - settings.places.get(index), unit.y);
      const isNear = bit(distance <= settings.hold + SLACK);
      unit.toObjectives.set(index, distance);
      control.set(index, control.get(index) + (isNear - ((unit.objectives >> index) & 1)) * unit.control);
      near |= isNear << index;
    }
    unit.objectives = near;
    this.countFoes(unit, 1);
  }

  private countFoes(unit: BattleUnit, change: Whole): void {
    const enemies = this.enemiesOf(unit);
    for (let index = 0; index < enemies.count; index++) {
      const enemy = enemies.living.get(index);
      if (!areOnOneSpot(unit, enemy)) continue;
      enemy.foes += change;
      unit.foes += change;
    }
  }

  move(unit: BattleUnit, how: Whole, x: Real, y: Real, cover: Stance): void {
    if (this.isRecorded) host.recordMove(unit.index, how, x, y, cover);
    // A move can end on an enemy's spot by chance, and a charge can follow it.
    if (unit.foes > 0) this.countFoes(unit, -1);
    unit.cover = cover;
    unit.x = x;
    unit.y = y;
    this.arrive(unit);
  }

  remove(unit: BattleUnit): void {
    unit.isAlive = false;
    if (unit.foes > 0) this.countFoes(unit, -1);
    this.friendsOf(unit).remove(unit);
  }
}
