import type { Step } from "../../dice/dice.js";
import type { StateIndex } from "../state-index.js";
import { Lookup, UNKNOWN } from "./lookup.js";

/** Steps that a stepper has made ready to play. */
export interface Program {
  readonly steps: readonly Step<unknown>[];
  /** For each draw, where the alias table of each state lies. Real dice need none. */
  readonly rows: readonly Lookup[];
}

/**
 * Plays a few steps at a time, for a trial whose later steps depend on how the earlier ones ended. It knows
 * states by small numbers, given in the order met. No result may depend on the numbers themselves.
 */
export abstract class Stepper {
  /** The index's id for each number. */
  readonly ids: number[] = [];
  private readonly numbers = new Lookup();

  constructor(protected readonly index: StateIndex) {}

  abstract programOf(steps: readonly Step<unknown>[]): Program;

  /** Plays the steps for the first `count` trials in `states`, replacing each start with the state reached. */
  abstract play(program: Program, states: Int32Array, count: number): void;

  numberOf(state: unknown): number {
    return this.numberOfId(this.index.idOf(state));
  }

  numberOfId(id: number): number {
    const known = this.numbers.get(id);
    if (known !== UNKNOWN) return known;
    this.numbers.set(id, this.ids.length);
    return this.ids.push(id) - 1;
  }

  stateOf(number: number): unknown {
    return this.index.stateOf(this.ids[number]!);
  }
}
