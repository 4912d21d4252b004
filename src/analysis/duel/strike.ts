import { ContentMap } from "../../dice/content-map.js";
import type { Step } from "../../dice/dice.js";
import { unnamed } from "../../engines/plan.js";
import { type Program, put, type Stepper } from "../../engines/steppers/stepper.js";
import type { Experiment, Situation } from "../../experiment/experiment.js";
import { type Prepared, prepare } from "../../experiment/prepare.js";
import type { Attack } from "../../systems/attack.js";
import type { Force } from "../../systems/force.js";
import type { Muster } from "./muster.js";

/** One turn's attack. The situation's own `rounds` has no part in a duel. */
export const prepareTurn = (
  { system, rules }: Experiment,
  attacker: Force,
  target: Force,
  situation: Situation,
): Prepared =>
  prepare({
    system,
    rules,
    attacker,
    target,
    situation: { ...situation, profile: { ...situation.profile, rounds: 1 } },
  });

/** The number of the memory of a unit that has not attacked yet. */
export const NO_MEMORY = 0;

/** Numbers what attackers carry from round to round. */
export class Memories {
  readonly list: unknown[] = [];
  private readonly numbers = new ContentMap<unknown, number>();

  constructor() {
    this.numberOf(undefined);
  }

  numberOf(memory: unknown): number {
    return this.numbers.obtain(memory, () => this.list.push(memory) - 1);
  }
}

/** How a turn leaves the target's condition and the attacker's memory. */
export interface Exit {
  readonly condition: number;
  readonly memory: number;
}

export interface Turn {
  readonly strike: Strike;
  readonly program: Program;
}

/** What some survivors do to one target in one situation, with the ways into and out of its states. */
export class Strike {
  /** By memory, and then by the target's condition; -1 where not yet known. */
  private readonly entries: number[][] = [[-1]];
  private readonly exits: (Exit | undefined)[] = [undefined];
  private readonly rounds: Turn[] = [];
  private readonly turns = new ContentMap<readonly Step<unknown>[], Turn>();

  constructor(
    readonly attack: Attack,
    private readonly target: Muster,
    private readonly stepper: Stepper,
    private readonly memories: Memories,
  ) {}

  /** Rounds with the same steps have the same turn. */
  turn(round: number): Turn {
    this.rounds[round] ??= this.turns.obtain(this.attack.round(round).map(unnamed), (steps) => ({
      strike: this,
      program: this.stepper.programOf(steps),
    }));
    return this.rounds[round];
  }

  entry(condition: number, memory: number): number {
    const { entries } = this;
    if (memory < entries.length) {
      const states = entries[memory]!;
      if (condition < states.length && states[condition]! >= 0) return states[condition]!;
    }
    return this.learnEntry(condition, memory);
  }

  exit(state: number): Exit {
    return (state < this.exits.length ? this.exits[state] : undefined) ?? this.learnExit(state);
  }

  private learnEntry(condition: number, memory: number): number {
    const { wounds } = this.target.conditions[condition]!;
    const state = this.stepper.numberOf(this.attack.start(wounds, this.memories.list[memory]));
    while (this.entries.length <= memory) this.entries.push([-1]);
    put(this.entries[memory]!, condition, state, -1);
    return state;
  }

  private learnExit(number: number): Exit {
    const state = this.stepper.stateOf(number);
    const exit = {
      condition: this.target.numberOf(this.attack.wounds(state)),
      memory: this.memories.numberOf(this.attack.memory?.(state)),
    };
    put(this.exits, number, exit, undefined);
    return exit;
  }
}
