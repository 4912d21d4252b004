import type { Modifier } from "../sources.js";
import type { Weapon } from "../unit.js";
import {
  sizeBonus,
  type UnitProfile,
  usesTemplate,
  type WarzoneEngagement,
  type WeaponProfile,
} from "./fields.js";
import { blindModifiers, VISION } from "./night.js";
import { PIECES, pieceShotAt } from "./terrain.js";

/** What an aimed shot gains, if the weapon is aimed. A template or an xN damage cannot be. */
export function aimBonus(
  { situation, rules, need }: WarzoneEngagement,
  weapon: Weapon<WeaponProfile>,
): Modifier | undefined {
  const canAim = !usesTemplate(weapon.profile) && need(weapon, "damage").times === 1;
  return situation.aim && canAim ? ["aim", rules.aimBonus] : undefined;
}

function rangeModifiers(
  { situation, need }: WarzoneEngagement,
  weapon: Weapon<WeaponProfile>,
  targetProfile: UnitProfile,
  blind?: boolean,
): Modifier[] {
  const { rangeModifier } = weapon.profile;
  if (rangeModifier === 0) return [];
  const beyondClose = situation.distance > need(weapon, "closeRange");
  if (!blind) return beyondClose ? [["beyond close range", rangeModifier]] : [];
  return blindModifiers(
    rangeModifier,
    beyondClose,
    VISION[targetProfile.vision].isLamp || situation.targetVisible,
  );
}

export function shootingModifiers(
  engagement: WarzoneEngagement,
  weapon: Weapon<WeaponProfile>,
  targetProfile: UnitProfile,
  blind?: boolean,
): Modifier[] {
  const { situation, rules } = engagement;
  const piece = pieceShotAt(engagement);
  const modifiers = rangeModifiers(engagement, weapon, targetProfile, blind);
  if (situation.cover === "soft") modifiers.push(["soft cover", rules.softCover]);
  if (situation.cover === "hard") modifiers.push(["hard cover", rules.hardCover]);
  modifiers.push(piece ? [PIECES[piece].name, PIECES[piece].toHit] : sizeBonus(targetProfile));
  if (weapon.profile.heavy && situation.unbraced) modifiers.push(["unbraced", -4]);
  if (situation.tripFlare) modifiers.push(["trip flare", 3]);
  return modifiers;
}
