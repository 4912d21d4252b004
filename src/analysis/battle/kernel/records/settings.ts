import type { FixedList, Real, Whole } from "../platform.js";

/** For `run` and `charge`: they add a second move. */
export const SECOND_MOVE = -1;

/** What a failed morale test does. */
export const NO_TEST = 0;
export const SHAKEN = 1;
export const FLEES = 2;

/** A scenario's settings, as under `battle`. */
export class Settings {
  constructor(
    readonly width: Real,
    readonly gap: Real,
    readonly hold: Real,
    readonly cover: Real,
    readonly sight: Real,
    readonly run: Real,
    readonly charge: Real,
    /** The share of the score that is for points destroyed, and what one objective scores in one round. */
    readonly forKills: Real,
    readonly prize: Real,
    readonly rounds: Whole,
    readonly objectives: Whole,
    /** How far along the centre line each lies. */
    readonly places: FixedList<Real>,
    readonly morale: Whole,
    readonly shootAndCharge: boolean,
    readonly strikeBack: boolean,
    readonly turnsByArmies: boolean,
    /** The game has something that wears off as a round begins. */
    readonly recovers: boolean,
  ) {}
}
