import type { Dice, Draw } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { draw } from "../../dice/steps.js";

export type CheckResult = "perfect" | "success" | "failure";

/** A d20 at or under `needed`. A natural 1 is perfect, and a natural 20 always fails. */
function check(dice: Dice, needed: number, purpose: string): CheckResult {
  const roll = dice.roll(20, purpose);
  if (roll === 1) return "perfect";
  return roll <= needed && roll < 20 ? "success" : "failure";
}

/** The game's checks, each given its number after modifiers. A house rule may replace any of them. */
export const sequence = {
  /** Against `mw` or `cc`. A perfect hit matters only under `perfectHitDeniesSave`. */
  hit: (dice: Dice, needed: number): CheckResult => check(dice, needed, "to hit"),
  /** Whether the hit is cancelled. */
  parry: (dice: Dice, needed: number): boolean => check(dice, needed, "to parry") !== "failure",
  /** Against armour less damage. A perfect save also saves the rest of an xN hit. */
  save: (dice: Dice, needed: number): CheckResult => check(dice, needed, "to save"),
  /** Whether a check against `ld` is passed. */
  leadership: (dice: Dice, needed: number): boolean => check(dice, needed, "for leadership") !== "failure",
};

export type Sequence = typeof sequence;

/** One of the checks as a draw, so that tables follow its two or three results and not all twenty faces. */
export const checkOf = shared(
  <T>(roll: (dice: Dice, needed: number) => T, needed: number): Draw<T> => draw((dice) => roll(dice, needed)),
);

/** A plain d20, which is no check: whether it shows `highest` or less. */
export const rollsUpTo = shared((highest: number, purpose: string) =>
  draw((dice) => dice.roll(20, purpose) <= highest),
);
