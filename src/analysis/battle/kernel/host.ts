// The kernel knows no game. It asks its host for each record that it lacks, and keeps it. Records are named by the
// host's numbers. The build turns the interface below into WebAssembly's imports, so it may hold only methods.

import type { Real, Whole } from "./platform.js";
import type { Attack, AttackEnd, AttackStates, TargetCase, Usage, Usages } from "./records/attacks.js";
import type { Pair } from "./records/pairs.js";
import type { AliasRow, Step } from "./records/steps.js";
import type { Status } from "./records/units.js";

export interface Host {
  /** Replaces the random words. */
  refill(): void;

  status(type: Whole, state: Whole): Status;
  /** The unit state that a status has become as the next round begins. */
  recovered(type: Whole, state: Whole): Whole;
  pair(attacker: Whole, target: Whole): Pair;

  targetCase(base: Whole, detail: Whole, value: Whole): TargetCase;
  usages(attacker: Whole, targetCase: Whole): Usages;
  usage(usages: Whole, form: Whole, targetCase: Whole): Usage;
  attack(armament: Whole, targetCase: Whole): Attack;

  statesByAttacker(states: Whole, status: Whole): AttackStates;
  statesByMemory(states: Whole, memory: Whole): AttackStates;
  start(states: Whole, unitState: Whole): Whole;
  end(states: Whole, state: Whole): AttackEnd;

  row(step: Whole, state: Whole): AliasRow;
  pick(step: Whole, state: Whole): Step;
  /** Plays a step with dice, which may take random words. */
  roll(step: Whole, times: Whole, state: Whole): Whole;

  // The rest are called only in a battle that is recorded. Units go by their places, A's first.
  recordDeploy(unit: Whole, x: Real, y: Real, cover: Whole): void;
  recordRound(round: Whole): void;
  recordRecovery(unit: Whole): void;
  /** `aim` is an enemy or an objective. */
  recordPlan(unit: Whole, kind: Whole, aim: Whole, stop: Real): void;
  recordMove(unit: Whole, how: Whole, x: Real, y: Real, cover: Whole): void;
  /** Comes before an attack, for its attacker and then its target, with the points that the unit has then lost. */
  recordChange(unit: Whole, before: Whole, after: Whole, lost: Real): void;
  recordAttack(stance: Whole, distance: Whole, isStrikeBack: boolean, targetCase: Whole): void;
  recordMorale(unit: Whole, passed: boolean): void;
  /** Comes before a round's score, for each objective. */
  recordControl(a: Real, b: Real): void;
  recordScore(): void;
}

export let host: Host;

/** In JavaScript all kernels share this module, so each names its host before it plays. */
export function useHost(own: Host): void {
  host = own;
}
