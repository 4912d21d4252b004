import { abilities } from "../../fields/abilities.js";
import { field, type Profile } from "../../fields/field.js";
import { choice, diceExpression, flag, inches, targetNumber, wholeNumber } from "../../fields/kinds.js";
import type { Engagement } from "../attack.js";
import type { Remark } from "../system.js";
import type { Part } from "../unit.js";
import type { Sequence } from "./sequence.js";

const count = wholeNumber();
const positive = wholeNumber({ min: 1 });

export const unit = {
  hit: field(targetNumber({ max: 20 }), "The D6 roll that hits, in shooting and in melee.", {
    better: "lower",
  }),
  attacks: field(count, "Dice that each model rolls in melee.", {
    default: 1,
    aliases: ["Att", "At", "A"],
    better: "higher",
  }),
  defence: field(targetNumber({ max: 20 }), "What a damage die, with its bonus, must reach.", {
    aliases: ["Def", "De"],
    better: "higher",
  }),
  tough: field(positive, "The damage that removes one model. Left out, it is 1, or 3 for Armour.", {
    inUse: (profile: never): number => toughOf(profile),
    better: "higher",
  }),
  crushingStrength: field(count, "Added to each damage die in melee.", {
    default: 0,
    aliases: ["CS"],
    inUse: (profile: never): number => crushingStrengthOf(profile),
    better: "higher",
  }),
  abilities: field(
    abilities({
      elite: { name: "Elite", about: "Re-rolls its first missed hit die of each round." },
      vicious: { name: "Vicious", about: "Re-rolls its first failed damage die of each round." },
      stealthy: { name: "Stealthy", about: "Shots at it are at -1." },
      armour: { name: "Armour", about: "Shots at it are at +1. It is Tough (3), and ignores suppression." },
      monster: { name: "Monster", about: "Shots at it are at +1." },
      tough: { name: "Tough", takes: positive, printed: "Tough (X)", about: "The same as `tough`." },
      crushingStrength: {
        name: "Crushing Strength",
        takes: count,
        printed: "Crushing Strength (X)",
        about: "The same as `crushingStrength`.",
      },
    }),
    "Its special rules.",
    { default: [], aliases: ["special", "special rules"] },
  ),
};

export const weapon = {
  range: field(inches, "How far it shoots.", { aliases: ["Rng"], improves: "higher" }),
  fire: field(count, "Dice that each copy rolls to hit.", {
    default: 1,
    aliases: ["shots"],
    improves: "higher",
  }),
  piercing: field(count, "Added to each damage die.", {
    default: 0,
    improves: "higher",
    inUse: (profile: never): number => piercingOf(profile),
  }),
  abilities: field(
    abilities({
      blast: {
        name: "Blast",
        takes: diceExpression,
        printed: "Blast (X)",
        about: "Each hit becomes X hits, rolled anew for each.",
      },
      howitzer: { name: "Howitzer", about: 'Fires indirectly beyond 12", and directly when closer.' },
      indirectFire: {
        name: "Indirect Fire",
        about: 'Fires only beyond 12", ignores range and cover, and can fire at an unseen target at -1.',
      },
      piercing: { name: "Piercing", takes: count, printed: "Piercing (X)", about: "The same as `piercing`." },
      pistol: {
        name: "Pistol",
        about: "In melee its bearer rolls one more die, and may use its Piercing as Crushing Strength.",
      },
      reload: { name: "Reload", about: "Cannot fire if the unit moved." },
      saturation: { name: "Saturation", about: "Always hits on 4+ in shooting." },
      sniper: { name: "Sniper", about: "Ignores cover and Stealthy if the unit halted." },
    }),
    "Its special rules.",
    { default: [], aliases: ["special", "special rules"] },
  ),
};

export const situation = {
  moved: field(flag, "The attacker moved, instead of halting.", { default: false }),
  cover: field(choice(["none", "soft", "hard"]), "The target's cover: -1 to hit if soft, -2 if hard.", {
    improves: "lower",
    default: "none",
  }),
  suppressed: field(flag, "The attacker is suppressed, and shoots at -1.", { default: false }),
  unseen: field(flag, "The target is out of sight, so only indirect fire reaches it.", { default: false }),
  defensivePosition: field(flag, "The target is dug in, and melee attacks are at -1.", { default: false }),
};

export const options = {
  sevenPlus: field(
    choice(["half-dice", "sixes", "impossible"]),
    "When more than 6 is needed to hit: half the pool rolls for sixes, all of it does, or none of it rolls.",
    { default: "half-dice" },
  ),
};

export type UnitProfile = Profile<typeof unit>;
export type WeaponProfile = Profile<typeof weapon>;
export type WarpathPart = Part<UnitProfile, WeaponProfile>;
export type WarpathEngagement = Engagement<
  UnitProfile,
  WeaponProfile,
  Profile<typeof situation>,
  Profile<typeof options>,
  Sequence
>;

export const toughOf = ({ tough, abilities }: UnitProfile): number =>
  tough ?? abilities.tough ?? (abilities.armour ? 3 : 1);

export const crushingStrengthOf = ({ crushingStrength, abilities }: UnitProfile): number =>
  Math.max(crushingStrength, abilities.crushingStrength ?? 0);

export const piercingOf = ({ piercing, abilities }: WeaponProfile): number =>
  Math.max(piercing, abilities.piercing ?? 0);

function disagreement(name: string, asField: number | undefined, asAbility: number | undefined): Remark[] {
  if (!asField || asAbility === undefined || asField === asAbility) return [];
  const message = `it is ${asField} here, but ${asAbility} among the abilities; keep one.`;
  return [{ severity: "error", path: [name], message }];
}

export const checkUnit = ({ tough, crushingStrength, abilities }: UnitProfile): Remark[] => [
  ...disagreement("tough", tough, abilities.tough),
  ...disagreement("crushingStrength", crushingStrength, abilities.crushingStrength),
];

export const checkWeapon = ({ piercing, abilities }: WeaponProfile): Remark[] =>
  disagreement("piercing", piercing, abilities.piercing);
