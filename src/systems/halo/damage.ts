import type { Dice } from "../../dice/dice.js";
import type { Modifier } from "../sources.js";
import { type HaloEngagement, type HaloPart, SWARM, type UnitProfile, type WeaponProfile } from "./fields.js";
import type { Protection, Sequence } from "./sequence.js";

const KNOCK_BACK: Modifier = ["Knock Back blocked", 2];

/** The weapon's or the bearer's damage, then each bonus that needs no dice. */
export function damageSources(
  { situation, need }: HaloEngagement,
  bearer: HaloPart,
  weapon: WeaponProfile,
  targetPart: HaloPart,
): Modifier[] {
  const { damage, meleeBonus, shortRange, shortBonus, swarmBonus, abilities } = weapon;
  const modifiers: Modifier[] = [
    damage === undefined ? ["bearer's damage", need(bearer, "damage")] : ["weapon's damage", damage],
  ];
  if (situation.phase === "melee") modifiers.push(["melee", meleeBonus]);
  else if (shortRange !== undefined && situation.distance <= shortRange)
    modifiers.push(["short range", shortBonus]);
  if (targetPart.profile.keywords.includes(SWARM)) modifiers.push(["Swarm", swarmBonus]);
  if (abilities.knockBack && situation.knockBackBlocked) modifiers.push(KNOCK_BACK);
  return modifiers;
}

/** A model's shields and armour, with 0 for those that the weapon ignores. */
export function protectionAgainst(
  { abilities }: WeaponProfile,
  { damageReduction, armour }: UnitProfile,
): Protection {
  const { penetrating, armourPiercing, unavoidable } = abilities;
  return {
    damageReduction: penetrating || unavoidable ? 0 : damageReduction,
    armour: armourPiercing || unavoidable ? 0 : armour,
  };
}

export const reduced = (
  sequence: Sequence,
  damage: number,
  { damageReduction, armour }: Protection,
  dice: Dice,
) => sequence.reduce(dice, { damage, damageReduction, armour });
