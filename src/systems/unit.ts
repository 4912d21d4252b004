import type { DiceTest } from "../fields/chance.js";
import type { Profile } from "../fields/field.js";
import type { Effect } from "./effect.js";

/** A unit's or a weapon's profile, under the name that the user gave it. */
export interface Named<P> {
  readonly kind: "unit" | "weapon";
  readonly name: string;
  readonly profile: P;
  /** Rules that the user listed and the product does not model. Every report that uses the profile shows them. */
  readonly unmodelled: readonly string[];
}

export interface Weapon<W = Profile> extends Named<W> {
  readonly kind: "weapon";
  /** For each copy. */
  readonly points: number;
  /** Its alternative profiles, each complete. One is chosen, and put in `profile`, before a game sees the weapon. */
  readonly modes: readonly { readonly name: string; readonly profile: W }[];
}

export interface Carried<W = Profile> {
  readonly weapon: Weapon<W>;
  readonly copies: number;
}

/** What only a battle reads of a model. Each is absent unless the file gives it. */
export interface BattleProfile {
  readonly move?: number;
  readonly control?: number;
  readonly moraleTest?: DiceTest;
}

/** Models that share one profile. */
export interface Part<U = Profile, W = Profile> extends Named<U> {
  readonly kind: "unit";
  readonly models: number;
  /** In the order in which they are used. */
  readonly weapons: readonly Carried<W>[];
  readonly chooseBest: boolean;
  /** The effects that it lists, if any. They are made into the profiles before a game sees a matchup. */
  readonly effects?: readonly Effect[];
  /** Its effects as a target, where `effects` holds only those that it has as an attacker. */
  readonly defences?: readonly Effect[];
  /** For an attack that can hurt its attacker: its profile with the effects that it has against every attack. */
  readonly profileAsTarget?: U;
  readonly inBattle?: BattleProfile;
  /** Set while a weapon is measured alone, so that bare hands add nothing to its worth. */
  readonly weaponsOnly?: boolean;
  /** The price of all its models, weapons and gear; `null` if it has none. */
  readonly points: number | null;
  /** In a duel, the wound level of each of an attacker's survivors, as an index into the game's levels. */
  readonly levels?: readonly number[];
}

/** One side of a matchup: a unit, in the order in which its parts attack and take casualties. */
export interface Unit<U = Profile, W = Profile> {
  readonly name: string;
  /** Empty for a hazard. */
  readonly parts: readonly Part<U, W>[];
  readonly points: number | null;
  readonly hazard?: string;
}

/**
 * A copy of a part with some changes. Spreading would give the copies a great many shapes, for which V8 compiles
 * slow code, and a battle makes millions of them.
 */
export const partWith = (part: Part, changes: Partial<Part>): Part =>
  Object.assign(
    {
      kind: part.kind,
      name: part.name,
      profile: part.profile,
      unmodelled: part.unmodelled,
      models: part.models,
      weapons: part.weapons,
      chooseBest: part.chooseBest,
      effects: part.effects,
      defences: part.defences,
      profileAsTarget: part.profileAsTarget,
      inBattle: part.inBattle,
      weaponsOnly: part.weaponsOnly,
      points: part.points,
      levels: part.levels,
    } satisfies Record<keyof Part, unknown>,
    changes,
  );

/** The same for a unit and its parts. */
export const unitWith = ({ name, points, hazard }: Unit, parts: readonly Part[]): Unit => ({
  name,
  parts,
  points,
  hazard,
});

/** The same for a weapon, in one of its forms. */
export const weaponWith = (weapon: Weapon, profile: Profile, modes = weapon.modes): Weapon => ({
  kind: weapon.kind,
  name: weapon.name,
  profile,
  unmodelled: weapon.unmodelled,
  points: weapon.points,
  modes,
});

export const modelsIn = ({ parts }: Unit<unknown, unknown>): number =>
  parts.reduce((total, { models }) => total + models, 0);

/** Hands out a part's copies, one to a model, in the order listed, until `hands` run out. */
export function firstCopies<W>(usable: readonly Carried<W>[], hands: number): Carried<W>[] {
  const taken: Carried<W>[] = [];
  let left = hands;
  for (const { weapon, copies } of usable) {
    if (left > 0 && copies > 0) taken.push({ weapon, copies: Math.min(copies, left) });
    left -= copies;
  }
  return taken;
}

export const copiesIn = (carried: readonly Carried<unknown>[]): number =>
  carried.reduce((total, { copies }) => total + copies, 0);
