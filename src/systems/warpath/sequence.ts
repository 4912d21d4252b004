import type { Dice } from "../../dice/dice.js";

/** The rolls of an attack. A house rule may replace any of them. */
export const sequence = {
  /** Whether one die hits. `needed` is the roll after modifiers, from 2 to 6. Elite calls it again. */
  hit: (dice: Dice, needed: number): boolean => dice.roll(6, "to hit") >= needed,
  /** Whether one hit does damage. `needed` is from 2 up, and above 6 cannot be rolled. Vicious calls it again. */
  damage: (dice: Dice, needed: number): boolean => dice.roll(6, "to damage") >= needed,
};

export type Sequence = typeof sequence;
