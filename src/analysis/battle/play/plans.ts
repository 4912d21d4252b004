import { LIMITS } from "../../../common/limits.js";
import { type BattleUnit, distanceBetween, type Point, SLACK } from "./battle-unit.js";
import type { Battlefield } from "./battlefield.js";
import type { PlanKind } from "./events.js";
import { gainAt, gainIn, gainInMelee, mostGainFrom, TIE } from "./gains.js";
import type { MeanDamages } from "./mean-damage.js";
import { CHARGING } from "./stances.js";

/** A wait that is too long for any battle. One more is the longest that is ever asked about. */
const NEVER = LIMITS.rounds + 1;
const WAITS = NEVER + 2;

/**
 * For each number of rounds left and each wait, the share of a plan's value that counts. It is halved for each activation
 * of waiting, and is nothing if the plan cannot pay before the battle ends.
 */
const DISCOUNTS = new Float64Array((LIMITS.rounds + 1) * WAITS);
for (let rounds = 1; rounds <= LIMITS.rounds; rounds++)
  for (let wait = 0; wait < rounds; wait++) DISCOUNTS[rounds * WAITS + wait] = 2 ** -wait;

// These two need no branch, which the processor would often guess wrong.
const atLeastZero = (whole: number): number => whole & ~(whole >> 31);
const signOf = (value: number): number => +(value > 0) - +(value < 0);

/** The best of the plans that a unit has considered. With none above 0, it stays where it is. */
export class Plan {
  kind: PlanKind = "stay";
  value = 0;
  /** Where it makes for, and how near to that it stops. */
  place: Point | undefined = undefined;
  stop = 0;
  /** The activations that must pass before it pays. */
  wait = 0;
  move = 0;
  /** How far the unit goes when it runs. One that cannot move cannot run. */
  pace = 0;
  /** Where the discounts for the rounds that are left begin. */
  private discounts = 0;

  /** Starts again, for another activation. */
  begin({ scenario, round }: Battlefield, { status }: BattleUnit): void {
    const { run } = scenario;
    this.kind = "stay";
    this.value = 0;
    this.place = undefined;
    this.stop = 0;
    this.wait = 0;
    this.move = status.move;
    this.pace = status.move === 0 ? 0 : typeof run === "number" ? status.move + run : status.runningMove;
    this.discounts = (scenario.rounds - round) * WAITS;
  }

  isBeatenBy(value: number, wait: number): boolean {
    return value * DISCOUNTS[this.discounts + wait]! > this.value + TIE;
  }

  consider(kind: PlanKind, value: number, wait: number, place: Point | undefined, stop: number): void {
    if (!this.isBeatenBy(value, wait)) return;
    this.kind = kind;
    this.value = value * DISCOUNTS[this.discounts + wait]!;
    this.place = place;
    this.stop = stop;
    this.wait = wait;
  }

  /** The activations of running after which a plain move covers the rest of a distance. */
  waitFor(distance: number): number {
    return atLeastZero(this.runsFor(distance - this.move));
  }

  /** The activations of running that cover a distance. It is below 1 for a distance that needs none. */
  runsFor(distance: number): number {
    const runs = distance / (this.pace || SLACK) - SLACK;
    return runs > NEVER ? NEVER : Math.ceil(runs) | 0;
  }
}

const plan = new Plan();

/** Stand and shoot: the best gain against an enemy that the unit sees. */
function valueOfStanding(field: Battlefield, unit: BattleUnit): number {
  const enemies = field.enemiesOf(unit);
  let best = 0;
  for (let index = 0; index < field.targetCount; index++) {
    const enemy = enemies[field.targets[index]!]!;
    const gain = enemy.seen * gainAt(field.means, enemy.cover, enemy.measured, unit, enemy);
    if (gain > best) best = gain;
  }
  return best;
}

/**
 * Hold an objective: the prize for turning a loss into a tie or a tie into a lead, and twice that for both. If a
 * plain move gets there, the unit can shoot as well.
 */
function considerHolding(field: Battlefield, unit: BattleUnit, standing: number): void {
  const { objectives, prize } = field;
  const { hold } = field.scenario;
  const { control, side } = unit;
  for (let index = 0; index < objectives.length; index++) {
    const objective = objectives[index]!;
    const own = ((unit.objectives >> index) & 1) * control;
    const leadWithout = field.controlAt(index, side) - own - field.controlAt(index, 1 - side);
    const swing = signOf(leadWithout + control) - signOf(leadWithout);
    const distance = distanceBetween(unit, objective) - hold;
    // A unit that runs there counts in the same round.
    const wait = atLeastZero(plan.runsFor(distance) - 1);
    plan.consider("hold", swing * prize + +(distance <= plan.move + SLACK) * standing, wait, objective, hold);
  }
}

/** Close to a range at which the unit's shooting gets better: to shoot on the move, or standing an activation later. */
function considerClosing(means: MeanDamages, unit: BattleUnit, enemy: BattleUnit): void {
  const { pair } = enemy;
  const ranges = means.betterRanges(pair, enemy.cover);
  for (let index = 0; index < ranges.length; index++) {
    const { range, moving, standing } = ranges[index]!;
    if (range >= enemy.measured) continue;
    const wait = plan.waitFor(enemy.distance - range);
    const untilSeen = +(wait + enemy.seen === 0);
    plan.consider("close", gainIn(means, pair, moving, unit, enemy), wait + untilSeen, enemy, range);
    plan.consider("close", gainIn(means, pair, standing, unit, enemy), wait + 1, enemy, range);
  }
}

/** Charge: the gain in melee, less half of what a strike back would gain. */
function considerCharging(field: Battlefield, unit: BattleUnit, enemy: BattleUnit, wait: number): void {
  const gain = gainAt(field.means, CHARGING, 0, unit, enemy);
  if (!plan.isBeatenBy(gain, wait)) return;
  const risk = field.scenario.strikeBack ? gainInMelee(field, enemy, unit) / 2 : 0;
  plan.consider("charge", gain - risk, wait, enemy, 1);
}

function considerEnemies(field: Battlefield, unit: BattleUnit): void {
  const { means } = field;
  const { charge } = field.scenario;
  const reach = typeof charge === "number" ? charge : plan.move;
  const enemies = field.enemiesOf(unit);
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index]!;
    if (mostGainFrom(means.mostByClosing(enemy.pair), unit, enemy) > plan.value && enemy.foes === 0)
      considerClosing(means, unit, enemy);
    const wait = plan.waitFor(enemy.distance - reach);
    if (plan.isBeatenBy(mostGainFrom(means.mostByCharging(enemy.pair), unit, enemy), wait))
      considerCharging(field, unit, enemy, wait);
  }
}

/** The plan with the highest value, for a unit that has looked at its enemies. It holds until the next is chosen. */
export function choosePlan(field: Battlefield, unit: BattleUnit): Plan {
  const standing = valueOfStanding(field, unit);
  plan.begin(field, unit);
  plan.consider("shoot", standing, 0, undefined, 0);
  considerHolding(field, unit, standing);
  if (plan.move !== 0) considerEnemies(field, unit);
  return plan;
}
