// Finds the attack that one unit makes on another, and rolls it.

import type { BattleUnit } from "./battle-unit.js";
import { host } from "./host.js";
import type { Whole } from "./platform.js";
import {
  type Attack,
  type AttackEnd,
  type AttackStates,
  DETAILS,
  LIVING,
  LOST_BEHIND,
  READS_MODELS,
  READS_NOTHING,
  ROUND,
  type TargetCase,
  type Usage,
  type Usages,
} from "./records/attacks.js";
import { formAt } from "./records/forms.js";
import type { Attacker } from "./records/units.js";
import type { Stance } from "./stances.js";
import type { StepPlayer } from "./steps.js";

export function caseWith(base: TargetCase, detail: Whole, value: Whole): TargetCase {
  const key = value * DETAILS + detail;
  const known = base.others.get(key, null);
  return known ? known : base.others.add(key, host.targetCase(base.number, detail, value))!;
}

/** Adds what the two units have been through to the target's case with its auras. */
function caseOf(unit: BattleUnit, enemy: BattleUnit, withAuras: TargetCase): TargetCase {
  const status = enemy.status;
  const reads = unit.status.attacker.reads | withAuras.reads;
  let found = withAuras;
  if (reads !== READS_NOTHING) {
    const living = (reads & READS_MODELS) !== 0 ? status.livingModels : status.livingParts;
    if (living !== 0) found = caseWith(found, LIVING, living);
  }
  if (status.lostBehind !== 0) found = caseWith(found, LOST_BEHIND, status.lostBehind);
  return unit.roundsSpent === 0 ? found : caseWith(found, ROUND, unit.roundsSpent);
}

function usagesOf(attacker: Attacker, target: TargetCase): Usages {
  if (attacker.readsTarget || target.changesAttackers) {
    const known = attacker.others.get(target.number, null);
    return known ? known : attacker.others.add(target.number, host.usages(attacker.number, target.number))!;
  }
  if (!attacker.usual) attacker.usual = host.usages(attacker.number, target.number);
  return attacker.usual!;
}

function usageOf(attacker: Attacker, target: TargetCase, stance: Stance, distance: Whole): Usage {
  const usages = usagesOf(attacker, target);
  const form = formAt(usages.forms, stance, distance);
  if (!usages.byForm.get(form)) usages.byForm.set(form, host.usage(usages.number, form, target.number));
  return usages.byForm.get(form)!;
}

function attackOf(usage: Usage, target: TargetCase): Attack {
  const armament = usage.armament;
  const known = armament.attacks.get(target.number, null);
  return known ? known : armament.attacks.add(target.number, host.attack(armament.number, target.number))!;
}

function statesFor(unit: BattleUnit, usual: AttackStates): AttackStates {
  let states = usual;
  if (states.readsAttacker) {
    const status = unit.status.number;
    const known = states.byAttacker.get(status, null);
    states = known ? known : states.byAttacker.add(status, host.statesByAttacker(states.number, status))!;
  }
  if (unit.memory === 0) return states;
  const known = states.byMemory.get(unit.memory, null);
  return known ? known : states.byMemory.add(unit.memory, host.statesByMemory(states.number, unit.memory))!;
}

function startOf(states: AttackStates, unitState: Whole): Whole {
  const known = states.starts.get(unitState, -1);
  return known >= 0 ? known : states.starts.add(unitState, host.start(states.number, unitState));
}

function endOf(states: AttackStates, state: Whole): AttackEnd {
  const known = states.ends.get(state, null);
  return known ? known : states.ends.add(state, host.end(states.number, state))!;
}

/** Rolls an attack, and notes what the attacker has spent. It gives `null` if there was none to make. */
export function rollAttack(
  player: StepPlayer,
  unit: BattleUnit,
  enemy: BattleUnit,
  withAuras: TargetCase,
  stance: Stance,
  distance: Whole,
): AttackEnd | null {
  const target = caseOf(unit, enemy, withAuras);
  const usage = usageOf(unit.status.attacker, target, stance, distance);
  const attack = attackOf(usage, target);
  if (!attack.states) return null;
  // A weapon that a game gives only in the first rounds, as a grenade, waits until the unit has a use for it.
  if (attack.spendsRound) unit.roundsSpent++;
  const states = statesFor(unit, attack.states!);
  player.luck = 0;
  const end = endOf(states, player.playRuns(attack.first, usage.copies, startOf(states, enemy.status.state)));
  unit.memory = end.memory;
  return end;
}
