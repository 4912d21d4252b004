import { Largest } from "../../common/largest.js";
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

function findingOf(names: MatchupNames, figures: MatchupFigures, bound: Bound): BoundFinding {
  const figure = figureIn(figures, bound.measure);
  const finding = { kind: "bounds", ...names, ...bound } as const;
  if (!figure) return { ...finding, figure: null, holds: false, uncertain: false };
  const { mean, low, high } = figure;
  const isUnder = (value: number): boolean =>
    bound.min !== null && value < bound.min - roundingNear(bound.min);
  const isOver = (value: number): boolean =>
    bound.max !== null && value > bound.max + roundingNear(bound.max);
  const uncertain = isUnder(low) !== isUnder(high) || isOver(low) !== isOver(high);
  return { ...finding, figure: { mean, low, high }, holds: !isUnder(mean) && !isOver(mean), uncertain };
}

/** How far past its bound a figure is; below 0 if it is inside. */
const excessOf = ({ figure, min, max }: BoundFinding): number =>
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
      nearest: new Largest(MOST_NEAREST, excessOf),
      failures: new Largest(MOST_LISTED, excessOf),
      doubts: new Largest(MOST_LISTED, excessOf),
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
