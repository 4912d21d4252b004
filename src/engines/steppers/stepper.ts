import type { Step } from "../../dice/dice.js";
import type { StateIndex } from "../state-index.js";

/** Steps that a stepper has made ready to play. */
export interface Program {
  readonly steps: readonly Step<unknown>[];
  /** For each step, where the alias table of each state lies; 0 until it is built. Real dice need none. */
  readonly rows: readonly number[][];
}

/** Sets an element, filling any gap before it, since a list with wide gaps is many times slower to read. */
export function put<T>(list: T[], index: number, value: T, blank: T): void {
  while (list.length < index) list.push(blank);
  list[index] = value;
}

/**
 * Plays a few steps at a time, for a trial whose later steps depend on how the earlier ones ended. It knows
 * states by small numbers, given in the order met. No result may depend on the numbers themselves.
 */
export abstract class Stepper {
  /** The index's id for each number. */
  readonly ids: number[] = [];
  private readonly numbers: number[] = [];

  constructor(private readonly index: StateIndex) {}

  abstract programOf(steps: readonly Step<unknown>[]): Program;

  /** The number of the state in which the steps end. */
  abstract play(program: Program, start: number): number;

  numberOf(state: unknown): number {
    return this.numberOfId(this.index.idOf(state));
  }

  numberOfId(id: number): number {
    const known = this.numbers[id] ?? -1;
    if (known >= 0) return known;
    put(this.numbers, id, this.ids.length, -1);
    return this.ids.push(id) - 1;
  }

  stateOf(number: number): unknown {
    return this.index.stateOf(this.ids[number]!);
  }
}
