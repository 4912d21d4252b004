import type { Draw } from "../../dice/dice.js";
import type { Engagement } from "../attack.js";
import type { Modifier } from "../sources.js";
import type { Part, Weapon } from "../unit.js";
import type { Situation, UnitProfile, WeaponProfile } from "./fields.js";
import type { Sequence } from "./sequence.js";

/** The profiles of one edition. */
export interface Profiles {
  readonly unit: UnitProfile;
  readonly weapon: WeaponProfile;
  readonly situation: Situation;
}

export interface Battle<P extends Profiles = Profiles>
  extends Omit<Engagement<P["unit"], P["weapon"], unknown, unknown, Sequence>, "situation"> {
  readonly situation: P["situation"];
}

/** A weapon in the hands of one part of the attacker. */
export interface Wielded<P extends Profiles = Profiles> {
  readonly battle: Battle<P>;
  readonly bearer: Part<P["unit"], P["weapon"]>;
  readonly weapon: Weapon<P["weapon"]>;
}

/** What an edition and the terrain do to a hit roll. */
export interface Aim {
  readonly skill: number;
  readonly modifiers: readonly Modifier[];
  /** It worsens the skill itself, outside the limit on modifiers. */
  readonly obstacle?: boolean;
  /** Natural rolls below this fail, even critical ones. */
  readonly lowest?: number;
}

/** What the target's position does for it. */
export interface Shelter {
  /** Where its cover comes from, if it has any. */
  readonly cover?: string;
  /** What worsens a building's Cover Save, if it has one. */
  readonly coverSave?: readonly Modifier[];
  readonly stopsCharge?: boolean;
}

export interface Attacks {
  readonly roll: number | Draw<number>;
  describe(): string;
}

/** All that the two editions do differently. */
export interface Edition<P extends Profiles> {
  /** What a model with no melee weapon fights with. */
  readonly bareHands?: Weapon<P["weapon"]>;
  isMelee(wielded: Wielded<P>): boolean;
  isAssault(wielded: Wielded<P>): boolean;
  /** It is fired only by a model with nothing else to fire. */
  isSidearm(wielded: Wielded<P>): boolean;
  /** The target is out of sight, and the weapon needs to see it. */
  isBlind?(wielded: Wielded<P>): boolean;
  /** Blast treats targets alike whose sizes are in one band. Bands count up from 0. */
  sizeBand(models: number): number;
  attacks(wielded: Wielded<P>, sizeBand: number): Attacks;
  aim(wielded: Wielded<P>): Aim;
  strength(wielded: Wielded<P>): number;
  /** One entry for each further point of damage to its building that would change it, from none. */
  shelters(wielded: Wielded<P>): readonly Shelter[];
  /** Cover does nothing for this armour against this AP. */
  isPastCover?(save: number, ap: number): boolean;
}

export const isShooting = ({ battle }: Wielded): boolean => battle.situation.phase === "shooting";

export function isAtHalfRange({ battle, weapon }: Wielded): boolean {
  const { range } = weapon.profile;
  return (
    battle.situation.phase === "shooting" &&
    typeof range === "number" &&
    battle.situation.distance <= range / 2
  );
}

/** Whether cover of any kind can count against a weapon. */
export const mindsCover = (wielded: Wielded): boolean =>
  isShooting(wielded) && !wielded.weapon.profile.abilities.ignoresCover;
