import type { FixedList, Real, Whole } from "../platform.js";
import type { FormNumbers } from "./forms.js";

/** What a pair has a shot at, one bit each. */
export const AT_SEEN = 1;
export const AT_UNSEEN = 2;

/** A distance at which shooting, on the move or standing, does more than from just beyond it. */
export class BetterRange {
  constructor(
    readonly range: Whole,
    /** The forms of those two attacks. */
    readonly moving: Whole,
    readonly standing: Whole,
    readonly nearer: BetterRange | null,
  ) {}
}

/** The mean damage of a whole unit to an unhurt one. */
export class Pair {
  constructor(
    readonly forms: FormNumbers,
    /** `AT_SEEN` and `AT_UNSEEN`, where some shot at such a target does anything. */
    readonly shots: Whole,
    /** For each form. */
    readonly damage: FixedList<Real>,
    /** The same to the attacker itself, unless it loses nothing in any. */
    readonly attackerDamage: FixedList<Real> | null,
    /** The farthest better range against a target in the open, and in cover. */
    readonly inOpen: BetterRange | null,
    readonly inCover: BetterRange | null,
    /** The most damage at any of those. */
    readonly mostByClosing: Real,
    readonly mostByCharging: Real,
  ) {}
}
