import type { UnitEntry } from "../../../experiment/model/definitions.js";
import type { Estimate } from "../../../matchup/results.js";
import type { Doubt } from "../results.js";

// An addition is an option, a leader or an effect: something that is priced by what it adds to a unit.
//   list.ts      says which there are, and which units to compare for each
//   estimate.ts  compares those units by the estimate, and gives a `Gain` for each comparison
//   rows.ts      makes the gains into prices and verdicts, whichever method found them

/** One unit, without an addition and with it. */
export interface Comparison {
  /** What the unit is called. */
  readonly unit: string;
  readonly before: UnitEntry;
  readonly after: UnitEntry;
}

export interface Addition {
  readonly kind: "option" | "leader" | "effect";
  readonly name: string;
  /** Whose option or effect it is; `null` for a leader. */
  readonly unit: string | null;
  readonly points: number | null;
  /** The options that must be bought before this one. Both sides of its comparisons have them. */
  readonly needs: readonly string[];
  /** It is a leader or belongs to one, and so has a comparison for each unit that can be led. Otherwise it has one. */
  readonly isOfLeader: boolean;
  /** None, if it can never be had. */
  readonly comparisons: readonly Comparison[];
}

/** The points that the unit of a comparison gains. They are below 0 if it loses. */
export interface Gain {
  /** Its interval holds the sampling error alone. */
  readonly points: Estimate;
  /** The gain with each situation or opponent left out. A method may give none. */
  readonly leaveOneOuts: readonly Doubt[];
  /** For each situation, the gain if it were the only one, where that is known. */
  readonly alone: readonly (number | null)[];
  /** What changes for the unit, to follow its name in a sentence: `deals 20% more`. Empty if nothing does. */
  readonly change: string;
  /** As in a `Price`. */
  readonly spent: number;
}

/** For each comparison: its gain, or the reason why it has none. */
export type Gains = ReadonlyMap<Comparison, Gain | string>;
