import { type Modifier, sumOf } from "../sources.js";
import type { AttackGroup } from "./attackers.js";
import { parryOf, type UnitProfile, usesTemplate, type WarzoneEngagement } from "./fields.js";
import { meleeModifiers } from "./melee.js";
import { shootingModifiers } from "./shooting.js";
import { PIECES, pieceShotAt } from "./terrain.js";

/** What can differ between two attacks that a model makes with one weapon. */
export interface Conditions {
  /** For aiming or charging, added to both the check and the damage. */
  readonly bonus?: Modifier;
  readonly blind?: boolean;
}

/** A number to check, and how it came about. */
export interface Check {
  readonly base: Modifier;
  readonly modifiers: readonly Modifier[];
  readonly needed: number;
}

/** The checks of one attack against one part of the target. */
export interface Checks {
  /** Absent for a template. */
  readonly hit?: Check;
  readonly parry: number;
  readonly damage: Check;
  readonly save: Check;
}

const checkFrom = (base: Modifier, modifiers: readonly Modifier[]): Check => ({
  base,
  modifiers,
  needed: base[1] + sumOf(modifiers),
});

function toHit(
  engagement: WarzoneEngagement,
  group: AttackGroup,
  targetProfile: UnitProfile,
  conditions: Conditions,
): Check {
  const { situation, need } = engagement;
  const melee = situation.phase === "melee";
  const modifiers = melee
    ? meleeModifiers(engagement, targetProfile)
    : shootingModifiers(engagement, group.weapon, targetProfile, conditions.blind);
  modifiers.push(["hit modifier", situation.hitModifier]);
  if (conditions.bonus) modifiers.push(conditions.bonus);
  return checkFrom(melee ? ["CC", need(group.part, "cc")] : ["MW", need(group.part, "mw")], modifiers);
}

function parryAgainst(engagement: WarzoneEngagement, targetProfile: UnitProfile): number {
  const { phase, prone } = engagement.situation;
  if (phase === "melee") return prone ? 0 : parryOf(targetProfile, "parry");
  return pieceShotAt(engagement) ? 0 : parryOf(targetProfile, "parryRanged");
}

function damageOf({ need }: WarzoneEngagement, { part, weapon }: AttackGroup, { bonus }: Conditions): Check {
  const modifiers = bonus ? [bonus] : [];
  if (weapon.profile.kind === "melee") {
    const { strength, abilities } = part.profile;
    modifiers.push(["strength", strength], ["Close Combat Training", abilities.closeCombatTraining ? 2 : 0]);
  }
  return checkFrom(["DAM", need(weapon, "damage").value], modifiers);
}

function againstShotgun(armour: number): Modifier {
  if (armour <= 23) return ["shotgun against light armour", -2];
  return ["shotgun against heavy armour", armour >= 28 ? 2 : 0];
}

/** For each of the target's parts, the checks of an attack on a model of that part. */
export function checksOf(
  engagement: WarzoneEngagement,
  group: AttackGroup,
  conditions: Conditions,
): Checks[] {
  const { profile } = group.weapon;
  const piece = pieceShotAt(engagement);
  const damage = damageOf(engagement, group, conditions);
  return engagement.target.parts.map((part) => {
    const armour = piece ? PIECES[piece].armour : engagement.need(part, "armour");
    const modifiers: Modifier[] = [["damage", -damage.needed]];
    if (profile.kind === "shotgun") modifiers.push(againstShotgun(armour));
    const save = checkFrom(["armour", armour], modifiers);
    if (usesTemplate(profile)) return { parry: 0, damage, save };
    const hit = toHit(engagement, group, part.profile, conditions);
    return { hit, parry: parryAgainst(engagement, part.profile), damage, save };
  });
}
