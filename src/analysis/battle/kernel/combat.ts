// An attack, and what follows from it on the table.

import { caseWith, rollAttack } from "./attacks.js";
import type { BattleUnit } from "./battle-unit.js";
import { type Battlefield, distanceBetween } from "./battlefield.js";
import { SLACK } from "./distances.js";
import { host } from "./host.js";
import type { Real, Whole } from "./platform.js";
import { AURA, type TargetCase, UNCHANGED } from "./records/attacks.js";
import { FLEES, NO_TEST } from "./records/settings.js";
import { LUCK_UNIT } from "./records/steps.js";
import type { Status } from "./records/units.js";
import type { Stance } from "./stances.js";

/** The unit state in which no models are left. */
export const WIPED = 0;

/** Adds the auras of a unit's friends that reach it in its role. */
function withAuras(field: Battlefield, base: TargetCase, unit: BattleUnit, isAttacking: boolean): TargetCase {
  const friends = field.friendsOf(unit);
  let found = base;
  for (let index = 0; index < friends.count; index++) {
    const friend = friends.living.get(index);
    if (friend === unit) continue;
    let aura = friend.status.auras;
    while (aura) {
      if (aura.whileAttacking === isAttacking && distanceBetween(unit, friend) <= aura.reach + SLACK)
        found = caseWith(found, AURA, aura.number);
      aura = aura.next;
    }
  }
  return found;
}

function hurt(field: Battlefield, unit: BattleUnit, status: Status, by: BattleUnit): void {
  const lost = unit.lostAt(status);
  by.destroyed += lost - unit.lost;
  unit.lost = lost;
  unit.status = status;
  field.recount(unit);
  if (status.models === 0) field.remove(unit);
}

function testMorale(field: Battlefield, unit: BattleUnit, attacker: BattleUnit): void {
  const morale = field.settings.morale;
  if (morale === NO_TEST || unit.status.morale === 1) return;
  const passed = field.random.chance(unit.status.morale);
  if (field.isRecorded) host.recordMorale(unit.index, passed);
  if (passed) return;
  if (morale === FLEES) hurt(field, unit, unit.statusIn(WIPED), attacker);
  else field.setShaken(unit, true);
}

function suffer(field: Battlefield, unit: BattleUnit, after: Status, by: BattleUnit): void {
  const before = unit.status;
  hurt(field, unit, after, by);
  if (2 * after.health <= unit.type.unhurt.health && after.models > 0 && after.health < before.health)
    testMorale(field, unit, by);
}

/** Luck counts up to twice as much early on, since what it destroys would have gone on fighting. */
function countLuck(field: Battlefield, target: BattleUnit): void {
  const rounds: Real = field.settings.rounds;
  const weight = ((2 * target.side - 1) * target.worth * (2 * rounds - 1 - field.round)) / rounds;
  field.luck += (weight * field.player.luck) / LUCK_UNIT;
}

/** `distance` is 0 in melee. */
export function attack(
  field: Battlefield,
  unit: BattleUnit,
  enemy: BattleUnit,
  stance: Stance,
  distance: Whole,
  isStrikeBack: boolean,
): void {
  let target = enemy.type.plain;
  if (field.hasAuras) target = withAuras(field, withAuras(field, target, unit, true), enemy, false);
  const end = rollAttack(field.player, unit, enemy, target, stance, distance);
  if (!end) return;
  countLuck(field, enemy);
  const own = end.attacker === UNCHANGED ? unit.status : unit.statusIn(end.attacker);
  const after = enemy.statusIn(end.target);
  if (field.isRecorded) {
    host.recordChange(unit.index, unit.status.number, own.number, unit.lostAt(own));
    host.recordChange(enemy.index, enemy.status.number, after.number, enemy.lostAt(after));
    host.recordAttack(stance, distance, isStrikeBack, target.number);
  }
  if (after !== enemy.status) suffer(field, enemy, after, unit);
  // What a unit loses by its own attack counts as destroyed by the enemy that it attacked.
  if (own !== unit.status) suffer(field, unit, own, enemy);
}
