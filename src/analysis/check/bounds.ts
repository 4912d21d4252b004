import { Largest } from "../../common/largest.js";
import type { Estimate } from "../../common/statistics.js";
import type { Expectation } from "../../experiment/model/experiment.js";
import { figureIn, type MatchupFigures, type MatchupNames, roundingNear } from "../figures.js";
import type { BoundFinding, ExpectationResult } from "./types.js";
import { describeFinding } from "./words.js";

export type Bounded = Extract<Expectation, { kind: "bounds" }>;
export type Bound = Bounded["bounds"][number];

/** How many of a bound's failures are listed, and how many of its figures are kept to show. */
const MOST_LISTED = 1000;
const MOST_NEAREST = 12;

/** Whether an expectation covers a matchup. */
function coverageOf({ attackers, targets, situations }: Bounded): (names: MatchupNames) => boolean {
  const [a, t, s] = [attackers, targets, situations].map((names) => names && new Set(names));
  return ({ attacker, target, situation }) =>
    (a?.has(attacker) ?? true) && (t?.has(target) ?? true) && (s?.has(situation) ?? true);
}

type Limits = Pick<Bound, "min" | "max">;

/** The mean decides whether a figure holds. It is uncertain if its interval takes in a bound. No figure fails. */
export function judged(
  figure: Estimate | null,
  { min, max }: Limits,
): { holds: boolean; uncertain: boolean } {
  if (!figure) return { holds: false, uncertain: false };
  const { mean, low, high } = figure;
  const isUnder = (value: number): boolean => min !== null && value < min - roundingNear(min);
  const isOver = (value: number): boolean => max !== null && value > max + roundingNear(max);
  return {
    holds: !isUnder(mean) && !isOver(mean),
    uncertain: isUnder(low) !== isUnder(high) || isOver(low) !== isOver(high),
  };
}

function findingOf(names: MatchupNames, figures: MatchupFigures, bound: Bound): BoundFinding {
  const found = figureIn(figures, bound.measure);
  const figure = found ? { mean: found.mean, low: found.low, high: found.high } : null;
  return { kind: "bounds", ...names, ...bound, figure, ...judged(figure, bound) };
}

/** How far past its bound a figure is; below 0 if it is inside. */
export const excessOf = ({ figure, min, max }: Limits & Pick<BoundFinding, "figure">): number =>
  figure
    ? Math.max(
        (min ?? Number.NEGATIVE_INFINITY) - figure.mean,
        figure.mean - (max ?? Number.POSITIVE_INFINITY),
      )
    : Number.MAX_VALUE;

/** Checks one expectation's bounds in each matchup that it covers. */
export class BoundsChecker {
  readonly covers: (names: MatchupNames) => boolean;
  readonly #lists;

  constructor(expectation: Bounded) {
    this.covers = coverageOf(expectation);
    this.#lists = expectation.bounds.map((bound) => ({
      bound,
      nearest: new Largest<BoundFinding>(MOST_NEAREST, excessOf),
      failures: new Largest<BoundFinding>(MOST_LISTED, excessOf),
      doubts: new Largest<BoundFinding>(MOST_LISTED, excessOf),
    }));
  }

  add(names: MatchupNames, figures: MatchupFigures): BoundFinding[] {
    return this.#lists.map(({ bound, nearest, failures, doubts }) => {
      const finding = findingOf(names, figures, bound);
      nearest.add(finding);
      if (!finding.holds) failures.add(finding);
      else if (finding.uncertain) doubts.add(finding);
      return finding;
    });
  }

  close(): ExpectationResult {
    type List = "nearest" | "failures" | "doubts";
    const count = (list: List) => this.#lists.reduce((total, lists) => total + lists[list].count, 0);
    const items = (list: List) => this.#lists.flatMap((lists) => lists[list].items());
    const described = (list: List) =>
      items(list).map((finding) => ({ ...finding, message: describeFinding(finding) }));
    return {
      checked: count("nearest"),
      failed: count("failures"),
      doubtful: count("doubts"),
      nearest: items("nearest"),
      prices: [],
      failures: described("failures"),
      doubts: described("doubts"),
    };
  }
}
