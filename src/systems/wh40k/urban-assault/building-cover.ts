import type { Modifier } from "../../sources.js";
import { coverCanCount, isShooting, type WeaponContext } from "../context.js";
import { MOST_BUILDING_DAMAGE, type NinthSituation, type NinthWeapon } from "../profiles/fields.js";
import { type Terrain, terrainOf } from "../steps/6-saving-throw.js";

const buildingStands = ({ superstructure }: NinthSituation, damage: number): boolean =>
  damage < MOST_BUILDING_DAMAGE || superstructure;

/** A building gives nothing against these. */
const isTorrentOrGrenade = ({ abilities, type }: NinthWeapon): boolean =>
  abilities.torrent === true || type?.name === "Grenade";

function coverSaveModifiers({ situation, weapon }: WeaponContext<9>, damage: number): Modifier[] {
  const modifiers: Modifier[] = [];
  if (damage > 0) modifiers.push(["building damage", -damage]);
  if (situation.plunging) modifiers.push(["plunging fire", -1]);
  if (weapon.profile.abilities.blast) modifiers.push(["Blast", -1]);
  return modifiers;
}

/** The target's terrain against one weapon: as the situation gives it, then after each further point of damage. */
export function terrainByBuildingDamage(context: WeaponContext<9>): Terrain[] {
  const { situation, weapon } = context;
  const outside = terrainOf(context);
  if (!situation.building) return [outside];
  const shooting = isShooting(context);
  if (shooting && (!coverCanCount(context) || isTorrentOrGrenade(weapon.profile))) return [outside];
  const terrains: Terrain[] = [];
  for (let damage = situation.buildingDamage; damage <= MOST_BUILDING_DAMAGE; damage++) {
    if (!buildingStands(situation, damage)) terrains.push(outside);
    else if (!shooting) terrains.push({ stopsCharge: true });
    else {
      const coverSave = damage < MOST_BUILDING_DAMAGE ? coverSaveModifiers(context, damage) : undefined;
      terrains.push({ cover: outside.cover ?? "the building's cover", coverSave });
    }
  }
  return terrains;
}

/** Whether only the assumed rule for Ignores Cover keeps the building from helping against this weapon. */
export function restsOnIgnoresCover(context: WeaponContext<9>): boolean {
  const { situation, weapon } = context;
  return (
    situation.building &&
    buildingStands(situation, situation.buildingDamage) &&
    isShooting(context) &&
    weapon.profile.abilities.ignoresCover === true &&
    !isTorrentOrGrenade(weapon.profile)
  );
}
