import { ContentMap } from "../../dice/content-map.js";
import type { Step } from "../../dice/dice.js";
import { unnamed } from "../../engines/plan.js";
import { Lookup, UNKNOWN } from "../../engines/steppers/lookup.js";
import type { Program, Stepper } from "../../engines/steppers/stepper.js";
import type { Experiment, Situation } from "../../experiment/model/experiment.js";
import { type Prepared, prepare } from "../../matchup/prepare.js";
import type { Attack } from "../../systems/attack.js";
import type { Unit } from "../../systems/unit.js";
import type { UnitStates } from "./unit-states.js";

/** One turn's attack. The situation's own `rounds` has no part in a duel. */
export const prepareTurn = (
  { system, rules }: Experiment,
  attacker: Unit,
  target: Unit,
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
  /** The starting state, by the attacker's memory times `width`, plus the target's condition. */
  entries = new Lookup();
  width = 16;
  /** By twice the final state: the target's condition, and after it the attacker's memory. */
  readonly exits = new Lookup();
  private readonly rounds: Turn[] = [];
  private readonly turns = new ContentMap<readonly Step<unknown>[], Turn>();

  constructor(
    readonly attack: Attack,
    private readonly target: UnitStates,
    private readonly stepper: Stepper,
    private readonly memories: Memories,
  ) {}

  /** Whether any attacker has yet carried anything from one round to the next. Most never do. */
  get remembers(): boolean {
    return this.memories.list.length > 1;
  }

  /** Rounds with the same steps have the same turn. */
  turn(round: number): Turn {
    this.rounds[round] ??= this.turns.obtain(this.attack.round(round).map(unnamed), (steps) => ({
      strike: this,
      program: this.stepper.programOf(steps),
    }));
    return this.rounds[round];
  }

  entry(condition: number, memory: number): number {
    if (condition >= this.width) {
      this.width = 2 * condition;
      this.entries = new Lookup();
    }
    const index = memory * this.width + condition;
    if (this.entries.get(index) === UNKNOWN) {
      const { wounds } = this.target.conditions[condition]!;
      this.entries.set(index, this.stepper.numberOf(this.attack.start(wounds, this.memories.list[memory])));
    }
    return this.entries.get(index);
  }

  exit(number: number): Exit {
    const { exits, attack } = this;
    if (exits.get(2 * number) === UNKNOWN) {
      const state = this.stepper.stateOf(number);
      exits.set(2 * number + 1, this.memories.numberOf(attack.memory?.(state)));
      exits.set(2 * number, this.target.numberOf(attack.wounds(state)));
    }
    return { condition: exits.get(2 * number), memory: exits.get(2 * number + 1) };
  }
}
