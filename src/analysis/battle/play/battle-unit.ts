import { NO_MEMORY } from "../../../matchup/turns/cached-attack.js";
import type { Unit } from "../../../systems/unit.js";
import type { Target } from "./roles.js";
import type { Stance } from "./stances.js";
import type { Status, UnitType } from "./unit-type.js";

/** A unit of an army. Its price is given here, since battles are also fought at prices other than the listed ones. */
export interface ArmyUnit {
  readonly unit: Unit;
  /** The price of each of its parts. */
  readonly points: readonly number[];
}

export type Army = readonly ArmyUnit[];

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Allows for rounding when distances are compared. */
export const SLACK = 1e-6;

export function distanceBetween(one: Point, other: Point): number {
  const across = one.x - other.x;
  const along = one.y - other.y;
  return Math.sqrt(across * across + along * along);
}

/** A distance as an attack takes it: rounded up to a whole number, and at least 1. */
export const measured = (distance: number): number => Math.max(1, Math.ceil(distance - SLACK) | 0);

/** One unit on the table, with all that lasts from one activation to the next. */
export class BattleUnit implements Point {
  status: Status;
  /** Its status's, which every gain reads. */
  strength = 0.5;
  health = 0;
  readonly target: Target;
  isAlive = true;
  /** Its status's, or none while it is shaken. */
  control = 0;
  x = 0.5;
  y = 0.5;
  /** `IN_COVER` or 0, to be added to the stance of a shot at it. */
  cover: Stance = 0;
  isShaken = false;
  /** How many living enemies are on its spot. With any, it is in melee. */
  foes = 0;
  /** The objectives that it is near enough to count for, one bit each. */
  objectives = 0;
  /** The last round in which it struck back. */
  struckBackIn = -1;
  /** The number of what the game has it remember, such as spent weapons. */
  memory = NO_MEMORY;
  roundsSpent = 0;
  /** What the enemy scores for each point of its health. */
  worth = 0.5;
  /** The enemy's points that it has destroyed, its own that it has lost, and the score that it has won by holding. */
  destroyed = 0;
  lost = 0;
  held = 0;
  /** As the unit that is now acting finds it. */
  distance = 0.5;
  measured = 1;
  /** 1 or 0. */
  seen = 0;
  /** Where the mean damage to it by the unit that is now acting lies. */
  pair = 0;

  constructor(
    readonly type: UnitType,
    readonly points: readonly number[],
    readonly side: 0 | 1,
    /** Its place among the units of both armies, A's first. */
    readonly index: number,
  ) {
    this.status = type.unhurt;
    this.target = type.asTarget;
  }

  /** The points that it has lost once it has this status. */
  lostAt(status: Status): number {
    let lost = 0;
    for (let part = 0; part < this.points.length; part++)
      lost += this.points[part]! * (status.lost[part]! - this.type.unhurt.lost[part]!);
    return lost;
  }
}
