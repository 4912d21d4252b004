import type { BattleUnit } from "./battle-unit.js";
import { type FixedList, newList, type Real, type Whole } from "./platform.js";

/** One army, during a battle. */
export class Side {
  /** Its first `count` items are the living units. */
  readonly living: FixedList<BattleUnit>;
  count: Whole = 0;
  points: Real = 0;
  /** At each objective. */
  readonly control: FixedList<Real>;

  constructor(mostUnits: Whole, mostObjectives: Whole) {
    this.living = newList<BattleUnit>(mostUnits);
    this.control = newList<Real>(mostObjectives);
  }

  clear(objectives: Whole): void {
    this.count = 0;
    this.points = 0;
    for (let index = 0; index < objectives; index++) this.control.set(index, 0);
  }

  add(unit: BattleUnit): void {
    this.living.set(this.count++, unit);
  }

  /** The rest keep their order. */
  remove(unit: BattleUnit): void {
    let index = 0;
    while (this.living.get(index) !== unit) index++;
    for (this.count--; index < this.count; index++) this.living.set(index, this.living.get(index + 1));
  }
}
