import type { Dice } from "../../dice/dice.js";
import { KILLED, LIGHT } from "./wound-levels.js";
import { LOCATIONS, type WoundTable } from "./wound-table.js";

export interface Test {
  /** What the dice must show: the difficulty, less the characteristic, plus the wound penalty. */
  readonly needed: number;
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
  /** An attack's total, from `attack` less the wound penalty; `null` if it fails. */
  attack(dice: Dice, roll: { readonly attack: number }): number | null;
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

export const sequence: Sequence = {
  aim: (dice, { needed }) => passes(dice, needed, "to hit"),

  attack(dice, { attack }) {
    const face = dice.roll(6, "to attack");
    return face === 1 ? null : face + attack;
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
