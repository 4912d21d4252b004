import type { Dice, Draw } from "../../dice/dice.js";

/** How an attack roll came out. */
export interface Roll {
  readonly hit: boolean;
  readonly doubles: boolean;
  /** A double 6, where criticals are played. */
  readonly critical: boolean;
  readonly doubleOne: boolean;
}

export interface AttackRoll {
  /** What 2D6 must show: the defence, less the attack value and every modifier. */
  readonly needed: number;
  readonly criticals: boolean;
}

export interface Damage {
  /** The weapon's or bearer's damage, with every bonus that needs no dice. */
  readonly base: number;
  /** The roll of `damageBonus`. */
  readonly bonus: Draw<number>;
  readonly doublesBonus: number;
}

/** What stands between damage and a model. Whatever the hit ignores is 0 here. */
export interface Protection {
  readonly damageReduction: number;
  readonly armour: number;
}

/** The game's steps. */
export interface Sequence {
  /** One attack roll. Burst of Fire makes a second after a miss. */
  attack(dice: Dice, roll: AttackRoll): Roll;
  /** What a hit deals, before shields and armour. */
  damage(dice: Dice, hit: Damage & { readonly roll: Roll }): number;
  /** What is left after shields and armour, of a hit or of one Blast, Area, Spray or Barrage. */
  reduce(dice: Dice, dealt: Protection & { readonly damage: number }): number;
}

export const sequence: Sequence = {
  attack(dice, { needed, criticals }) {
    const first = dice.roll(6, "to hit");
    const second = dice.roll(6, "to hit");
    const total = first + second;
    const critical = criticals && total === 12;
    const doubleOne = total === 2;
    const hit = critical || (total >= needed && !(criticals && doubleOne));
    return { hit, doubles: first === second, critical, doubleOne };
  },

  damage: (dice, { base, bonus, doublesBonus, roll }) =>
    base + dice.draw(bonus) + (roll.doubles ? doublesBonus : 0) + (roll.critical ? 1 : 0),

  reduce: (_dice, { damage, damageReduction, armour }) => Math.max(0, damage - damageReduction - armour),
};
