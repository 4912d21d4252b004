import { type Step, Unique } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { step } from "../../dice/steps.js";
import type { Wounds } from "../attack.js";
import { Ranks, totalLost } from "../ranks.js";
import { healthLost, KILLED, levelsIn, STUNNED } from "./wound-levels.js";

/**
 * Reads and changes the target's state, which is one number. Only the first living model is ever hurt, so the
 * sum of all wound levels is enough: 7 is one model killed (5) and the next lightly wounded (2). Each defence die
 * that this model has spent in the round adds `perDefenceDie`, which is more than that sum can ever be.
 */
export class TargetStates extends Unique {
  private readonly ranks: Ranks;
  private readonly perDefenceDie: number;

  /** Defence dice come back, and being stunned ends. */
  readonly nextRound: Step<number> = step((state) => {
    const levels = state % this.perDefenceDie;
    return this.level(levels) === STUNNED ? levels - STUNNED : levels;
  });

  constructor(models: readonly number[]) {
    super();
    this.ranks = new Ranks(
      models,
      models.map(() => KILLED),
    );
    this.perDefenceDie = this.ranks.total + 1;
  }

  wipedOut(state: number): boolean {
    return state === this.ranks.total;
  }

  /** The part of the first living model. */
  part(state: number): number {
    return this.ranks.part(state % this.perDefenceDie);
  }

  /** The level of the first living model. */
  level(state: number): number {
    return (state % this.perDefenceDie) % KILLED;
  }

  defenceSpent(state: number): number {
    return Math.floor(state / this.perDefenceDie);
  }

  spendDefence(state: number): number {
    return state + this.perDefenceDie;
  }

  /** With the first living model at another level. If that kills it, the next one has all its dice. */
  withLevel(state: number, level: number): number {
    const changed = state - this.level(state) + level;
    return level === KILLED ? changed % this.perDefenceDie : changed;
  }

  stateOf(wounds: Wounds): number {
    return totalLost({ lost: levelsIn(wounds) });
  }

  wounds(state: number): Wounds {
    const levels = this.ranks.wounds(state % this.perDefenceDie).lost;
    return { lost: levels.map(healthLost), levels };
  }
}

export const targetStatesOf = shared((models: readonly number[]) => new TargetStates(models));
