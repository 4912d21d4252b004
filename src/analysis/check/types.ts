import type { Place } from "../../common/errors.js";
import type { Estimate, ResultsHeading } from "../../matchup/results.js";
import type { ScenarioSettings } from "../battle/results.js";
import type { MatchupNames } from "../figures.js";
import type { FoundList } from "../lists/results.js";
import type { Verdict } from "../price/results.js";

/** One bound, checked in one matchup. */
export interface BoundFinding extends MatchupNames {
  readonly kind: "bounds";
  readonly measure: string;
  readonly min: number | null;
  readonly max: number | null;
  /** `null` where a price that it needs is missing, which fails. */
  readonly figure: Estimate | null;
  readonly holds: boolean;
  /** The figure is sampled, and its interval takes in a bound, so another seed could reverse `holds`. */
  readonly uncertain: boolean;
}

export interface PriceFinding {
  readonly kind: "prices";
  readonly name: string;
  /** Only for an option: whose it is. */
  readonly unit?: string;
  readonly points: number | null;
  readonly fair: Estimate | null;
  /** `null` for what has no listed price, or could not be priced. */
  readonly verdict: Verdict | null;
}

export interface DominanceFinding {
  readonly kind: "dominated";
  readonly name: string;
  readonly by: string;
}

/** One faction's win rate in battles, or that of its best list, held to bounds. */
export interface WinRateFinding extends Pick<BoundFinding, "min" | "max" | "holds" | "uncertain"> {
  readonly kind: "factions" | "bestList";
  readonly faction: string;
  /** A draw counts half. `null` for a stalemate, which fails. */
  readonly winRate: Estimate | null;
  /** Only for `factions`: those that it met in a stalemate, if any. */
  readonly stalemates?: readonly string[];
  /** Only for `bestList`. */
  readonly list?: Pick<FoundList, "units" | "points"> & { readonly text: string; readonly budget: number };
}

/** Something about the battles that puts their figures in doubt, such as a faction that cannot fill the budget. */
export interface WarningFinding {
  readonly kind: "warning";
}

/** The expectation covers nothing that could be checked. */
export interface EmptyFinding {
  readonly kind: "empty";
}

export type Finding = DescribedFinding & {
  /** Its expectation's place in `expectations`, from 0. */
  readonly expectation: number;
};

/** How one line of `expect` fared. */
export interface Outcome extends Place {
  readonly text: string;
  readonly holds: boolean;
  /** How many figures it covers. */
  readonly checked: number;
  readonly failed: number;
  /** How many things hold only within sampling error, or could not be checked. */
  readonly doubtful: number;
  /** For each bound, the figures that break it furthest, or else come nearest to it. */
  readonly nearest: readonly BoundFinding[];
  /** For `prices: fair`, the prices that are furthest from fair. */
  readonly prices: readonly PriceFinding[];
  /** Only for `factions` and `bestList`: every faction's figure, the worst first. */
  readonly winRates?: readonly WinRateFinding[];
}

/** What `check --json` prints. */
export interface Check extends Omit<ResultsHeading, "experiment"> {
  readonly passed: boolean;
  readonly expectations: readonly Outcome[];
  /** By expectation, the worst first. On a whole catalogue the list is cut short, and `failed` gives the totals. */
  readonly failures: readonly Finding[];
  /** What holds, but is in doubt. */
  readonly doubts: readonly Finding[];
  readonly assumptions: readonly string[];
  /** Only where win rates were checked: the scenarios of their battles. */
  readonly battle?: readonly ScenarioSettings[];
}

/** An expectation's outcome, with its findings. */
export interface ExpectationResult
  extends Pick<Outcome, "checked" | "failed" | "doubtful" | "nearest" | "prices" | "winRates"> {
  readonly failures: readonly DescribedFinding[];
  readonly doubts: readonly DescribedFinding[];
}

export type DescribedFinding = (
  | BoundFinding
  | PriceFinding
  | DominanceFinding
  | WinRateFinding
  | WarningFinding
  | EmptyFinding
) & {
  readonly message: string;
};
