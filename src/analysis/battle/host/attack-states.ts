import { ContentMap } from "../../../dice/content-map.js";
import type { StateIndex } from "../../../engines/state-index.js";
import { checkAttackerHealth } from "../../../matchup/turns/turn.js";
import {
  type AttackerState,
  attackerAfter,
  Memories,
  NO_MEMORY,
  type StateRules,
  startOf,
} from "../../../matchup/turns/turn-states.js";
import type { Attack } from "../../../systems/attack.js";
import { type AttackEnd, type AttackStates, UNCHANGED } from "../kernel/records/attacks.js";
import type { BattleTurns } from "../play/battle-turns.js";
import type { Target } from "../play/roles.js";
import type { Status, UnitType } from "../play/unit-type.js";
import type { Kernel } from "./kernel.js";

interface States {
  readonly rules: StateRules;
  readonly target: Target;
  readonly attacker: AttackerState | undefined;
  readonly memory: number;
}

/** A game's functions for states hold on to their matchup. */
const BYTES_OF_RULES = 2500;

/**
 * Makes the kernel's records of attacks' states. Attacks share those if the game gave the same functions for them, so
 * sharing can change nothing.
 */
export class HostStates {
  bytes = 0;
  private readonly list: States[] = [];
  private readonly known = new ContentMap<unknown, AttackStates>();
  private readonly memories = new Memories();

  constructor(
    private readonly kernel: Kernel,
    private readonly turns: BattleTurns,
    private readonly index: StateIndex,
  ) {}

  of(attack: Attack, target: Target): AttackStates {
    const { start, wounds, memory, attacker } = attack;
    const make = (rules: StateRules): AttackStates => {
      this.bytes += BYTES_OF_RULES;
      return this.add({ rules, target, attacker: undefined, memory: NO_MEMORY });
    };
    // The functions of a game written in code may be methods, which read the rest of their attack.
    if (!this.turns.roles.areShared) return make(attack);
    const key = [target.index, start, wounds, memory, attacker?.wounds, attacker?.health];
    return this.known.obtain(key, () => make({ start, wounds, memory, attacker }));
  }

  byAttacker(number: number, { asTarget }: UnitType, { state }: Status): AttackStates {
    const base = this.list[number]!;
    const { states } = asTarget;
    return this.known.obtain([number, asTarget.index, state], () => {
      checkAttackerHealth(states.list[state]!.survivors, base.rules.attacker!, states.health);
      return this.add({ ...base, attacker: { states, number: state } });
    });
  }

  byMemory(number: number, memory: number): AttackStates {
    return this.add({ ...this.list[number]!, memory });
  }

  start(number: number, unitState: number): number {
    const { rules, target, attacker, memory } = this.list[number]!;
    return this.index.idOf(startOf(rules, target.states, unitState, this.memories.list[memory], attacker));
  }

  end(number: number, id: number): AttackEnd {
    const { rules, target, attacker } = this.list[number]!;
    const state = this.index.stateOf(id);
    const memory = rules.memory?.(state);
    const { rules: battle } = this.turns;
    return this.kernel.create.AttackEnd(
      target.states.numberOf(rules.wounds(state)),
      attacker ? attackerAfter(rules, attacker, state) : UNCHANGED,
      this.memories.numberOf(battle.memory ? battle.memory(memory) : memory),
    );
  }

  private add(states: States): AttackStates {
    return this.kernel.create.AttackStates(this.list.push(states) - 1, states.rules.attacker !== undefined);
  }
}
