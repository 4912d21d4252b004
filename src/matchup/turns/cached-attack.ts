import { obtain } from "../../common/maps.js";
import { ContentMap } from "../../dice/content-map.js";
import type { Step } from "../../dice/dice.js";
import { unnamed } from "../../engines/plan.js";
import { Lookup, UNKNOWN } from "../../engines/steppers/lookup.js";
import type { Program, Stepper } from "../../engines/steppers/stepper.js";
import type { Attack } from "../../systems/attack.js";
import { checkAttackerHealth } from "./turn.js";
import { type AttackerState, attackerAfter, type Memories, startOf } from "./turn-states.js";
import type { UnitStates } from "./unit-states.js";

/** The target's state and the attacker's memory after a turn, each by its number. */
export interface TurnResult {
  readonly unitState: number;
  readonly memory: number;
}

export interface Turn {
  readonly cached: CachedAttack;
  readonly program: Program;
  /** Where the target's casualties change what effects do: the turn against a target in this state. */
  readonly against?: (unitState: number) => Turn;
  /** Where a target may be hurt behind its first living part: the turn against one that is, or else `undefined`. */
  readonly againstHurtBehind?: (unitState: number) => Turn | undefined;
}

/** The turn that is played against a target in this state. */
export const turnAgainst = (usual: Turn, unitState: number): Turn =>
  (usual.against ?? usual.againstHurtBehind)?.(unitState) ?? usual;

/**
 * The attack of some survivors on one target in one situation.
 *
 * A game's attack has states of its own, which a stepper moves. A turn therefore has three parts: the
 * target's unit state and the attacker's memory give the attack's starting state; the stepper plays the
 * steps; and the final state gives a new unit state and memory. The first and last parts are worked out once,
 * and kept here.
 */
export class CachedAttack {
  /** The attack's starting state, at `memory * width + unitState`. */
  startStates = new Lookup();
  width = 16;
  /** For a final state `n`, the target's unit state is at `2n`, and the attacker's memory at `2n + 1`. */
  readonly results = new Lookup();
  private readonly attackerResults = new Lookup();
  private byAttacker: Map<UnitStates, CachedAttack[]> | undefined;
  private readonly rounds: Turn[] = [];
  private readonly turns = new ContentMap<readonly Step<unknown>[], Turn>();

  constructor(
    readonly attack: Attack,
    private readonly target: UnitStates,
    private readonly stepper: Stepper,
    private readonly memories: Memories,
    readonly attacker?: AttackerState,
  ) {}

  get remembers(): boolean {
    return this.memories.hasAny;
  }

  startStateOf(unitState: number, memory: number): number {
    if (unitState >= this.width) {
      this.width = 2 * unitState;
      this.startStates = new Lookup();
    }
    const index = memory * this.width + unitState;
    if (this.startStates.get(index) === UNKNOWN) {
      const start = startOf(this.attack, this.target, unitState, this.memories.list[memory], this.attacker);
      this.startStates.set(index, this.stepper.numberOf(start));
    }
    return this.startStates.get(index);
  }

  resultOf(finalState: number): TurnResult {
    const { results, attack } = this;
    if (results.get(2 * finalState) === UNKNOWN) {
      const state = this.stepper.stateOf(finalState);
      results.set(2 * finalState + 1, this.memories.numberOf(attack.memory?.(state)));
      results.set(2 * finalState, this.target.numberOf(attack.wounds(state)));
    }
    return { unitState: results.get(2 * finalState), memory: results.get(2 * finalState + 1) };
  }

  /** The attacker's unit state after the turn; `undefined` where the attack leaves it alone. */
  attackerAfter(finalState: number): number | undefined {
    const { attackerResults, attacker } = this;
    if (!attacker) return undefined;
    if (attackerResults.get(finalState) === UNKNOWN)
      attackerResults.set(finalState, attackerAfter(this.attack, attacker, this.stepper.stateOf(finalState)));
    return attackerResults.get(finalState);
  }

  /** This attack, by an attacker that begins its turn so. Most attacks are the same whatever it has suffered. */
  madeBy(states: UnitStates, number: number): CachedAttack {
    const rules = this.attack.attacker;
    if (!rules) return this;
    this.byAttacker ??= new Map();
    const known = obtain(this.byAttacker, states, () => []);
    if (!known[number]) {
      checkAttackerHealth(states.list[number]!.survivors, rules, states.health);
      known[number] = new CachedAttack(this.attack, this.target, this.stepper, this.memories, {
        states,
        number,
      });
    }
    return known[number];
  }

  /** Rounds with the same steps have the same turn. */
  turn(round: number): Turn {
    this.rounds[round] ??= this.turns.obtain(this.attack.round(round).map(unnamed), (steps) => ({
      cached: this,
      program: this.stepper.programOf(steps),
    }));
    return this.rounds[round];
  }
}
