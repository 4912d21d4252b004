import { host } from "./host.js";
import { type FixedList, newList, type Real, type Whole } from "./platform.js";
import type { Pair } from "./records/pairs.js";
import type { Status, UnitType } from "./records/units.js";
import type { Stance } from "./stances.js";

/** One unit on the table, with all that lasts from one activation to the next. It serves in battle after battle. */
export class BattleUnit {
  x: Real = 0;
  y: Real = 0;
  /** What the enemy scores for each point of its health. */
  worth: Real = 0;
  /** Its status's, which every gain reads. */
  strength: Real = 0;
  health: Real = 0;
  /** Its status's, or none while it is shaken. */
  control: Real = 0;
  /** `IN_COVER` or 0, to be added to the stance of a shot at it. */
  cover: Stance = 0;
  /** How many living enemies are on its spot. With any, it is in melee. */
  foes: Whole = 0;
  /** The objectives that it is near enough to count for, one bit each. */
  objectives: Whole = 0;
  side: Whole = 0;
  isAlive: boolean = true;
  isShaken: boolean = false;
  /** The last round in which it struck back. */
  struckBackIn: Whole = -1;
  /** The number of what the game has it remember, such as spent weapons. */
  memory: Whole = 0;
  roundsSpent: Whole = 0;
  status: Status;
  /** The enemy's points that it has destroyed, its own that it has lost, and the score that it has won by holding. */
  destroyed: Real = 0;
  lost: Real = 0;
  held: Real = 0;
  /** As the unit that is now acting finds it. `seen` is 1 or 0. */
  distance: Real = 0;
  measured: Whole = 1;
  seen: Whole = 0;
  /** Its own pair with each enemy, by the enemy's index. */
  readonly pairs: FixedList<Pair>;
  /** How far it stands from each objective. */
  readonly toObjectives: FixedList<Real>;
  price: Real = 0;
  private parts: Whole = 0;
  private room: Whole = 0;
  /** The price of each of its parts. */
  private points: FixedList<Real> = newList<Real>(0);

  constructor(
    /** Its place among the units of both armies, A's first. */
    readonly index: Whole,
    public type: UnitType,
    mostUnits: Whole,
    mostObjectives: Whole,
  ) {
    this.status = type.unhurt;
    this.toObjectives = newList<Real>(mostObjectives);
    this.pairs = newList<Pair>(mostUnits);
  }

  /** Makes it a fresh unit of this type. The prices of its parts are to follow. */
  enlist(type: UnitType, side: Whole, parts: Whole): void {
    this.type = type;
    this.status = type.unhurt;
    this.side = side;
    this.control = 0;
    this.foes = 0;
    this.objectives = 0;
    this.isAlive = true;
    this.isShaken = false;
    this.struckBackIn = -1;
    this.memory = 0;
    this.roundsSpent = 0;
    this.destroyed = 0;
    this.lost = 0;
    this.held = 0;
    this.price = 0;
    this.parts = 0;
    if (parts <= this.room) return;
    this.room = 2 * parts;
    this.points = newList<Real>(this.room);
  }

  addPart(points: Real): void {
    this.points.set(this.parts++, points);
    this.price += points;
  }

  statusIn(state: Whole): Status {
    const type = this.type;
    const known = type.statuses.get(state, null);
    return known ? known : type.statuses.add(state, host.status(type.number, state))!;
  }

  /** The points that it has lost once it has this status. */
  lostAt(status: Status): Real {
    let lost: Real = 0;
    for (let part = 0; part < this.parts; part++) lost += this.points.get(part) * status.lost.get(part);
    return lost;
  }
}
