import type { BattleUnit } from "./battle-unit.js";
import type { Battlefield } from "./battlefield.js";
import { SLACK } from "./distances.js";
import { gainAt, gainIn, mostGainFrom, pairOf, TIE } from "./gains.js";
import {
  bit,
  type FixedList,
  greater,
  lesser,
  newList,
  type Real,
  roundedUp,
  type Whole,
} from "./platform.js";
import type { Pair } from "./records/pairs.js";
import { SECOND_MOVE } from "./records/settings.js";
import { CHARGING, IN_COVER, MELEE } from "./stances.js";

/** The kinds of plan. */
export const STAY = 0;
export const SHOOT = 1;
export const HOLD = 2;
export const CLOSE = 3;
export const CHARGE_AT = 4;

/** The best of the plans that a unit has considered. With none above 0, it stays where it is. */
export class Plan {
  kind: Whole = STAY;
  /** The objective or the enemy that it makes for, by its index, and how near to that it stops. */
  aim: Whole = 0;
  stop: Real = 0;
  value: Real = 0;
  /** The activations that must pass before it pays. */
  wait: Whole = 0;
  move: Real = 0;
  /** How far the unit goes when it runs. One that cannot move cannot run. */
  pace: Real = 0;
  private perPace: Real = 0;
  /** A wait that is too long for this battle. One more is the longest that is ever asked about. */
  private never: Whole = 0;
  /** For each wait, the share of a plan's value that counts. */
  private readonly discounts: FixedList<Real>;

  constructor(mostRounds: Whole) {
    this.discounts = newList<Real>(mostRounds + 3);
  }

  /** A value is halved for each activation of waiting, and is nothing if the plan cannot pay before the battle ends. */
  beginRound(roundsLeft: Whole): void {
    this.never = roundsLeft + 1;
    let share: Real = 1;
    for (let wait = 0; wait <= this.never + 1; wait++) {
      this.discounts.set(wait, wait < roundsLeft ? share : 0);
      share /= 2;
    }
  }

  /** Starts again, for another activation. */
  begin(field: Battlefield, unit: BattleUnit): void {
    const run = field.settings.run;
    const move = unit.status.move;
    this.kind = STAY;
    this.value = 0;
    this.wait = 0;
    this.move = move;
    this.pace = move === 0 ? 0 : run === SECOND_MOVE ? unit.status.runningMove : move + run;
    this.perPace = 1 / greater(this.pace, SLACK);
  }

  isBeatenBy(value: Real, wait: Whole): boolean {
    return value * this.discounts.get(wait) > this.value + TIE;
  }

  consider(kind: Whole, value: Real, wait: Whole, aim: Whole, stop: Real): void {
    if (!this.isBeatenBy(value, wait)) return;
    this.kind = kind;
    this.value = value * this.discounts.get(wait);
    this.aim = aim;
    this.stop = stop;
    this.wait = wait;
  }

  /** The activations of running after which a plain move covers the rest of a distance. */
  waitFor(distance: Real): Whole {
    return this.runsFor(distance - this.move, 0);
  }

  /** The activations of running that cover a distance, and at least `least`. */
  runsFor(distance: Real, least: Real): Whole {
    const runs = distance * this.perPace - SLACK;
    return roundedUp(greater(least, lesser(runs, this.never)));
  }
}

function signOf(value: Real): Whole {
  return bit(value > 0) - bit(value < 0);
}

/** Stand and shoot: the best gain against an enemy that the unit sees. */
function valueOfStanding(field: Battlefield, unit: BattleUnit): Real {
  let best: Real = 0;
  for (let index = 0; index < field.targetCount; index++) {
    const enemy = field.targets.get(index);
    best = greater(best, enemy.seen * gainAt(enemy.cover, enemy.measured, unit, enemy));
  }
  return best;
}

/**
 * Hold an objective: the prize for turning a loss into a tie or a tie into a lead, and twice that for both. If a
 * plain move gets there, the unit can shoot as well.
 */
function considerHolding(plan: Plan, field: Battlefield, unit: BattleUnit, standing: Real): void {
  const settings = field.settings;
  const friends = field.friendsOf(unit).control;
  const enemies = field.enemiesOf(unit).control;
  for (let index = 0; index < settings.objectives; index++) {
    const own = ((unit.objectives >> index) & 1) * unit.control;
    const leadWithout = friends.get(index) - own - enemies.get(index);
    const swing = signOf(leadWithout + unit.control) - signOf(leadWithout);
    const distance = unit.toObjectives.get(index) - settings.hold;
    // A unit that runs there counts in the same round.
    const wait = plan.runsFor(distance, 1) - 1;
    const value = swing * settings.prize + bit(distance <= plan.move + SLACK) * standing;
    plan.consider(HOLD, value, wait, index, settings.hold);
  }
}

/** Close to a range at which the unit's shooting gets better: to shoot on the move, or standing an activation later. */
function considerClosing(plan: Plan, pair: Pair, unit: BattleUnit, enemy: BattleUnit): void {
  let better = enemy.cover === IN_COVER ? pair.inCover : pair.inOpen;
  while (better) {
    const range = better.range;
    if (range < enemy.measured) {
      const wait = plan.waitFor(enemy.distance - range);
      const untilSeen = bit(wait + enemy.seen === 0);
      plan.consider(CLOSE, gainIn(pair, better.moving, unit, enemy), wait + untilSeen, enemy.index, range);
      plan.consider(CLOSE, gainIn(pair, better.standing, unit, enemy), wait + 1, enemy.index, range);
    }
    better = better.nearer;
  }
}

/** Charge: the gain in melee, less half of what a strike back would gain. */
function considerCharging(
  plan: Plan,
  field: Battlefield,
  unit: BattleUnit,
  enemy: BattleUnit,
  wait: Whole,
): void {
  const risk: Real = field.settings.strikeBack ? gainAt(MELEE, 0, enemy, unit) / 2 : 0;
  const gain = gainAt(CHARGING, 0, unit, enemy);
  if (plan.isBeatenBy(gain, wait)) plan.consider(CHARGE_AT, gain - risk, wait, enemy.index, 1);
}

function considerEnemies(plan: Plan, field: Battlefield, unit: BattleUnit): void {
  const reach = field.settings.charge === SECOND_MOVE ? plan.move : field.settings.charge;
  const enemies = field.enemiesOf(unit);
  for (let index = 0; index < enemies.count; index++) {
    const enemy = enemies.living.get(index);
    const pair = pairOf(unit, enemy);
    if (mostGainFrom(pair.mostByClosing, unit, enemy) > plan.value && enemy.foes === 0)
      considerClosing(plan, pair, unit, enemy);
    const wait = plan.waitFor(enemy.distance - reach);
    if (plan.isBeatenBy(mostGainFrom(pair.mostByCharging, unit, enemy), wait))
      considerCharging(plan, field, unit, enemy, wait);
  }
}

/** Makes `plan` the one with the highest value, for a unit that has looked at its enemies. */
export function choosePlan(plan: Plan, field: Battlefield, unit: BattleUnit): void {
  const standing = valueOfStanding(field, unit);
  plan.begin(field, unit);
  plan.consider(SHOOT, standing, 0, 0, 0);
  considerHolding(plan, field, unit, standing);
  if (plan.move !== 0) considerEnemies(plan, field, unit);
}
