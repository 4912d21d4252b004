import { readProfile } from "../../fields/field.js";
import { type Carried, copiesIn, firstCopies } from "../unit.js";
import {
  type HaloEngagement,
  type HaloPart,
  type HaloWeapon,
  INHUMAN_STRENGTH,
  type WeaponProfile,
  weapon as weaponFields,
} from "./fields.js";

/** Models of one part that attack with the same thing. */
export interface AttackGroup {
  /** `null` for a plain attack. */
  readonly weapon: HaloWeapon | null;
  /** The rules that count in this phase. */
  readonly profile: WeaponProfile;
  readonly copies: number;
}

/** What a part attacks with. */
export interface WeaponChoice {
  readonly firstRound: readonly AttackGroup[];
  /** The same list as `firstRound`, unless the first round uses a Grenade. */
  readonly laterRounds: readonly AttackGroup[];
  readonly crowded: boolean;
}

const NO_WEAPON = readProfile(weaponFields, null);

/** Why the weapon cannot be used here, worded to follow its name: "is for melee only". */
function whyUnusable(
  { situation, need }: HaloEngagement,
  part: HaloPart,
  weapon: HaloWeapon,
): string | undefined {
  const range = need(weapon, "range");
  const { abilities, meleeBonus } = weapon.profile;
  if (situation.phase === "melee") {
    if (range > 0)
      return meleeBonus > 0 ? undefined : "is not used in melee: it has a range and no meleeBonus";
  } else if (range === 0) {
    return "is for melee only";
  } else if (situation.distance > range) {
    return `is out of range: it reaches ${range}", and the target is at ${situation.distance}"`;
  }
  if (abilities.heavy && !part.profile.keywords.includes(INHUMAN_STRENGTH)) {
    return `is Heavy, and ${part.name} lacks Inhuman Strength`;
  }
  return abilities.slow && situation.moved > 0 ? "is Slow, and its bearer moved" : undefined;
}

/** Hands each model one weapon, and adds to `notes` why any other is left unused. */
export function chooseWeapons(engagement: HaloEngagement, part: HaloPart, notes: string[]): WeaponChoice {
  const { phase, rounds } = engagement.situation;
  const melee = phase === "melee";
  const carried = part.weapons.filter(({ copies }) => copies > 0);
  if (!melee && carried.length === 0) notes.push(`${part.name} has no weapon to shoot with.`);
  const usable = carried.filter(({ weapon }) => {
    const cause = whyUnusable(engagement, part, weapon);
    if (cause) notes.push(`${weapon.name} ${cause}.`);
    return !cause;
  });
  const bonusOnly = ({ weapon }: Carried<WeaponProfile>): boolean => melee && weapon.profile.range !== 0;
  const thrown = (each: Carried<WeaponProfile>): boolean =>
    !bonusOnly(each) && each.weapon.profile.abilities.grenade === true;
  const inOrder = melee
    ? [...usable.filter((each) => !bonusOnly(each)), ...usable.filter(bonusOnly)]
    : usable;

  function handOut(offered: readonly Carried<WeaponProfile>[]): AttackGroup[] {
    const held = firstCopies(offered, part.models);
    const groups: AttackGroup[] = held.map((each) => {
      const { profile } = each.weapon;
      return {
        ...each,
        profile: bonusOnly(each) ? { ...NO_WEAPON, meleeBonus: profile.meleeBonus } : profile,
      };
    });
    const unarmed = part.models - copiesIn(held);
    return melee && unarmed > 0 ? [...groups, { weapon: null, profile: NO_WEAPON, copies: unarmed }] : groups;
  }

  const firstRound = handOut(inOrder);
  const throws = firstRound.some(({ profile }) => profile.abilities.grenade);
  const laterRounds = throws ? handOut(inOrder.filter((each) => !thrown(each))) : firstRound;
  const used = throws && rounds > 1 ? [...firstRound, ...laterRounds] : firstRound;
  for (const each of usable) {
    const { name } = each.weapon;
    if (!used.some(({ weapon }) => weapon === each.weapon)) {
      notes.push(`${name} is not used: each model attacks once a round, and other weapons come first.`);
    } else if (rounds > 1 && thrown(each)) {
      notes.push(`${name} is a Grenade, so it is used in the first round only.`);
    }
  }
  return { firstRound, laterRounds, crowded: copiesIn(usable) > part.models };
}
