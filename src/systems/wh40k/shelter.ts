import type { Modifier } from "../sources.js";
import { isShooting, mindsCover, type Shelter, type Wielded } from "./edition.js";
import { type NinthSituation, type NinthWeapon, RUINED } from "./fields.js";
import type { Ninth } from "./ninth.js";

export const stands = ({ superstructure }: NinthSituation, damage: number): boolean =>
  damage < RUINED || superstructure;

/** Flames and grenades get into a building. */
export const getsInside = ({ abilities, type }: NinthWeapon): boolean =>
  abilities.torrent === true || type?.name === "Grenade";

function coverSave({ battle, weapon }: Wielded<Ninth>, damage: number): Modifier[] {
  const modifiers: Modifier[] = [];
  if (damage > 0) modifiers.push(["building damage", -damage]);
  if (battle.situation.plunging) modifiers.push(["plunging fire", -1]);
  if (weapon.profile.abilities.blast) modifiers.push(["Blast", -1]);
  return modifiers;
}

/** The target's shelter from one weapon: as the situation has it, then after each further point of damage. */
export function sheltersFrom(wielded: Wielded<Ninth>): Shelter[] {
  const { situation } = wielded.battle;
  const open: Shelter = situation.cover && mindsCover(wielded) ? { cover: "cover" } : {};
  if (!situation.building) return [open];
  const shooting = isShooting(wielded);
  if (shooting && (!mindsCover(wielded) || getsInside(wielded.weapon.profile))) return [open];
  const shelters: Shelter[] = [];
  for (let damage = situation.buildingDamage; damage <= RUINED; damage++) {
    if (!stands(situation, damage)) shelters.push(open);
    else if (!shooting) shelters.push({ stopsCharge: true });
    else {
      const cover = open.cover ?? "the building's cover";
      shelters.push({ cover, coverSave: damage < RUINED ? coverSave(wielded, damage) : undefined });
    }
  }
  return shelters;
}
