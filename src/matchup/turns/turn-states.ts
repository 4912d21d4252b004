// How an attack's own states follow from those of the two units, and lead back to them.

import { ContentMap } from "../../dice/content-map.js";
import type { Attack } from "../../systems/attack.js";
import { woundsOfSurvivors, woundsOfWholeUnit } from "./attacker-wounds.js";
import type { UnitStates } from "./unit-states.js";

/** The memory of a unit that has not attacked yet. */
export const NO_MEMORY = 0;

/**
 * Numbers the memories that games give. A memory is what an attacker keeps from one round to the next, such
 * as which of its weapons have overheated.
 */
export class Memories {
  readonly list: unknown[] = [];
  private readonly numbers = new ContentMap<unknown, number>();

  constructor() {
    this.numberOf(undefined);
  }

  /** Whether any attacker has yet carried anything from one round to the next. Most never do. */
  get hasAny(): boolean {
    return this.list.length > 1;
  }

  numberOf(memory: unknown): number {
    return this.numbers.obtain(memory, () => this.list.push(memory) - 1);
  }
}

/** An attacker as its turn begins, for an attack that reads or changes what it has suffered. */
export interface AttackerState {
  readonly states: UnitStates;
  readonly number: number;
}

/** How an attack's own states are made and read. */
export type StateRules = Pick<Attack, "start" | "wounds" | "memory" | "attacker">;

export function startOf(
  rules: StateRules,
  target: UnitStates,
  unitState: number,
  memory: unknown,
  own: AttackerState | undefined,
): unknown {
  const told = own && woundsOfSurvivors(own.states, own.states.list[own.number]!.wounds);
  return rules.start(target.list[unitState]!.wounds, memory, told);
}

/** The attacker's unit state, once an attack that reads it has ended in this state. */
export const attackerAfter = (rules: StateRules, { states, number }: AttackerState, state: unknown): number =>
  states.numberOf(woundsOfWholeUnit(states, states.list[number]!.wounds, rules.attacker!.wounds(state)));
