import type { Step } from "../../dice/dice.js";
import type { RolledDice } from "../dice/rolled-dice.js";
import { playTrial } from "../dice/sampler.js";
import { StateIndex } from "../state-index.js";
import { type Program, Stepper } from "./stepper.js";

/** Rolls every die. */
export class DiceStepper extends Stepper {
  constructor(public dice: RolledDice) {
    super(new StateIndex());
  }

  programOf(steps: readonly Step<unknown>[]): Program {
    return { steps, rows: [] };
  }

  play({ steps }: Program, states: Int32Array, count: number): void {
    for (let lane = 0; lane < count; lane++) {
      states[lane] = this.numberOf(playTrial({ start: this.stateOf(states[lane]!), steps }, this.dice));
    }
  }
}
