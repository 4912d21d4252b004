import { obtain } from "../../common/maps.js";
import { ContentMap } from "../../dice/content-map.js";
import type { Step } from "../../dice/dice.js";
import { unnamed } from "../../engines/plan.js";
import { Lookup, UNKNOWN } from "../../engines/steppers/lookup.js";
import type { Program, Stepper } from "../../engines/steppers/stepper.js";
import type { Attack } from "../../systems/attack.js";
import { woundsOfSurvivors, woundsOfWholeUnit } from "./attacker-wounds.js";
import { checkAttackerHealth } from "./turn.js";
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

/** The target's state and the attacker's memory after a turn, each by its number. */
export interface TurnResult {
  readonly unitState: number;
  readonly memory: number;
}

/** An attacker as its turn begins, for an attack that reads or changes what it has suffered. */
export interface AttackerState {
  readonly states: UnitStates;
  readonly number: number;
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

/** How an attack's own states are made and read. */
export type StateRules = Pick<Attack, "start" | "wounds" | "memory" | "attacker">;

/**
 * A game's attack has states of its own, which a stepper moves. A turn therefore has three parts: the
 * target's unit state and the attacker's memory give the attack's starting state; the stepper plays the
 * steps; and the final state gives a new unit state and memory. The first and last parts are worked out once,
 * and kept here.
 */
export class CachedStates<A extends StateRules = StateRules> {
  /** The attack's starting state, at `memory * width + unitState`. */
  startStates = new Lookup();
  width = 16;
  /** For a final state `n`, the target's unit state is at `2n`, and the attacker's memory at `2n + 1`. */
  readonly results = new Lookup();
  private readonly attackerResults = new Lookup();
  private byAttacker: Map<UnitStates, unknown[]> | undefined;

  constructor(
    readonly attack: A,
    protected readonly target: UnitStates,
    protected readonly stepper: Stepper,
    protected readonly memories: Memories,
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
      const { wounds } = this.target.list[unitState]!;
      const own = this.attacker;
      const told = own && woundsOfSurvivors(own.states, own.states.list[own.number]!.wounds);
      this.startStates.set(
        index,
        this.stepper.numberOf(this.attack.start(wounds, this.memories.list[memory], told)),
      );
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
    if (attackerResults.get(finalState) === UNKNOWN) {
      const { states, number } = attacker;
      const after = this.attack.attacker!.wounds(this.stepper.stateOf(finalState));
      attackerResults.set(
        finalState,
        states.numberOf(woundsOfWholeUnit(states, states.list[number]!.wounds, after)),
      );
    }
    return attackerResults.get(finalState);
  }

  /** These states for an attacker that begins its turn so. Most attacks are the same whatever it has suffered. */
  madeBy(states: UnitStates, number: number): this {
    const rules = this.attack.attacker;
    if (!rules) return this;
    this.byAttacker ??= new Map();
    const known = obtain(this.byAttacker, states, () => []);
    if (!known[number]) {
      checkAttackerHealth(states.list[number]!.survivors, rules, states.health);
      known[number] = this.copyFor({ states, number });
    }
    return known[number] as this;
  }

  protected copyFor(attacker: AttackerState): CachedStates<A> {
    return new CachedStates(this.attack, this.target, this.stepper, this.memories, attacker);
  }
}

/** The attack of some survivors on one target in one situation. */
export class CachedAttack extends CachedStates<Attack> {
  private readonly rounds: Turn[] = [];
  private readonly turns = new ContentMap<readonly Step<unknown>[], Turn>();

  /** Rounds with the same steps have the same turn. */
  turn(round: number): Turn {
    this.rounds[round] ??= this.turns.obtain(this.attack.round(round).map(unnamed), (steps) => ({
      cached: this,
      program: this.stepper.programOf(steps),
    }));
    return this.rounds[round];
  }

  protected override copyFor(attacker: AttackerState): CachedAttack {
    return new CachedAttack(this.attack, this.target, this.stepper, this.memories, attacker);
  }
}
