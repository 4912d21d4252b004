import { Unique } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { type Ranks, ranksOf } from "../ranks.js";

/**
 * The wounds that the target has taken. While they fall on its models in order, their total is enough: on models
 * of 2 wounds, 3 means one dead and the next hurt. After a template or a mine it may be a list, such as
 * `[2, 1, 1]`, with the dead of each part first.
 */
export type Casualties = number | readonly number[];

export const NOBODY = -1;

/** The target's models, numbered from 0 in casualty order. */
export class TargetModels extends Unique {
  readonly size: number;
  private readonly ranks: Ranks;
  private readonly parts: number[];
  private readonly health: number[];
  /** For each model, the health of all the models before it. */
  private readonly ahead: number[] = [];

  constructor(models: readonly number[], health: readonly number[]) {
    super();
    this.ranks = ranksOf(models, health);
    this.size = this.ranks.models;
    this.parts = models.flatMap((count, part) => Array<number>(count).fill(part));
    this.health = this.parts.map((part) => health[part] as number);
    let total = 0;
    for (const full of this.health) {
      this.ahead.push(total);
      total += full;
    }
  }

  partOf(model: number): number {
    return this.parts[model] as number;
  }

  /** The wounds that a model can still take. */
  left(casualties: Casualties, model: number): number {
    const full = this.health[model] as number;
    const lost =
      typeof casualties === "number"
        ? casualties - (this.ahead[model] as number)
        : (casualties[model] as number);
    return Math.max(0, full - Math.max(0, lost));
  }

  /** The first living model for a `place` of 0, the second for 1, and so on; or `NOBODY`. */
  living(casualties: Casualties, place: number): number {
    if (typeof casualties === "number") {
      const model = this.ranks.killed(casualties) + place;
      return model < this.size ? model : NOBODY;
    }
    for (let model = 0, passed = 0; model < this.size; model++) {
      if (casualties[model] !== this.health[model] && passed++ === place) return model;
    }
    return NOBODY;
  }

  /** The model that would take a hit: the first living one, or the last of all once they are dead. */
  firstLiving(casualties: Casualties): number {
    const model = this.living(casualties, 0);
    return model === NOBODY ? this.size - 1 : model;
  }

  lost(casualties: Casualties): readonly number[] {
    return typeof casualties === "number" ? this.ranks.wounds(casualties).lost : casualties;
  }

  /**
   * Gives a living model wounds that it can take. With `sorted`, it then moves ahead of any in its part that
   * are less hurt. That makes fewer states, and changes no result where all models meet the same danger.
   */
  wound(casualties: Casualties, model: number, wounds: number, sorted = false): Casualties {
    if (typeof casualties === "number" && model === this.ranks.killed(casualties)) return casualties + wounds;
    const lost = [...this.lost(casualties)];
    lost[model] = (lost[model] as number) + wounds;
    this.bringForward(lost, model, sorted);
    return this.simplest(lost);
  }

  /** The casualties for wounds that are listed model by model. */
  casualtiesOf(wounds: readonly number[]): Casualties {
    const lost = this.health.map((full, model) => Math.min(full, wounds[model] ?? 0));
    for (let model = 1; model < this.size; model++) this.bringForward(lost, model, false);
    return this.simplest(lost);
  }

  private bringForward(lost: number[], model: number, evenIfAlive: boolean): void {
    const own = lost[model] as number;
    if (!evenIfAlive && own !== this.health[model]) return;
    let place = model;
    for (; this.parts[place - 1] === this.parts[model] && (lost[place - 1] as number) < own; place--) {
      lost[place] = lost[place - 1] as number;
    }
    lost[place] = own;
  }

  private simplest(lost: readonly number[]): Casualties {
    let total = 0;
    for (let model = 0; model < this.size; model++) {
      const wounds = lost[model] as number;
      if (wounds > 0 && total < (this.ahead[model] as number)) return lost;
      total += wounds;
    }
    return total;
  }
}

export const targetModelsOf = shared(
  (models: readonly number[], health: readonly number[]) => new TargetModels(models, health),
);
