import { ContentMap } from "../../dice/content-map.js";
import type { Wounds } from "../../systems/attack.js";
import type { System } from "../../systems/system.js";
import type { Unit } from "../../systems/unit.js";
import { lastCounts, lastModels, survivorsOf } from "./survivors.js";

/** The number of the condition of every unit that has no models left. */
export const WIPED = 0;

export interface Condition {
  readonly wounds: Wounds;
  readonly alive: number;
  /** The unit as it attacks. The same survivors are always the same object. */
  readonly survivors: Unit;
}

type Remnant = readonly [counts: readonly number[], levels: readonly (readonly number[])[] | undefined];

/** One of the file's units, and each set of its survivors that has been met. */
export class SurvivorCache {
  private readonly remnants = new ContentMap<Remnant, Unit>();

  constructor(readonly force: Unit) {}

  survivors(...remnant: Remnant): Unit {
    return this.remnants.obtain(remnant, () => survivorsOf(this.force, ...remnant));
  }
}

/** A unit of some size, whose conditions are numbered as they are met. No result may depend on the numbers. */
export class UnitStates {
  /** As a target. */
  readonly force: Unit;
  readonly conditions: Condition[];
  private readonly counts: readonly number[];
  private readonly numbers = new ContentMap<Wounds, number>();
  private readonly recoveries: (number | undefined)[] = [];

  constructor(
    readonly unit: SurvivorCache,
    models: number,
    /** The health of one model of each of the whole unit's parts. */
    private readonly health: readonly number[],
  ) {
    this.force = lastModels(unit.force, models);
    this.counts = lastCounts(unit.force, models);
    this.conditions = [{ wounds: { lost: [] }, alive: 0, survivors: unit.survivors([], undefined) }];
  }

  numberOf({ lost, levels }: Wounds): number {
    return this.numbers.obtain({ lost, levels }, (wounds) => {
      const condition = this.conditionOf(wounds);
      return condition.alive === 0 ? WIPED : this.conditions.push(condition) - 1;
    });
  }

  /** The condition as the next round begins. */
  recovered(condition: number, system: System): number {
    if (condition === WIPED || !system.recover) return condition;
    this.recoveries[condition] ??= this.numberOf(system.recover(this.conditions[condition]!.wounds));
    return this.recoveries[condition];
  }

  private conditionOf(wounds: Wounds): Condition {
    let model = 0;
    const living = this.counts.map((count, part) => {
      const levels: number[] = [];
      for (const end = model + count; model < end; model++) {
        if (wounds.lost[model]! < this.health[part]!) levels.push(wounds.levels?.[model] ?? 0);
      }
      return levels;
    });
    const counts = living.map(({ length }) => length);
    return {
      wounds,
      alive: counts.reduce((total, count) => total + count, 0),
      survivors: this.unit.survivors(counts, wounds.levels && living),
    };
  }
}
