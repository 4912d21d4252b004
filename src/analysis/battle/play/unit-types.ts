import type { Unit } from "../../../systems/unit.js";
import type { BattleTurns } from "./battle-turns.js";
import { MeanDamage } from "./mean-damage.js";
import { UnitType } from "./unit-type.js";

/** The types of unit that have fought so far, and their mean damage to each other. */
export class UnitTypes {
  /** How many pairs it holds. */
  size = 0;
  readonly #types = new Map<Unit, UnitType>();
  readonly #damage: MeanDamage[][] = [];

  constructor(readonly turns: BattleTurns) {}

  of(unit: Unit): UnitType {
    let type = this.#types.get(unit);
    if (!type) {
      type = new UnitType(this.turns, unit, this.#damage.length);
      this.#types.set(unit, type);
      this.#damage.push([]);
    }
    return type;
  }

  meanDamage(attacker: UnitType, target: UnitType): MeanDamage {
    const row = this.#damage[attacker.index]!;
    const known = row[target.index];
    if (known) return known;
    this.size++;
    row[target.index] = new MeanDamage(this.turns, attacker, target);
    return row[target.index]!;
  }
}
