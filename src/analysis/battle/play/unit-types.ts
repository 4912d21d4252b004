import { obtain } from "../../../common/maps.js";
import type { Unit } from "../../../systems/unit.js";
import type { BattleTurns } from "./battle-turns.js";
import { MeanDamages } from "./mean-damage.js";
import { TurnForms } from "./turn-forms.js";
import { UnitType } from "./unit-type.js";

/** About what a type takes, with its statuses. */
const BYTES_A_TYPE = 13_000;

/** The types of unit that have fought so far, and their mean damage to each other. */
export class UnitTypes {
  readonly forms: TurnForms;
  readonly means: MeanDamages;
  readonly #types = new Map<Unit, UnitType>();

  constructor(readonly turns: BattleTurns) {
    this.forms = new TurnForms(turns);
    this.means = new MeanDamages(this.forms);
  }

  /** Roughly the memory that it holds. */
  get bytes(): number {
    return this.means.bytes + BYTES_A_TYPE * this.#types.size;
  }

  of(unit: Unit): UnitType {
    return obtain(this.#types, unit, () => new UnitType(this.turns, unit));
  }
}
