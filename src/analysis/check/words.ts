import { listed, spaced } from "../../common/words.js";
import type { Expectation } from "../../experiment/model/experiment.js";
import { describeNames } from "../figures.js";
import { formatApart, formatInFull } from "../format-measure.js";
import type { BoundFinding } from "./types.js";

type Limits = Pick<BoundFinding, "measure" | "min" | "max">;

/** `at most 0.05`, `from 10% to 20%`. */
export function describeLimits({ measure, min, max }: Limits): string {
  const [least, most] = [min, max].map((limit) => limit !== null && formatInFull(measure, limit));
  if (least && most) return least === most ? `exactly ${least}` : `from ${least} to ${most}`;
  return least ? `at least ${least}` : `at most ${most}`;
}

export function describeExpectation(expectation: Expectation): string {
  if (expectation.kind !== "bounds")
    return expectation.kind === "prices" ? "Prices are fair" : "Nothing is dominated";
  const { attackers, targets, situations, bounds } = expectation;
  const sides = `${attackers ? listed(attackers) : "Every attacker"} against ${targets ? listed(targets) : "every target"}`;
  const limits = bounds.map((bound) => `${spaced(bound.measure)} ${describeLimits(bound)}`);
  return `${sides}${situations ? ` (${listed(situations)})` : ""}: ${limits.join(", ")}`;
}

/** A value of a finding's measure, with enough digits to show which side of the bound it is on. */
export const formatBeside = ({ measure, min, max }: Limits, value: number): string =>
  formatApart(measure, value, ...[min, max].filter((limit) => limit !== null));

export function describeFinding(finding: BoundFinding): string {
  const { measure, figure, uncertain } = finding;
  const subject = `${describeNames(finding)}: ${spaced(measure)}`;
  if (!figure) {
    const owner = measure === "efficiency" ? "the attacker or the target" : "the target";
    return `${subject} has no figure, since ${owner} has no price. Price it, or leave it out of this expectation.`;
  }
  const stated = `${subject} ${formatBeside(finding, figure.mean)}, expected ${describeLimits(finding)}.`;
  if (!uncertain) return stated;
  const interval = `${formatBeside(finding, figure.low)} to ${formatBeside(finding, figure.high)}`;
  return `${stated} It is sampled, and its interval, ${interval}, takes in the bound. More trials may settle it.`;
}
