import type { Dice } from "../../dice/dice.js";
import type { Reroll, Situation, UnitProfile, WeaponProfile } from "./profiles/fields.js";

export type RollResult = "failure" | "success" | "critical";

/** A hit or wound roll, in natural rolls: its modifiers are already counted in `needed`. */
export interface Test {
  readonly needed: number;
  readonly critical: number;
  readonly reroll: Reroll;
}

/** Who attacks whom, with what and where. `target` is the profile of the model that would take the hit. */
export interface Circumstances<W> {
  readonly weapon: W;
  readonly bearer: UnitProfile;
  readonly target: UnitProfile;
  readonly situation: Situation;
}

/** What each of a model's saves needs, with AP and cover counted. 7 is no save. */
export interface Saves {
  readonly armour: number;
  readonly invulnerable: number;
  /** A building's, in Urban Assault. */
  readonly coverSave: number;
}

export interface DamageModifiers {
  readonly halved: boolean;
  readonly melta: number;
  readonly reduction: number;
}

/**
 * The steps that a house rule may replace. Those named `…Needed` are called once, while an attack is built,
 * and may read the profiles. Those that roll see only numbers, so that matchups can share their tables.
 */
export interface Sequence<W = WeaponProfile> {
  /** Before modifiers. `Infinity` means that not even a 6 hits. It is asked once for a mixed target, of its first part. */
  hitNeeded(attack: Circumstances<W> & { readonly skill: number }): number;
  hit(dice: Dice, test: Test): RollResult;
  /** Before modifiers. `Infinity` means that not even a 6 wounds. */
  woundNeeded(attack: Circumstances<W> & { readonly strength: number; readonly toughness: number }): number;
  wound(dice: Dice, test: Test): RollResult;
  /** What the modifiers of a hit or wound roll come to, given their sum. */
  limitModifier(sum: number): number;
  saveNeeded(attack: Circumstances<W> & Saves): number;
  /** Whether the wound is saved. */
  save(dice: Dice, needed: number): boolean;
  /** The damage of an unsaved wound, given its roll. */
  damage(rolled: number, modifiers: DamageModifiers): number;
  /** Whether one point of damage is ignored. */
  feelNoPain(dice: Dice, needed: number): boolean;
}
