import { sum } from "../../common/statistics.js";
import type { Engine, Experiment } from "../../experiment/model/experiment.js";
import { keyOf } from "../../experiment/model/unit-keys.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import type { System } from "../../systems/system.js";
import type { Valuation } from "./estimate.js";
import { floored, logWorth, overall } from "./fit.js";
import { at, type Entry } from "./group.js";
import type { StatStep } from "./results.js";
import {
  isComplete,
  type MeasuredShares,
  SECONDS_A_SHARE,
  SHARES_JOB,
  type Share,
  type SharesWanted,
  type Variant,
} from "./shares.js";
import { stepsOf } from "./steps.js";
import { withPins } from "./verdicts.js";

/** Past this many matchups, steps are tried against fewer opponents. */
const MOST_MATCHUPS = 100_000;
const LEAST_OPPONENTS = 4;
const ROUNDING = 1e-12;

/** At most `count` opponents, spread from the cheapest to the dearest. */
function spread(opponents: readonly number[], prices: readonly number[], count: number): readonly number[] {
  if (count >= opponents.length) return opponents;
  const sorted = opponents.toSorted((a, b) => at(prices, a) - at(prices, b));
  return Array.from({ length: count }, (_, place) =>
    at(sorted, Math.floor(((place + 0.5) * sorted.length) / count)),
  );
}

/** Equal figures came from the same dice and the same rules, so their errors cancel. */
const marginBetween = (before: Share, after: Share): number =>
  before.mean === after.mean ? 0 : before.margin / floored(before.mean) + after.margin / floored(after.mean);

/** For each opponent in turn: what a changed unit deals to it, and then what it takes from it. */
function exchangesOf(
  experiment: Experiment,
  engine: Engine,
  own: Variant,
  opponents: readonly Entry[],
): SharesWanted[] {
  return opponents.flatMap(({ force, attacks }) => {
    const foe = { key: keyOf(experiment, force) };
    return [
      { engine, attacker: own, target: foe },
      { engine, attacker: foe, target: own, situations: attacks },
    ];
  });
}

/** How a change moves the logarithm of a unit's estimate, against opponents that stay as they are. */
function moveOf(
  { situations }: Experiment,
  { group, fit }: Valuation,
  unit: number,
  opponents: readonly number[],
  exchanges: readonly MeasuredShares[],
) {
  const weights = situations.map(({ weight }) => weight);
  const total = sum(opponents.map((opponent) => at(fit.weights, opponent)));
  const own = at(group.entries, unit);
  let [move, margin] = [0, 0];
  for (const [place, opponent] of opponents.entries()) {
    const foe = at(group.entries, opponent);
    const [deals, takes] = [at(exchanges, 2 * place).shares, at(exchanges, 2 * place + 1).shares];
    const [dealt, taken] = [overall(at(own.dealt, opponent), weights), overall(at(foe.dealt, unit), weights)];
    const [dealing, taking] = [overall(deals, weights), overall(takes, weights)];
    const weight = at(fit.weights, opponent) / total;
    move += weight * (logWorth(dealing.mean, taking.mean) - logWorth(dealt.mean, taken.mean));
    margin += (weight * (marginBetween(dealt, dealing) + marginBetween(taken, taking))) / 2;
  }
  return { move: Math.abs(move) < ROUNDING ? 0 : move, margin };
}

/** A `measured` field is stepped as if higher were better. Where it proves not to be, its steps change names. */
function rightWayUp({ unit }: System, stats: readonly StatStep[]): StatStep[] {
  const nameOf = ({ name, part, field }: StatStep): string => JSON.stringify([name, part, field]);
  const gains = new Map<string, number>();
  for (const stat of stats) {
    const gain = stat.step === "better" ? stat.points.mean : -stat.points.mean;
    gains.set(nameOf(stat), (gains.get(nameOf(stat)) ?? 0) + gain);
  }
  return stats.map((stat) =>
    unit[stat.field]?.better === "measured" && (gains.get(nameOf(stat)) ?? 0) < 0
      ? { ...stat, step: stat.step === "better" ? "worse" : "better" }
      : stat,
  );
}

/** What one step in each characteristic of each unit is worth. */
export async function priceSteps(
  experiment: Experiment,
  engine: Engine,
  valuation: Valuation,
  scheduler: Scheduler,
): Promise<{ stats: StatStep[]; notes: string[] }> {
  const { system, roster, situations } = experiment;
  const { group, fit } = valuation;
  const prices = withPins(group, valuation.prices);
  const steps = group.entries.flatMap(({ force }, unit) =>
    stepsOf(roster, force).map((step) => ({ unit, step })),
  );
  const field = [...group.entries.keys()].filter((unit) => at(fit.weights, unit) > 0);
  const affordable = Math.floor(MOST_MATCHUPS / (2 * steps.length * situations.length));
  if (affordable < Math.min(field.length, LEAST_OPPONENTS)) {
    const note = 'There are too many units and situations to price each stat. Name fewer with "only".';
    return { stats: [], notes: [note] };
  }
  const opponents = spread(field, prices, affordable);
  const met = opponents.map((opponent) => at(group.entries, opponent));
  const wanted = steps.flatMap(({ unit, step }) => {
    const own = { key: keyOf(experiment, at(group.entries, unit).force), changes: [step.change] };
    return exchangesOf(experiment, engine, own, met);
  });
  scheduler.expect(experiment, wanted.length * situations.length * SECONDS_A_SHARE);
  const measured = await scheduler.map(SHARES_JOB, experiment, wanted);
  const stats = steps.flatMap(({ unit, step: { change: _, ...named } }, index): StatStep[] => {
    const exchanges = measured.slice(2 * met.length * index, 2 * met.length * (index + 1));
    // The step brings a rule into play for which some profile has no field.
    if (!exchanges.every(isComplete)) return [];
    const { move, margin } = moveOf(experiment, valuation, unit, opponents, exchanges);
    const worth = (by: number): number => at(prices, unit) * Math.expm1(by);
    return [
      { ...named, points: { mean: worth(move), low: worth(move - margin), high: worth(move + margin) } },
    ];
  });
  const note = `Stats are priced against ${opponents.length} of the ${field.length} units, from cheap to dear, to save time.`;
  return { stats: rightWayUp(system, stats), notes: opponents.length < field.length ? [note] : [] };
}
