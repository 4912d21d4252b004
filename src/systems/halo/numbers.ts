import { type DiceExpression, rolled } from "../../dice/expression.js";
import { type Modifier, sumOf } from "../sources.js";
import { attackModifiers, BARRAGE_DEFENCE } from "./attack-roll.js";
import { damageSources, protectionAgainst } from "./damage.js";
import type { HaloEngagement, HaloPart, WeaponProfile } from "./fields.js";
import type { AttackRoll, Damage, Protection } from "./sequence.js";
import { type Splash, splashOf } from "./splash.js";

/** A weapon's rules that are the same whichever model it attacks. */
export interface SpecialRules extends Splash {
  readonly burstOfFire: boolean;
  readonly overheat: boolean;
  readonly extraShot: boolean;
  readonly flash: boolean;
}

export function specialRulesOf(engagement: HaloEngagement, weapon: WeaponProfile): SpecialRules {
  const { burstOfFire = false, overheat = false, extraShot = false, flash = false } = weapon.abilities;
  return { burstOfFire, overheat, extraShot, flash, ...splashOf(engagement, weapon) };
}

/** The numbers of an attack on a model of one of the target's parts. */
export interface AttackNumbers {
  readonly roll: AttackRoll;
  /** `null` where the hit itself deals nothing: Barrage and Flash. */
  readonly damage: Damage | null;
  readonly againstHit: Protection;
  readonly againstSplash: Protection;
}

/** An attack's numbers, and where they came from. */
export interface ExplainedNumbers {
  readonly numbers: AttackNumbers;
  readonly attack: number;
  readonly defence: number;
  readonly toHit: readonly Modifier[];
  /** The weapon's or the bearer's damage comes first. Empty where the hit itself deals none. */
  readonly toDamage: readonly Modifier[];
  readonly damageBonus: DiceExpression;
}

export function numbersAgainst(
  engagement: HaloEngagement,
  bearer: HaloPart,
  weapon: WeaponProfile,
  targetPart: HaloPart,
): ExplainedNumbers {
  const { need, rules } = engagement;
  const { abilities, damageBonus, doublesBonus } = weapon;
  const { barrage, flash } = abilities;
  const { damageReduction, armour } = targetPart.profile;
  const attack = need(bearer, "attack");
  const defence = barrage ? BARRAGE_DEFENCE : need(targetPart, "defence");
  const hitModifiers = attackModifiers(engagement, weapon, targetPart);
  const damages = barrage || flash ? [] : damageSources(engagement, bearer, weapon, targetPart);
  const numbers: AttackNumbers = {
    roll: { needed: defence - attack - sumOf(hitModifiers), criticals: rules.criticals },
    damage:
      damages.length > 0
        ? { base: sumOf(damages), bonus: rolled(damageBonus, "for damage"), doublesBonus }
        : null,
    againstHit: protectionAgainst(weapon, targetPart.profile),
    againstSplash: { damageReduction, armour },
  };
  return { numbers, attack, defence, toHit: hitModifiers, toDamage: damages, damageBonus };
}
