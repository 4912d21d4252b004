import { wholes } from "../common/arrays.js";
import { Unique } from "../dice/dice.js";
import { shared } from "../dice/shared.js";
import type { Wounds } from "./attack.js";

/** In models times states. A unit larger than this works out its wounds afresh each time. */
const MOST_WOUNDS_KEPT = 2000;

/**
 * A unit whose damage always goes to its first living model. The health that it has lost in all then says
 * everything about it, so that one number can be the state.
 */
export class Ranks extends Unique {
  /** The health of the whole unit. */
  readonly total: number;
  readonly models: number;
  private readonly partAt: number[] = [];
  private readonly leftAt: number[] = [];
  private readonly killedAt: number[] = [];
  private readonly healthOf: number[] = [];
  private readonly woundsAt: (Wounds | undefined)[];

  /** `hurt` is what each part's first model has lost already, which is left out of every figure. */
  constructor(models: readonly number[], health: readonly number[], hurt: readonly number[] = []) {
    super();
    for (let part = 0; part < models.length; part++) {
      for (let model = 0; model < (models[part] as number); model++) {
        const full = (health[part] ?? 1) - (model === 0 ? (hurt[part] ?? 0) : 0);
        for (let left = full; left > 0; left--) {
          this.partAt.push(part);
          this.leftAt.push(left);
          this.killedAt.push(this.healthOf.length);
        }
        this.healthOf.push(full);
      }
    }
    this.total = this.leftAt.length;
    this.models = this.healthOf.length;
    this.partAt.push(models.length - 1);
    this.leftAt.push(0);
    this.killedAt.push(this.models);
    this.woundsAt = new Array(this.total * this.models <= MOST_WOUNDS_KEPT ? this.total + 1 : 0);
  }

  /** The part of the first living model; the last part once all are dead. */
  part(lost: number): number {
    return this.partAt[lost] as number;
  }

  /** The health that the first living model has left; 0 once all are dead. */
  left(lost: number): number {
    return this.leftAt[lost] as number;
  }

  killed(lost: number): number {
    return this.killedAt[lost] as number;
  }

  wounds(lost: number): Wounds {
    return this.woundsAt[lost] ?? this.shareOut(lost);
  }

  private shareOut(total: number): Wounds {
    const lost = wholes(this.models);
    for (let model = 0, rest = total; model < lost.length; model++) {
      const taken = Math.min(this.healthOf[model] as number, rest);
      lost[model] = taken;
      rest -= taken;
    }
    const wounds = { lost };
    if (total < this.woundsAt.length) this.woundsAt[total] = wounds;
    return wounds;
  }
}

/** The ranks of a unit, given the number of models in each part and the health of one model of each. */
export const ranksOf = shared(
  (models: readonly number[], health: readonly number[]) => new Ranks(models, health),
);

export const totalLost = (wounds: Wounds | undefined): number =>
  wounds ? wounds.lost.reduce((total, lost) => total + lost, 0) : 0;
