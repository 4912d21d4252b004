import { exactly, sum } from "../../../common/statistics.js";
import { listed } from "../../../common/words.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import type { Estimate } from "../../../matchup/results.js";
import { at } from "../group.js";
import type { Doubt, Price, Prices } from "../results.js";
import { plainVerdict, reversing } from "../verdicts.js";
import { doubtOf, roundedPrice, spentSentence, TOO_FAR } from "../why.js";
import type { Addition, Gain, Gains } from "./addition.js";

/** An option's price is fair within this many points, however little it is worth. */
const LEAST_TOLERANCE = 1;
const NO_OPPONENTS = "There is no priced unit to try it against.";

type Rows = Pick<Prices, "prices" | "unpriced">;
type UnitGain = Gain & { readonly unit: string };

const meanOf = (values: readonly number[]): number => sum(values) / values.length;

/** A leader's gain is the mean of those of the units that it can lead. */
function meanGain(gains: readonly Gain[]): Omit<Gain, "change"> {
  const end = (which: keyof Estimate): number => meanOf(gains.map(({ points }) => points[which]));
  // A unit that does no harm under some weighting has no gain there, and counts as 0.
  const meanBy = (part: (gain: Gain) => number | null | undefined): number =>
    meanOf(gains.map((gain) => part(gain) ?? 0));
  const keyOf = ({ kind, name }: Doubt): string => `${kind} ${name}`;
  const leftOut = new Map(gains.flatMap(({ leaveOneOuts }) => leaveOneOuts.map((out) => [keyOf(out), out])));
  return {
    points: { mean: end("mean"), low: end("low"), high: end("high") },
    leaveOneOuts: [...leftOut].map(([key, out]) => ({
      ...out,
      fair: meanBy(({ leaveOneOuts }) => leaveOneOuts.find((each) => keyOf(each) === key)?.fair),
    })),
    alone: at(gains, 0).alone.map((_, situation) =>
      gains.every(({ alone }) => alone[situation] === null) ? null : meanBy(({ alone }) => alone[situation]),
    ),
    spent: meanOf(gains.map(({ spent }) => spent)),
  };
}

function rangeOf({ points: { mean, low, high }, leaveOneOuts }: Omit<Gain, "change">): Estimate {
  const all = [mean, ...leaveOneOuts.map(({ fair }) => fair)];
  return { mean, low: Math.min(...all) - (mean - low), high: Math.max(...all) + (high - mean) };
}

function verdictOn(
  { kind, points }: Addition,
  gain: Omit<Gain, "change">,
  tolerance: number,
): Pick<Price, "verdict" | "dependsOn"> {
  if (points === null) return { verdict: null, dependsOn: [] };
  const { mean, low, high } = gain.points;
  const plain = plainVerdict(points, mean, tolerance, kind === "option" ? LEAST_TOLERANCE : 0);
  if (plain === "fair") return { verdict: plain, dependsOn: [] };
  const luck: Doubt = { kind: "sampling", name: null, fair: plain === "under" ? low : high };
  const dependsOn = reversing(plain, points, [...gain.leaveOneOuts, luck], Math.abs(mean));
  return { verdict: dependsOn.length > 0 ? "depends" : plain, dependsOn };
}

function reasonFor({ isOfLeader }: Addition, gains: readonly UnitGain[]): string {
  if (gains.every(({ change, points }) => !change && points.mean === 0))
    return "It changes no result in these situations.";
  const { unit, change } = at(gains, 0);
  if (!isOfLeader || gains.length === 1) return change && `With it, ${unit} ${change}.`;
  const [most, least] = [at(gains, 0), at(gains, gains.length - 1)].map(({ points }) =>
    roundedPrice(points.mean),
  );
  return most === least
    ? `It adds ${most} to each unit that can be led.`
    : `It adds from ${least} to ${most} to a unit that can be led, and most to ${unit}.`;
}

/** What an addition's row takes from the rest of the list. */
interface Context {
  readonly experiment: Experiment;
  readonly units: readonly Price[];
  readonly tooFar: readonly string[];
}

const reachesFriends = ({ roster }: Experiment, { kind, comparisons }: Addition): boolean => {
  const effectsOf = (side: "before" | "after") =>
    roster.unit(at(comparisons, 0)[side]).parts.flatMap((part) => part.effects ?? []);
  const had = effectsOf("before");
  return effectsOf("after").some(
    (effect) => typeof effect.reach === "number" && (kind === "leader" || !had.includes(effect)),
  );
};

function rowOf(
  { experiment, units, tooFar }: Context,
  addition: Addition,
  gains: readonly UnitGain[],
  skipped: readonly string[],
): Price {
  const { kind, name, unit, points, needs, isOfLeader } = addition;
  const gain = meanGain(gains);
  const pinned = kind === "leader" && points !== null && experiment.pin.includes(name);
  const fair = pinned ? exactly(points) : rangeOf(gain);
  const { verdict, dependsOn } = pinned
    ? ({ verdict: "fair", dependsOn: [] } as const)
    : verdictOn(addition, gain, experiment.tolerance);
  const own = kind === "leader" ? units.find((price) => price.name === name)?.fair : undefined;
  const [doubt] = dependsOn;
  const why = [
    pinned && "It is pinned.",
    tooFar.includes(unit ?? name) && TOO_FAR,
    needs.length > 0 &&
      `It is priced after ${listed([...new Set(needs)])}, without which it cannot be bought.`,
    reasonFor(addition, gains),
    Math.round(gain.points.mean) < 0 && "That is a loss, so it is worth less than nothing.",
    skipped.length > 0 && `It could not be priced with ${listed(skipped)}.`,
    own && `By itself it would be worth ${roundedPrice(own.mean)}.`,
    reachesFriends(experiment, addition) && "Its help to other units nearby is counted only in battles.",
    spentSentence(gain.spent, "adds"),
    doubt && doubtOf(doubt),
  ];
  return {
    name,
    kind: kind === "leader" ? "unit" : kind,
    weapon: null,
    carrier: null,
    unit,
    points,
    fair,
    verdict,
    dependsOn,
    pinned,
    // Adding 0 turns -0 into 0.
    suggested: Math.round(fair.mean) + 0,
    why: why.filter(Boolean).join(" "),
    bySituation: experiment.situations.map((situation, index) => ({
      situation: situation.name,
      fair: gain.alone[index] ?? null,
    })),
    needs,
    leads: isOfLeader ? gains.map((each) => ({ unit: each.unit, fair: rangeOf(each) })) : [],
    spent: gain.spent,
  };
}

function whyUnpriced({ kind, unit, comparisons }: Addition, gains: Gains): string {
  const reasons = comparisons.map((comparison) => gains.get(comparison) ?? NO_OPPONENTS);
  if (reasons.length > 0) return [...new Set(reasons)].join(" ");
  return kind === "option"
    ? `${unit} cannot buy it, with or without its other options.`
    : "With the leader, each unit that can be led would pass the limits on a unit's size.";
}

/**
 * The units' and weapons' rows, with those of the additions. A leader's row takes the place of the one that it has
 * as a unit, unless nothing that it leads can be priced.
 */
export function withAdditions(
  experiment: Experiment,
  rows: Rows,
  additions: readonly Addition[],
  gains: Gains,
  tooFar: readonly string[],
): Rows & Pick<Prices, "warnings"> {
  const context = { experiment, units: rows.prices.filter(({ kind }) => kind === "unit"), tooFar };
  const [added, unpriced, warnings]: [Price[], Rows["unpriced"][number][], string[]] = [[], [], []];
  for (const addition of additions) {
    const { name, unit, comparisons } = addition;
    const found = comparisons.flatMap((comparison) => {
      const gain = gains.get(comparison);
      return typeof gain === "object" ? [{ ...gain, unit: comparison.unit }] : [];
    });
    const skipped = comparisons
      .map((each) => each.unit)
      .filter((led) => !found.some((gain) => gain.unit === led));
    found.sort((a, b) => b.points.mean - a.points.mean);
    if (found.length > 0) added.push(rowOf(context, addition, found, skipped));
    else if (unit !== null) unpriced.push({ name, unit, reason: whyUnpriced(addition, gains) });
    else
      warnings.push(`${name} is not priced as a leader, but only by itself. ${whyUnpriced(addition, gains)}`);
  }
  const leaders = new Set(added.filter(({ kind }) => kind === "unit").map(({ name }) => name));
  return {
    prices: [...rows.prices.filter(({ name }) => !leaders.has(name)), ...added],
    unpriced: [...rows.unpriced.filter(({ name }) => !leaders.has(name)), ...unpriced],
    warnings,
  };
}
