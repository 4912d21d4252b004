import type { Step } from "../../dice/dice.js";
import type { RolledDice } from "../dice/rolled-dice.js";
import type { WordPool } from "../random/word-pool.js";
import type { TableCache } from "../tables/cache.js";
import { DiceStepper } from "./dice-stepper.js";
import { RuleTables } from "./rule-tables.js";

/** Repeats a step by the tables of its innermost rules, and with its dice where those have none. */
export class RuleStepper extends DiceStepper {
  private readonly rules: RuleTables;

  constructor(dice: RolledDice, tables: TableCache, pool: WordPool) {
    super(dice);
    this.rules = new RuleTables(this.index, tables, pool);
  }

  override get bytes(): number {
    return this.rules.bytes;
  }

  override numberOfStep(step: Step<unknown>): number {
    return this.rules.numberOf(step);
  }

  override repeat(step: number, times: number, state: number): number {
    return this.numberOfId(this.rules.play(step, times, this.ids[state]!, this.dice));
  }
}
