// What the host may call. In WebAssembly a record is only an address, so the host never looks inside one.

import type { BattleUnit } from "./battle-unit.js";
import type { Battlefield } from "./battlefield.js";
import type { FixedList, Real, Whole } from "./platform.js";
import type { Attack, TargetCase, Usage } from "./records/attacks.js";
import type { Settings } from "./records/settings.js";
import type { Step } from "./records/steps.js";

export { enlist, findPair } from "./deployment.js";
export { playBattle } from "./rounds.js";

export function wordsOf(field: Battlefield): FixedList<Whole> {
  return field.random.words;
}

export function wordsUsed(field: Battlefield): Whole {
  return field.random.used;
}

export function setWordsUsed(field: Battlefield, used: Whole): void {
  field.random.used = used;
}

export function hasAttack(usage: Usage, target: TargetCase): boolean {
  return usage.armament.attacks.get(target.number, null) !== null;
}

export function addAttack(usage: Usage, target: TargetCase, attack: Attack): void {
  usage.armament.attacks.add(target.number, attack);
}

export function playStep(field: Battlefield, step: Step, times: Whole, state: Whole): Whole {
  return field.player.play(step, times, state);
}

/** Empties the table for another battle. */
export function clear(field: Battlefield, settings: Settings, isRecorded: boolean): void {
  field.settings = settings;
  field.isRecorded = isRecorded;
  field.unitCount = 0;
}

export function addPart(unit: BattleUnit, points: Real): void {
  unit.addPart(points);
}

export function luckIn(field: Battlefield): Real {
  return field.luck;
}

export function destroyedBy(unit: BattleUnit): Real {
  return unit.destroyed;
}

export function lostBy(unit: BattleUnit): Real {
  return unit.lost;
}

export function heldBy(unit: BattleUnit): Real {
  return unit.held;
}

export function isAlive(unit: BattleUnit): boolean {
  return unit.isAlive;
}
