import { shared } from "../../dice/shared.js";
import { draw } from "../../dice/steps.js";
import type { Modifier } from "../sources.js";
import { type HaloEngagement, type HaloPart, VEHICLE, type WeaponProfile } from "./fields.js";
import type { AttackRoll, Sequence } from "./sequence.js";

export const COVER: Modifier = ["cover", -1];
export const MOVED_FAR: Modifier = ['moved more than 4"', -3];
const PRECISION: Modifier = ["Precision", 2];
const LONGEST_FREE_MOVE = 4;
export const NEAREST_PRECISE_SHOT = 4;
export const BARRAGE_DEFENCE = 14;

export function attackModifiers(
  { situation }: HaloEngagement,
  weapon: WeaponProfile,
  targetPart: HaloPart,
): Modifier[] {
  const { assault, precision, barrage } = weapon.abilities;
  const shooting = situation.phase === "shooting";
  const modifiers: Modifier[] = [];
  if (shooting && situation.moved > LONGEST_FREE_MOVE && !assault) modifiers.push(MOVED_FAR);
  if (barrage) return modifiers;
  if (shooting && situation.cover) modifiers.push(COVER);
  if (shooting && precision && situation.distance >= NEAREST_PRECISE_SHOT) modifiers.push(PRECISION);
  if (!targetPart.profile.keywords.includes(VEHICLE)) {
    modifiers.push(["not a Vehicle", weapon.nonVehicleModifier]);
  }
  return modifiers;
}

/** The attack roll, made again after a miss with Burst of Fire. */
export const attackRoll = shared((sequence: Sequence, roll: AttackRoll, burstOfFire: boolean) => {
  const once = draw((dice) => sequence.attack(dice, roll));
  if (!burstOfFire) return once;
  return draw((dice) => {
    const first = dice.draw(once);
    return first.hit ? first : dice.draw(once);
  });
});
