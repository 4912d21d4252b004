import { type Modifier, sumOf } from "../sources.js";
import type { Part, Weapon } from "../unit.js";
import { type Arms, type Clash, defOf, parryOf, type UnitProfile, usesTemplate } from "./fields.js";
import { blindModifiers, VISION } from "./night.js";
import { PIECES, type PieceName } from "./terrain.js";

/** A model and the weapon that it uses. */
export interface Fighter {
  readonly part: Part<UnitProfile, Arms>;
  readonly weapon: Weapon<Arms>;
}

/** What sets one of a fighter's attacks apart from another. */
export interface Manner {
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

export const pieceShotAt = ({ situation }: Clash): PieceName | undefined =>
  situation.phase === "shooting" ? situation.aimAt : undefined;

const sizeBonus = ({ size }: UnitProfile): Modifier => [size > 2 ? "giant target" : "large target", size - 1];

function rangeModifiers(
  { situation, need }: Clash,
  weapon: Weapon<Arms>,
  victim: UnitProfile,
  blind?: boolean,
): Modifier[] {
  const { rangeModifier } = weapon.profile;
  if (rangeModifier === 0) return [];
  const beyondClose = situation.distance > need(weapon, "closeRange");
  if (!blind) return beyondClose ? [["beyond close range", rangeModifier]] : [];
  return blindModifiers(rangeModifier, beyondClose, VISION[victim.vision].isLamp || situation.targetVisible);
}

function shootingModifiers(
  clash: Clash,
  { weapon }: Fighter,
  victim: UnitProfile,
  { blind }: Manner,
): Modifier[] {
  const { situation, rules } = clash;
  const piece = pieceShotAt(clash);
  const modifiers = rangeModifiers(clash, weapon, victim, blind);
  if (situation.cover === "soft") modifiers.push(["soft cover", rules.softCover]);
  if (situation.cover === "hard") modifiers.push(["hard cover", rules.hardCover]);
  modifiers.push(piece ? [PIECES[piece].name, PIECES[piece].toHit] : sizeBonus(victim));
  if (weapon.profile.heavy && situation.unbraced) modifiers.push(["unbraced", -4]);
  if (situation.tripFlare) modifiers.push(["trip flare", 3]);
  return modifiers;
}

const meleeModifiers = ({ situation }: Clash, victim: UnitProfile): Modifier[] => [
  ["Def", defOf(victim)],
  sizeBonus(victim),
  ["prone target", situation.prone ? 4 : 0],
];

function toHit(clash: Clash, fighter: Fighter, victim: UnitProfile, manner: Manner): Check {
  const { situation, need } = clash;
  const melee = situation.phase === "melee";
  const modifiers = melee ? meleeModifiers(clash, victim) : shootingModifiers(clash, fighter, victim, manner);
  modifiers.push(["hit modifier", situation.hitModifier]);
  if (manner.bonus) modifiers.push(manner.bonus);
  return checkFrom(melee ? ["CC", need(fighter.part, "cc")] : ["MW", need(fighter.part, "mw")], modifiers);
}

function parryAgainst(clash: Clash, victim: UnitProfile): number {
  const { phase, prone } = clash.situation;
  if (phase === "melee") return prone ? 0 : parryOf(victim, "parry");
  return pieceShotAt(clash) ? 0 : parryOf(victim, "parryRanged");
}

function damageOf({ need }: Clash, { part, weapon }: Fighter, { bonus }: Manner): Check {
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

/** For each of the target's parts, the checks of an attack while one of its models is first. */
export function checksOf(clash: Clash, fighter: Fighter, manner: Manner): Checks[] {
  const arms = fighter.weapon.profile;
  const piece = pieceShotAt(clash);
  const damage = damageOf(clash, fighter, manner);
  return clash.target.parts.map((victim) => {
    const armour = piece ? PIECES[piece].armour : clash.need(victim, "armour");
    const modifiers: Modifier[] = [["damage", -damage.needed]];
    if (arms.kind === "shotgun") modifiers.push(againstShotgun(armour));
    const save = checkFrom(["armour", armour], modifiers);
    if (usesTemplate(arms)) return { parry: 0, damage, save };
    const hit = toHit(clash, fighter, victim.profile, manner);
    return { hit, parry: parryAgainst(clash, victim.profile), damage, save };
  });
}
