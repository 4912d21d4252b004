// What a unit does when it is activated. docs/battles.md says the same in words.
// Chance would have the processor guess many branches wrong, so some conditions are counted as 1 or 0 instead.

import type { BattleUnit } from "./battle-unit.js";
import { areOnOneSpot, type Battlefield, CHARGE, distanceBetween, MOVE, RUN } from "./battlefield.js";
import { attack } from "./combat.js";
import { lengthOf, measured, SLACK } from "./distances.js";
import { gainAt, pairOf, TIE } from "./gains.js";
import { host } from "./host.js";
import { CHARGE_AT, choosePlan, HOLD, type Plan, SHOOT, STAY } from "./plans.js";
import { bit, lesser, type Real } from "./platform.js";
import { AT_SEEN, AT_UNSEEN } from "./records/pairs.js";
import { CHARGING, MELEE, MOVED, type Stance, UNSEEN } from "./stances.js";

export function activate(plan: Plan, field: Battlefield, unit: BattleUnit): void {
  if (unit.isShaken) {
    field.setShaken(unit, false);
    if (field.isRecorded) host.recordRecovery(unit.index);
  } else if (unit.foes > 0) {
    fight(field, unit, bestFoe(field, unit), MELEE);
  } else {
    look(field, unit);
    choosePlan(plan, field, unit);
    if (field.isRecorded) host.recordPlan(unit.index, plan.kind, plan.aim, plan.stop);
    if (plan.kind === STAY || plan.kind === SHOOT) shoot(field, unit, 0);
    else advance(plan, field, unit);
  }
}

function measure(unit: BattleUnit, enemy: BattleUnit): void {
  enemy.distance = distanceBetween(unit, enemy);
  enemy.measured = measured(enemy.distance);
}

/** Enemies in melee cannot be shot at. Each of the others is seen or not, by chance. */
function look(field: Battlefield, unit: BattleUnit): void {
  const enemies = field.enemiesOf(unit);
  let count = 0;
  for (let index = 0; index < enemies.count; index++) {
    const enemy = enemies.living.get(index);
    const isFree = bit(enemy.foes === 0);
    measure(unit, enemy);
    enemy.seen = field.random.chanceIf(isFree, field.settings.sight);
    field.targets.set(count, enemy);
    count += bit((pairOf(unit, enemy).shots & (enemy.seen * AT_SEEN + isFree * AT_UNSEEN)) !== 0);
  }
  field.targetCount = count;
}

/** The unit moves straight toward its plan's place. It shoots unless it ran, and then makes its charge. */
function advance(plan: Plan, field: Battlefield, unit: BattleUnit): void {
  const x = plan.kind === HOLD ? field.settings.places.get(plan.aim) : field.units.get(plan.aim).x;
  const y: Real = plan.kind === HOLD ? 0 : field.units.get(plan.aim).y;
  const distance = lengthOf(unit.x - x, unit.y - y);
  const toGo = distance - plan.stop;
  const chargesNow = plan.kind === CHARGE_AT && plan.wait === 0;
  const moves = toGo > SLACK;
  const runs = !chargesNow && toGo > plan.move + SLACK;
  if (moves) {
    const share = lesser(toGo, runs ? plan.pace : plan.move) / distance;
    const cover = field.drawCover();
    field.move(unit, runs ? RUN : MOVE, unit.x + (x - unit.x) * share, unit.y + (y - unit.y) * share, cover);
  }
  if (!runs && (!chargesNow || field.settings.shootAndCharge)) shoot(field, unit, moves ? MOVED : 0);
  if (chargesNow) charge(field, unit, field.units.get(plan.aim));
}

function charge(field: Battlefield, unit: BattleUnit, enemy: BattleUnit): void {
  // Its own shot may have destroyed either of them, or shaken it.
  if (!enemy.isAlive || !unit.isAlive || unit.isShaken) return;
  field.move(unit, CHARGE, enemy.x, enemy.y, enemy.cover);
  fight(field, unit, enemy, CHARGING);
}

/** It shoots the enemy that gives the highest gain, among those that it sees, or that it does not where the game allows. */
function shoot(field: Battlefield, unit: BattleUnit, moved: Stance): void {
  let target: BattleUnit | null = null;
  let toBeat: Real = 0;
  for (let index = 0; index < field.targetCount; index++) {
    const enemy = field.targets.get(index);
    if (moved !== 0) measure(unit, enemy);
    const gain = gainAt(stanceAgainst(enemy, moved), enemy.measured, unit, enemy);
    if (gain <= toBeat) continue;
    target = enemy;
    toBeat = gain + TIE;
  }
  if (target) attack(field, unit, target, stanceAgainst(target, moved), target.measured, false);
}

function stanceAgainst(enemy: BattleUnit, moved: Stance): Stance {
  return enemy.cover + moved + (1 - enemy.seen) * UNSEEN;
}

/** The enemy on the unit's spot that gives the highest gain. */
function bestFoe(field: Battlefield, unit: BattleUnit): BattleUnit {
  let foe: BattleUnit | null = null;
  let toBeat: Real = 0;
  const enemies = field.enemiesOf(unit);
  for (let index = 0; index < enemies.count; index++) {
    const enemy = enemies.living.get(index);
    if (!areOnOneSpot(unit, enemy)) continue;
    const gain = gainAt(MELEE, 0, unit, enemy);
    if (foe && gain <= toBeat) continue;
    foe = enemy;
    toBeat = gain + TIE;
  }
  return foe!;
}

/** A unit that is attacked in melee hits back, once a round, unless it is shaken. */
function fight(field: Battlefield, unit: BattleUnit, enemy: BattleUnit, stance: Stance): void {
  attack(field, unit, enemy, stance, 0, false);
  if (
    !field.settings.strikeBack ||
    !unit.isAlive ||
    !enemy.isAlive ||
    enemy.isShaken ||
    enemy.struckBackIn === field.round
  )
    return;
  enemy.struckBackIn = field.round;
  attack(field, enemy, unit, MELEE, 0, true);
}
