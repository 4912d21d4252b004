import { type Carried, copiesIn, firstCopies, type Weapon } from "../unit.js";
import {
  crushingStrengthOf,
  piercingOf,
  type WarpathEngagement,
  type WarpathPart,
  type WeaponProfile,
} from "./fields.js";
import type { Pool } from "./pool.js";

export const pistolsOf = ({ weapons }: WarpathPart): Carried<WeaponProfile>[] =>
  weapons.filter(({ weapon }) => weapon.profile.abilities.pistol);

/** A pool for the bearers of each kind of pistol, then one for the other models. */
export function meleePools(
  { situation, need }: WarpathEngagement,
  part: WarpathPart,
  notes: string[],
): Pool[] {
  const { attacks } = part.profile;
  const crushing = crushingStrengthOf(part.profile);
  const pistols = firstCopies(pistolsOf(part), part.models);
  for (const { weapon } of part.weapons) {
    if (pistols.some((pistol) => pistol.weapon === weapon)) continue;
    const reason = weapon.profile.abilities.pistol ? "has no free model to use it" : "is not used in melee";
    notes.push(`${weapon.name} ${reason}.`);
  }
  const pool = (weapon: Weapon<WeaponProfile> | null, copies: number): Pool => {
    const piercing = weapon ? piercingOf(weapon.profile) : 0;
    return {
      weapon,
      copies,
      diceEach: weapon ? attacks + 1 : attacks,
      hit: ["Hit", need(part, "hit")],
      modifiers: situation.defensivePosition ? [["defensive position", -1]] : [],
      bonus: piercing > crushing ? ["Piercing", piercing] : ["Crushing Strength", crushing],
    };
  };
  const pools = pistols.map(({ weapon, copies }) => pool(weapon, copies));
  const others = part.models - copiesIn(pistols);
  if (others > 0 && attacks > 0) pools.push(pool(null, others));
  if (pools.length === 0) notes.push(`${part.name} has no attacks in melee.`);
  return pools;
}
