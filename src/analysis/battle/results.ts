import type { Estimate } from "../../common/statistics.js";
import type { JsonObject } from "../../fields/data.js";
import type { ResultsHeading } from "../../matchup/results.js";
import type { BattleEngine } from "./batches.js";
import type { BattleEvent } from "./play/events.js";
import type { Point } from "./play/table.js";
import type { Side } from "./sides.js";

/** How some battles ended. */
export interface BattleScore {
  readonly winA: Estimate;
  readonly winB: Estimate;
  readonly draw: Estimate;
  /** A's score less B's, from -1 to 1. */
  readonly margin: Estimate;
}

/** What one such unit did in a battle, on average. */
export interface BattleUnitResult {
  readonly side: "a" | "b";
  readonly name: string;
  /** How many its side fields in a battle. */
  readonly count: number;
  readonly points: number;
  /** The enemy's points that it destroyed, and its own that it lost, by health. */
  readonly destroyed: number;
  readonly lost: number;
  /** The score that it won by holding objectives. The whole score is 1. */
  readonly held: number;
  /** The chance that it has a model left at the end. */
  readonly survives: number;
}

/** A side's means over its battles. */
export interface BattleSideResult extends Side {
  readonly points: number;
  /** The two shares of its score. */
  readonly fromObjectives: number;
  readonly fromKills: number;
}

/** The battles of one scenario. */
export interface ScenarioScore extends BattleScore {
  readonly scenario: string;
  readonly trials: number;
  /** The size of a random list. `null` between two named armies. */
  readonly budget: number | null;
}

export interface Battle extends BattleScore {
  readonly a: string;
  readonly b: string;
  readonly sides: { readonly a: BattleSideResult; readonly b: BattleSideResult };
  /** `dice` if any of the battles used real dice. */
  readonly engine: BattleEngine;
  readonly trials: number;
  /** The share of the battles in which neither side hurt the other. */
  readonly bloodless: number;
  /** Most battles were draws, or bloodless. Even chances then say nothing of balance. */
  readonly isStalemate: boolean;
  /** The share of the battles in each tenth of the margin, from -1 to 1. Draws are left out. */
  readonly margins: readonly number[];
  readonly units: readonly BattleUnitResult[];
  /** The battles in each scenario that had any. */
  readonly scenarios: readonly ScenarioScore[];
  readonly notes: readonly string[];
}

/** A scenario as it was played, with every setting written as under `battle`. */
export interface ScenarioSettings {
  readonly name: string;
  readonly weight: number;
  readonly settings: JsonObject;
}

export interface BattleHeading extends ResultsHeading {
  readonly battle: readonly ScenarioSettings[];
  /** The assumed rules that the results rest on. */
  readonly assumptions: readonly string[];
}

/** What `battle --json` prints for two sides. */
export interface BattleResults extends BattleHeading, Battle {}

export interface BattleStanding extends Side {
  /** Its share of the battles against the others. A draw counts half. `null` if they were all stalemates. */
  readonly winRate: Estimate | null;
}

/** What `battle --json` prints for every pair. */
export interface BattleMatrixResults extends BattleHeading {
  /** Armies and then factions, each with the highest win rate first. */
  readonly standings: readonly BattleStanding[];
  readonly battles: readonly Battle[];
  readonly notes: readonly string[];
}

/** One battle, activation by activation. */
export interface Replay {
  readonly seed: number;
  readonly a: string;
  readonly b: string;
  readonly scenario: string;
  /** `x` runs from 0 to `width`. A deploys where `y` is `-gap / 2`, and B where it is `gap / 2`. */
  readonly table: {
    readonly width: number;
    readonly gap: number;
    readonly hold: number;
    readonly prize: number;
  };
  readonly objectives: readonly Point[];
  /** Names are distinct. */
  readonly units: readonly {
    readonly name: string;
    readonly side: "a" | "b";
    readonly points: number;
    readonly models: number;
    readonly destroyed: number;
    readonly lost: number;
    readonly held: number;
  }[];
  readonly events: readonly BattleEvent[];
  readonly score: Readonly<
    Record<"a" | "b", { readonly fromObjectives: number; readonly fromKills: number }>
  >;
  readonly margin: number;
  readonly winner: "a" | "b" | null;
}
