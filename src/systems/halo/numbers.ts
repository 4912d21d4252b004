import { type DiceExpression, rolled } from "../../dice/expression.js";
import { type Modifier, sumOf } from "../sources.js";
import { type Characters, type Fight, SWARM, VEHICLE, type WeaponProfile } from "./fields.js";
import type { Aim, Effects } from "./shot.js";

/** An attack on one of the target's parts, with where its numbers came from. */
export interface Working {
  readonly aim: Aim;
  readonly attack: number;
  readonly defence: number;
  readonly toHit: readonly Modifier[];
  /** The weapon's or the bearer's damage comes first. Empty where the hit itself deals none. */
  readonly toDamage: readonly Modifier[];
  readonly damageBonus: DiceExpression;
}

export const COVER: Modifier = ["cover", -1];
export const RUNNING: Modifier = ['moved more than 4"', -3];
const PRECISION: Modifier = ["Precision", 2];
const KNOCK_BACK: Modifier = ["Knock Back blocked", 2];
const LONGEST_STEADY_MOVE = 4;
const NEAREST_PRECISE_SHOT = 4;
const BARRAGE_DEFENCE = 14;

function toHit({ situation }: Fight, weapon: WeaponProfile, victim: Characters): Modifier[] {
  const { assault, precision, barrage } = weapon.abilities;
  const shooting = situation.phase === "shooting";
  const modifiers: Modifier[] = [];
  if (shooting && situation.moved > LONGEST_STEADY_MOVE && !assault) modifiers.push(RUNNING);
  if (barrage) return modifiers;
  if (shooting && situation.cover) modifiers.push(COVER);
  if (shooting && precision && situation.distance >= NEAREST_PRECISE_SHOT) modifiers.push(PRECISION);
  if (!victim.profile.keywords.includes(VEHICLE)) {
    modifiers.push(["not a Vehicle", weapon.nonVehicleModifier]);
  }
  return modifiers;
}

function toDamage({ situation, need }: Fight, bearer: Characters, weapon: WeaponProfile, victim: Characters) {
  const { damage, meleeBonus, shortRange, shortBonus, swarmBonus, abilities } = weapon;
  const modifiers: Modifier[] = [
    damage === undefined ? ["bearer's damage", need(bearer, "damage")] : ["weapon's damage", damage],
  ];
  if (situation.phase === "melee") modifiers.push(["melee", meleeBonus]);
  else if (shortRange !== undefined && situation.distance <= shortRange)
    modifiers.push(["short range", shortBonus]);
  if (victim.profile.keywords.includes(SWARM)) modifiers.push(["Swarm", swarmBonus]);
  if (abilities.knockBack && situation.knockBackBlocked) modifiers.push(KNOCK_BACK);
  return modifiers;
}

export function workingOf(
  fight: Fight,
  bearer: Characters,
  weapon: WeaponProfile,
  victim: Characters,
): Working {
  const { need, rules } = fight;
  const { abilities, damageBonus, doublesBonus } = weapon;
  const { barrage, flash, penetrating, armourPiercing, unavoidable } = abilities;
  const { damageReduction, armour } = victim.profile;
  const attack = need(bearer, "attack");
  const defence = barrage ? BARRAGE_DEFENCE : need(victim, "defence");
  const hitModifiers = toHit(fight, weapon, victim);
  const damages = barrage || flash ? [] : toDamage(fight, bearer, weapon, victim);
  const aim: Aim = {
    roll: { needed: defence - attack - sumOf(hitModifiers), criticals: rules.criticals },
    damage:
      damages.length > 0
        ? { base: sumOf(damages), bonus: rolled(damageBonus, "for damage"), doublesBonus }
        : null,
    againstHit: {
      damageReduction: penetrating || unavoidable ? 0 : damageReduction,
      armour: armourPiercing || unavoidable ? 0 : armour,
    },
    againstSplash: { damageReduction, armour },
  };
  return { aim, attack, defence, toHit: hitModifiers, toDamage: damages, damageBonus };
}

export function effectsOf({ situation, rules }: Fight, { abilities }: WeaponProfile): Effects {
  const { barrage, flash = false, burstOfFire = false, overheat = false, extraShot = false } = abilities;
  const { blast, area, spray = false } = barrage ? {} : abilities;
  const crowd = situation.nearby > 0 && !flash;
  const dealt = (...amounts: (number | undefined)[]) => amounts.filter((amount) => amount !== undefined);
  return {
    burstOfFire,
    overheat,
    extraShot,
    flash,
    spray: crowd && spray,
    onTarget: flash ? [] : dealt(barrage, rules.blastHitsTarget ? blast : undefined),
    onNearby: crowd ? dealt(barrage, blast, area) : [],
  };
}
