import type { Circumstances } from "../battle-rules.js";
import type { EleventhWeapon, NinthWeapon, TenthWeapon } from "./profiles/fields.js";

const situation = ({ cover, moved, charged }: Circumstances) => ({
  ...(cover && { cover }),
  ...(moved && { movement: "moved" as const }),
  ...(charged && { charged }),
});

const those = (read: Partial<Record<"moved" | "unseen" | "charged", boolean>>) =>
  (["moved", "unseen", "charged"] as const).filter((name) => read[name]);

const withHalf = (range: number | "melee" | undefined, changesAtHalf: unknown): number[] =>
  typeof range !== "number" ? [] : changesAtHalf ? [range, range / 2] : [range];

/** A One Shot weapon is remembered by every attack, whether or not it is used. */
function countsAt(weapon: NinthWeapon | TenthWeapon | EleventhWeapon, distance: number): boolean {
  const { range, abilities } = weapon;
  if (abilities.oneShot) return true;
  const type = "type" in weapon ? weapon.type : undefined;
  if (type ? type.name === "Melee" : range === "melee") return distance === 0;
  return typeof range !== "number" || (distance > 0 && distance <= range);
}

export const NINTH_BATTLE = {
  countsAt,
  defaults: {},
  situation,
  rangeLimits: ({ range, type, abilities }: NinthWeapon) =>
    withHalf(range, abilities.melta || type?.closeShots || type?.name === "Rapid Fire"),
  circumstancesRead: ({ type, abilities }: NinthWeapon) =>
    those({ moved: type?.name === "Heavy", charged: abilities.lance }),
  assumptions: ["A unit that runs does not shoot, even with Assault weapons."],
};

/** Since 10th edition, Leadership is a number to reach on 2D6, and Indirect Fire needs no sight. */
export const LATER_BATTLE = {
  ...NINTH_BATTLE,
  moraleDice: "2D6",
  hasUnseen: true,
  rangeLimits: ({ range, abilities }: TenthWeapon | EleventhWeapon) =>
    withHalf(range, abilities.melta || abilities.rapidFire),
  circumstancesRead: ({ abilities: { heavy, indirectFire, lance } }: TenthWeapon | EleventhWeapon) =>
    those({ moved: heavy || indirectFire, unseen: indirectFire, charged: lance }),
  attacksByCopy: ({ abilities }: TenthWeapon | EleventhWeapon) => !abilities.hazardous && !abilities.oneShot,
  situation: (circumstances: Circumstances) => ({
    ...situation(circumstances),
    ...(circumstances.unseen && { unseen: true }),
  }),
};
