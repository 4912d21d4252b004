import { type Dice, Unique } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import type { Wounds } from "../attack.js";
import { type Ranks, ranksOf } from "../ranks.js";

/**
 * The health that the target has lost. While only its first living model is hurt, one number is enough: on models
 * of health 4, 5 means one dead and the next down by 1. After splash it is a list, such as `[4, 1, 1]`, with each
 * part's dead first: models of one part are alike, so it does not matter which of them died.
 */
export type Casualties = number | readonly number[];

/** How much of some damage a model with `left` health takes. The funnel counts the rest as wasted. */
function taken(damage: number, left: number, dice: Dice): number {
  const dealt = Math.min(damage, left);
  dice.count("damageDealt", dealt);
  dice.count("damageWasted", damage - dealt);
  return dealt;
}

/** The target's models, numbered from 0 in casualty order. */
export class TargetModels extends Unique {
  private readonly ranks: Ranks;
  /** The part and the full health of each model. */
  private readonly parts: readonly number[];
  private readonly health: readonly number[];

  constructor(models: readonly number[], health: readonly number[]) {
    super();
    this.ranks = ranksOf(models, health);
    this.parts = models.flatMap((count, part) => Array<number>(count).fill(part));
    this.health = this.parts.map((part) => health[part] as number);
  }

  wipedOut(casualties: Casualties): boolean {
    return casualties === this.ranks.total;
  }

  /** The part of the first living model. */
  part(casualties: Casualties): number {
    return typeof casualties === "number"
      ? this.ranks.part(casualties)
      : (this.parts[this.living(casualties, 0)] as number);
  }

  /** Deals damage to the first living model, and to the next `nearby` living ones what `splash` gives for their part. */
  hurt(
    casualties: Casualties,
    damage: number,
    nearby: number,
    splash: (part: number) => number,
    dice: Dice,
  ): Casualties {
    if (typeof casualties === "number" && nearby === 0) {
      return casualties + taken(damage, this.ranks.left(casualties), dice);
    }
    const lost = [...this.wounds(casualties).lost];
    let model = this.living(lost, 0);
    for (let place = 0; place <= nearby && model < lost.length; place++) {
      const before = lost[model] as number;
      const dealt = place === 0 ? damage : splash(this.parts[model] as number);
      lost[model] = before + taken(dealt, (this.health[model] as number) - before, dice);
      model = this.living(lost, model + 1);
    }
    return this.canonical(lost);
  }

  casualtiesOf({ lost }: Wounds): Casualties {
    return this.canonical([...lost]);
  }

  wounds(casualties: Casualties): Wounds {
    return typeof casualties === "number" ? this.ranks.wounds(casualties) : { lost: casualties };
  }

  /** The first living model from `from` on, or the number of models if there is none. */
  private living(lost: readonly number[], from: number): number {
    let model = from;
    while (model < lost.length && lost[model] === this.health[model]) model++;
    return model;
  }

  /** Moves each part's dead to its front, in place, and gives the total instead of the list where that is enough. */
  private canonical(lost: number[]): Casualties {
    const { parts, health } = this;
    let total = 0;
    for (let model = 0; model < lost.length; model++) {
      const full = health[model] as number;
      total += lost[model] as number;
      if (lost[model] !== full) continue;
      for (
        let place = model;
        place > 0 && parts[place - 1] === parts[model] && lost[place - 1] !== full;
        place--
      ) {
        lost[place] = lost[place - 1] as number;
        lost[place - 1] = full;
      }
    }
    const first = this.living(lost, 0);
    return lost.some((each, model) => model > first && each > 0) ? lost : total;
  }
}

export const targetModelsOf = shared(
  (models: readonly number[], health: readonly number[]) => new TargetModels(models, health),
);
