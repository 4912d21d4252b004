import type { Modifier } from "../sources.js";
import type { Weapon } from "../unit.js";
import {
  piercingOf,
  type UnitProfile,
  type WarpathEngagement,
  type WarpathPart,
  type WeaponProfile,
} from "./fields.js";
import type { Pool } from "./pool.js";

export const SHORTEST_INDIRECT = 12;
const SATURATION = 4;
const COVER = { none: ["cover", 0], soft: ["soft cover", -1], hard: ["hard cover", -2] } as const;

const firesIndirectly = ({ abilities }: WeaponProfile, distance: number): boolean =>
  distance > SHORTEST_INDIRECT && Boolean(abilities.indirectFire || abilities.howitzer);

function whyItCannotFire(
  { situation, need }: WarpathEngagement,
  weapon: Weapon<WeaponProfile>,
): string | undefined {
  const { abilities, fire } = weapon.profile;
  const { distance, moved, unseen } = situation;
  const indirect = firesIndirectly(weapon.profile, distance);
  if (fire === 0) return "rolls no dice";
  if (distance > need(weapon, "range")) return "is out of range";
  if (abilities.reload && moved) return "must reload, so it cannot fire after a move";
  if (abilities.indirectFire && !abilities.howitzer && !indirect) return 'cannot fire at 12" or less';
  if (unseen && !indirect) return "cannot fire directly at an unseen target";
  return undefined;
}

function shootingModifiers(
  engagement: WarpathEngagement,
  shooter: UnitProfile,
  weapon: Weapon<WeaponProfile>,
  indirect: boolean,
): Modifier[] {
  const { situation, target, need } = engagement;
  const { stealthy, armour, monster } = target.parts[0]?.profile.abilities ?? {};
  const sniping = weapon.profile.abilities.sniper && !situation.moved;
  const modifiers: Modifier[] = [];
  if (!indirect && situation.distance > need(weapon, "range") / 2) modifiers.push(["beyond half range", -1]);
  if (!indirect && !sniping) modifiers.push(COVER[situation.cover]);
  if (situation.unseen) modifiers.push(["unseen", -1]);
  if (situation.suppressed && !shooter.abilities.armour) modifiers.push(["suppressed", -1]);
  if (stealthy && !sniping) modifiers.push(["Stealthy", -1]);
  if (armour || monster) modifiers.push([armour ? "Armour" : "Monster", 1]);
  return modifiers;
}

/** A pool for each weapon that can fire. Why any other cannot is added to `notes`. */
export function shootingPools(engagement: WarpathEngagement, part: WarpathPart, notes: string[]): Pool[] {
  const pools: Pool[] = [];
  for (const { weapon, copies } of part.weapons) {
    if (copies === 0) continue;
    const reason = whyItCannotFire(engagement, weapon);
    if (reason) {
      notes.push(`${weapon.name} ${reason}.`);
      continue;
    }
    const { abilities, fire } = weapon.profile;
    const indirect = firesIndirectly(weapon.profile, engagement.situation.distance);
    pools.push({
      weapon,
      copies,
      diceEach: fire,
      hit: abilities.saturation ? ["Saturation", SATURATION] : ["Hit", engagement.need(part, "hit")],
      modifiers: abilities.saturation ? [] : shootingModifiers(engagement, part.profile, weapon, indirect),
      bonus: ["Piercing", piercingOf(weapon.profile)],
      blast: abilities.blast,
      indirect,
    });
  }
  return pools;
}
