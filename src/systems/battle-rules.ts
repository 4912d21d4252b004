import type { Draw } from "../dice/dice.js";
import type { JsonObject } from "../fields/data.js";
import { attempt, type Profile } from "../fields/field.js";
import type { CommonSituation } from "./attack.js";

/** What a battle knows of an attack, besides its phase and its distance. */
export interface Circumstances {
  /** The target is in cover. Never in melee. */
  readonly cover: boolean;
  /** The attacker moved before it shot. */
  readonly moved: boolean;
  readonly charged: boolean;
  readonly unseen: boolean;
}

/** How a game is played as a battle. All of it is assumed, since no rulebook has this table top. */
export interface BattleRules<U = Profile, W = Profile, Si = Profile, Q = unknown> {
  /** Where the game's settings differ from the usual ones, written as under `battle`. */
  readonly defaults: JsonObject;
  /** The move of a unit that states none. */
  readonly move: number;
  /** The dice that a `moraleTest` of `4+` means. Without them, the dice must be named. */
  readonly moraleDice?: string;
  /** Some weapons can shoot at an enemy that their unit does not see. */
  readonly hasUnseen: boolean;
  /** Sentences that say what this game's battles assume, for reports. */
  readonly assumptions: readonly string[];
  /** The situation's fields for an attack. `move` is the attacker's. */
  situation(circumstances: Circumstances, move: number): Partial<Si>;
  /** An attacking model's profile, where the circumstances change it. */
  attacker?(profile: U, circumstances: Circumstances): U;
  /** A model's move in a situation. */
  moveIn?(move: number, situation: Si & CommonSituation): number;
  /** How many moves a model makes when it runs, where `run` is `move`. By default, two. */
  movesInARun?(profile: U): number;
  /** The test of a unit that has no `moraleTest`, given its last living model. */
  moraleTest?(profile: U, situation: Si & CommonSituation, sequence: Q): Draw<boolean> | undefined;
  /** What an attacker still remembers at its next attack, where that is less than in a duel. */
  memory?(memory: unknown): unknown;
  /**
   * Every distance beyond which an attack with this weapon may change. It saves time and changes no result:
   * without it, each distance is worked out by itself.
   */
  rangeLimits?(weapon: W): readonly (number | "melee" | undefined)[];
  /**
   * `false` only if an attack from this distance, which is 0 in melee, is just the same without the weapon. Loadouts that
   * differ only in such weapons then share the attack. Only Pointsmith's own games are asked.
   */
  countsAt?(weapon: W, distance: number): boolean;
  /**
   * Which of these can change an attack with this weapon. Without `unseen`, it cannot shoot at an unseen enemy. This too
   * only saves time, and only Pointsmith's own games are asked.
   */
  circumstancesRead?(weapon: W): readonly ("moved" | "charged" | "unseen")[];
  /**
   * `true` only if, among such weapons, a round is one step for each copy of its `uses`, in their order; those steps and
   * the attack's states do not depend on how many models or copies there are; and the uses do not depend on the target.
   * A unit's survivors then share its steps. This too only saves time, and only Pointsmith's own games are asked.
   */
  attacksByCopy?(weapon: W): boolean;
}

export const ARMOURY_MOVES = "Where a unit has its move from the armoury, that move is assumed.";

interface Game {
  readonly situation: Readonly<Record<string, { readonly kind: { read(data: boolean | number): unknown } }>>;
  readonly battle?: Partial<BattleRules>;
}

/** Sets each field that is called `cover`, `moved` or `charged` to true, or else to 1. */
function bySameName({ situation: fields }: Game, circumstances: Circumstances): Profile {
  const entries = Object.entries(fields).flatMap(([name, { kind }]) => {
    const key = name.toLowerCase();
    if ((key !== "cover" && key !== "moved" && key !== "charged") || !circumstances[key]) return [];
    const value = attempt([], name, () => kind.read(true)) ?? attempt([], name, () => kind.read(1));
    return value === undefined ? [] : [[name, value] as const];
  });
  return Object.fromEntries(entries);
}

/** A game's rules for battles, with the usual ones for whatever it does not say. */
export const battleRulesOf = (game: Game): BattleRules => ({
  defaults: { shootAndCharge: false, strikeBack: false },
  move: 6,
  hasUnseen: false,
  assumptions: [],
  situation: (circumstances) => bySameName(game, circumstances),
  ...game.battle,
});
