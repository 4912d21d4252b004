import type { Estimate } from "../../common/statistics.js";
import type { Json } from "../../fields/data.js";
import type { BattleEngine } from "../battle/batches.js";
import type { BattleHeading } from "../battle/results.js";

/** One line of an army, as a file has it under `armies`. */
export interface ListEntry {
  readonly unit: string;
  readonly with?: Json;
  readonly ledBy?: readonly string[];
  readonly count: number;
}

/** What one unit of an entry did in a battle, on average. */
export interface Earnings {
  /** With its options and its leader. */
  readonly name: string;
  readonly count: number;
  readonly points: number;
  /** The enemy's points that it destroyed, and its own that it lost, by health. */
  readonly destroyed: number;
  readonly lost: number;
  /** The score that it won in each way. The whole score is 1. */
  readonly fromKills: number;
  readonly fromObjectives: number;
}

/** How a list did against random lists, in battles that the search never saw. */
export interface FoundList {
  readonly faction: string;
  readonly units: readonly ListEntry[];
  readonly points: number;
  /** A draw counts half. */
  readonly winRate: Estimate;
  readonly draw: Estimate;
  readonly margin: Estimate;
  /** Most battles were draws, or bloodless. The win rate then says nothing of balance. */
  readonly isStalemate: boolean;
  /** The most score for its points first. */
  readonly earnings: readonly Earnings[];
}

/** How often a faction's strong lists take a unit, or buy one of its options. */
export interface Take {
  readonly unit: string;
  readonly option?: string;
  /** The fewest, the mean and the most in one strong list. */
  readonly least: number;
  readonly mean: number;
  readonly most: number;
  /** The mean in the faction's random lists. */
  readonly usual: number;
  /** Only for a unit. */
  readonly limit?: number;
}

export type ListVerdict = "broken" | "suspect" | "ordinary" | "stalemate";

export interface FactionLists {
  readonly name: string;
  readonly best: FoundList;
  /** The points of random lists that its best list draws level with. `null` if no size that was tried does. */
  readonly worth: Estimate | null;
  /** How far `worth` is above the list's own price, as a share of that price. */
  readonly edge: Estimate | null;
  readonly verdict: ListVerdict;
  /** How many lists the search tried, and how many of them count as strong. */
  readonly tried: number;
  readonly strong: number;
  /** The units that every strong list takes, and that none does. */
  readonly always: readonly string[];
  readonly never: readonly string[];
  readonly takes: readonly Take[];
}

/** The best lists of two factions, against each other. */
export interface BestListPair {
  readonly a: string;
  readonly b: string;
  /** A's, with a draw as half. `null` for a stalemate. */
  readonly winRate: Estimate | null;
  readonly margin: Estimate;
  readonly trials: number;
}

/** What `lists --json` prints. */
export interface ListsResults extends BattleHeading {
  readonly budget: number;
  /** The factions of the random lists, which are met equally often, and the mean price of those lists. */
  readonly opponents: { readonly factions: readonly string[]; readonly points: number };
  /** `dice` if any of the battles used real dice. */
  readonly engine: BattleEngine;
  /** The fresh battles of each list, and all the battles that were played, the search's among them. */
  readonly trials: number;
  readonly battles: number;
  /** The best first. */
  readonly lists: readonly FoundList[];
  /** In the order of their best lists. */
  readonly factions: readonly FactionLists[];
  readonly pairs: readonly BestListPair[];
  readonly notes: readonly string[];
}
