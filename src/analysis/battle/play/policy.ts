// What a unit does when it is activated. docs/battles.md says the same in words.
// Chance would have the processor guess many branches wrong, so some conditions are counted as 1 or 0 instead.

import { BattleUnit, distanceBetween, measured, SLACK } from "./battle-unit.js";
import type { Battlefield } from "./battlefield.js";
import { gainAt, gainInMelee, TIE } from "./gains.js";
import { AT_SEEN, AT_UNSEEN } from "./mean-damage.js";
import { choosePlan, type Plan } from "./plans.js";
import { CHARGING, MELEE, MOVED, type Stance, UNSEEN } from "./stances.js";

export function activate(field: Battlefield, unit: BattleUnit): void {
  if (unit.isShaken) {
    field.setShaken(unit, false);
    field.record?.({ kind: "recover", unit: unit.index });
  } else if (unit.foes > 0) {
    fight(field, unit, bestFoe(field, unit), MELEE);
  } else {
    look(field, unit);
    carryOut(field, unit, choosePlan(field, unit));
  }
}

function measure(unit: BattleUnit, enemy: BattleUnit): void {
  enemy.distance = distanceBetween(unit, enemy);
  enemy.measured = measured(enemy.distance);
}

/** Enemies in melee cannot be shot at. Each of the others is seen or not, by chance. */
function look(field: Battlefield, unit: BattleUnit): void {
  const { means, random, targets } = field;
  const { sight } = field.scenario;
  const enemies = field.enemiesOf(unit);
  let count = 0;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index]!;
    const isFree = +(enemy.foes === 0);
    measure(unit, enemy);
    enemy.pair = field.pairOf(unit, enemy);
    enemy.seen = random.chanceIf(isFree, sight);
    targets[count] = index;
    count += +((means.shotsOf(enemy.pair) & (enemy.seen * AT_SEEN + isFree * AT_UNSEEN)) !== 0);
  }
  field.targetCount = count;
}

/** The unit moves straight toward its plan's place. It shoots unless it ran, and then makes its charge. */
function carryOut(field: Battlefield, unit: BattleUnit, plan: Plan): void {
  if (field.record) recordPlan(field, unit, plan);
  const { place } = plan;
  const distance = place ? distanceBetween(unit, place) : 0;
  const toGo = distance - plan.stop;
  const chargesNow = plan.kind === "charge" && plan.wait === 0;
  const moves = place !== undefined && toGo > SLACK;
  const runs = moves && !chargesNow && toGo > plan.move + SLACK;
  if (moves) {
    const share = Math.min(toGo, runs ? plan.pace : plan.move) / distance;
    const x = unit.x + (place.x - unit.x) * share;
    const y = unit.y + (place.y - unit.y) * share;
    field.move(unit, runs ? "run" : "move", x, y, field.drawCover());
  }
  if (!runs && (!chargesNow || field.scenario.shootAndCharge)) shoot(field, unit, moves ? MOVED : 0);
  // Its own shot may have destroyed it, or shaken it.
  if (chargesNow && place instanceof BattleUnit && place.isAlive && unit.isAlive && !unit.isShaken) {
    field.move(unit, "charge", place.x, place.y, place.cover);
    fight(field, unit, place, CHARGING);
  }
}

/** It shoots the enemy that gives the highest gain, among those that it sees, or that it does not where the game allows. */
function shoot(field: Battlefield, unit: BattleUnit, moved: Stance): void {
  let target: BattleUnit | undefined;
  let best = 0;
  const enemies = field.enemiesOf(unit);
  for (let index = 0; index < field.targetCount; index++) {
    const enemy = enemies[field.targets[index]!]!;
    if (moved !== 0) measure(unit, enemy);
    const gain = gainAt(field.means, stanceAgainst(enemy, moved), enemy.measured, unit, enemy);
    if (gain <= (target ? best + TIE : 0)) continue;
    target = enemy;
    best = gain;
  }
  if (target) field.attack(unit, target, stanceAgainst(target, moved), target.measured);
}

const stanceAgainst = (enemy: BattleUnit, moved: Stance): Stance =>
  enemy.cover + moved + (1 - enemy.seen) * UNSEEN;

/** The enemy on the unit's spot that gives the highest gain. */
function bestFoe(field: Battlefield, unit: BattleUnit): BattleUnit {
  let foe: BattleUnit | undefined;
  let best = Number.NEGATIVE_INFINITY;
  const enemies = field.enemiesOf(unit);
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index]!;
    if (enemy.x !== unit.x || enemy.y !== unit.y) continue;
    const gain = gainInMelee(field, unit, enemy);
    if (gain <= best + TIE) continue;
    foe = enemy;
    best = gain;
  }
  return foe!;
}

/** A unit that is attacked in melee hits back, once a round, unless it is shaken. */
function fight(field: Battlefield, unit: BattleUnit, enemy: BattleUnit, stance: Stance): void {
  field.attack(unit, enemy, stance, 0);
  if (
    !field.scenario.strikeBack ||
    !unit.isAlive ||
    !enemy.isAlive ||
    enemy.isShaken ||
    enemy.struckBackIn === field.round
  )
    return;
  enemy.struckBackIn = field.round;
  field.attack(enemy, unit, MELEE, 0, true);
}

function recordPlan(field: Battlefield, unit: BattleUnit, { kind, place, stop }: Plan): void {
  field.record?.({
    kind: "plan",
    unit: unit.index,
    plan: kind,
    ...(place instanceof BattleUnit && { enemy: place.index }),
    ...(kind === "hold" && place && { objective: field.objectives.indexOf(place) }),
    ...(kind === "close" && { range: stop }),
  });
}
