import { type Step, Unique } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { step } from "../../dice/steps.js";
import type { Wounds } from "../attack.js";
import { Ranks, totalLost } from "../ranks.js";
import { healthLost, KILLED, levelsIn, STUNNED } from "./levels.js";

/**
 * The target, as one number. Only its first living model is ever hurt, so the sum of all levels tells who is
 * dead and how that model is; the defence dice that it has spent this round are counted above that sum.
 */
export class Line extends Unique {
  private readonly ranks: Ranks;
  private readonly span: number;

  readonly nextRound: Step<number> = step((state) => {
    const rested = state % this.span;
    return this.level(rested) === STUNNED ? rested - STUNNED : rested;
  });

  constructor(models: readonly number[]) {
    super();
    this.ranks = new Ranks(
      models,
      models.map(() => KILLED),
    );
    this.span = this.ranks.total + 1;
  }

  wipedOut(state: number): boolean {
    return state === this.ranks.total;
  }

  /** The part of the first living model. */
  part(state: number): number {
    return this.ranks.part(state % this.span);
  }

  /** The level of the first living model. */
  level(state: number): number {
    return (state % this.span) % KILLED;
  }

  defenceSpent(state: number): number {
    return Math.floor(state / this.span);
  }

  spendDefence(state: number): number {
    return state + this.span;
  }

  /** With the first living model at another level. If that kills it, the next one has all its dice. */
  withLevel(state: number, level: number): number {
    const changed = state - this.level(state) + level;
    return level === KILLED ? changed % this.span : changed;
  }

  stateOf(wounds: Wounds): number {
    return totalLost({ lost: levelsIn(wounds) });
  }

  wounds(state: number): Wounds {
    const levels = this.ranks.wounds(state % this.span).lost;
    return { lost: levels.map(healthLost), levels };
  }
}

export const lineOf = shared((models: readonly number[]) => new Line(models));
