import type { Dice } from "../../dice/dice.js";
import { KILLED, LIGHT } from "./wound-levels.js";
import { LOCATIONS, type WoundTable } from "./wound-table.js";

export interface Test {
  /** What the dice must show: the difficulty, less the characteristic, plus the wound penalty. */
  readonly needed: number;
}

export interface AttackRoll {
  /** The attacker's `attack`, less its wound penalty. */
  readonly attack: number;
  /** The target's `defence`, less its wound penalty. Absent if it has no defence die left. */
  readonly defence?: number;
}

export interface WoundRoll {
  /** The strength of the hit, less the attacker's wound penalty. */
  readonly strength: number;
  readonly resilience: number;
  readonly table: WoundTable;
  readonly doubleSix: "kill" | "head";
}

/** The game's steps. Levels are indexes into unharmed, stunned, light, serious, critical, killed. */
export interface Sequence {
  /** The aim test: whether a shot hits. */
  aim(dice: Dice, test: Test): boolean;
  /** The attack roll: its total, or `null` if it fails. */
  attack(dice: Dice, roll: AttackRoll): number | null;
  /** The defence test: whether an attack is stopped. */
  defend(dice: Dice, test: Test): boolean;
  /** The wound roll: the level that a hit inflicts. */
  wound(dice: Dice, roll: WoundRoll): number;
  /** The level of a model that was at `level` and has now suffered `wound`. */
  worsen(dice: Dice, levels: { readonly level: number; readonly wound: number }): number;
}

/** A 6 that falls short is rolled again and added; a 1 always fails. */
function passes(dice: Dice, needed: number, purpose: string): boolean {
  for (let total = 0; ; ) {
    const face = dice.roll(6, purpose);
    if (face === 1) return false;
    total += face;
    if (total >= needed) return true;
    if (face < 6) return false;
  }
}

/**
 * Whether one more die makes an attack likelier to hit, given what the defence test needs against its total so
 * far. The die fails on a 1, and otherwise adds 2 to 6 to that need.
 *
 * - At 6 the attack already hits 5 times in 6, which a die that fails 1 time in 6 cannot improve on.
 * - At 5 it hits 4 times in 6, and 161 times in 216 with the die.
 * - At -2 it hits 6 times in 36, and 8 times in 36 with the die.
 * - At -3 it hits 1 time in 6 either way, and below that the die only adds a way to fail.
 */
const worthAnotherDie = (defenceNeeds: number): boolean => defenceNeeds >= -2 && defenceNeeds <= 5;

export const sequence: Sequence = {
  aim: (dice, { needed }) => passes(dice, needed, "to hit"),

  attack(dice, { attack, defence }) {
    for (let total = attack; ; ) {
      const face = dice.roll(6, "to attack");
      if (face === 1) return null;
      total += face;
      if (face < 6 || defence === undefined || !worthAnotherDie(total - defence)) return total;
    }
  },

  defend: (dice, { needed }) => passes(dice, needed, "to defend"),

  wound(dice, { strength, resilience, table, doubleSix }) {
    const first = dice.roll(6, "to wound");
    const second = dice.roll(6, "to wound");
    const lower = Math.min(first, second);
    if (lower === 6 && doubleSix === "kill") return KILLED;
    return table.level(Math.max(first, second) + strength - resilience, Math.min(lower, LOCATIONS.length));
  },

  worsen(_dice, { level, wound }) {
    if (wound > level) return wound;
    return wound >= LIGHT ? level + 1 : level;
  },
};
