import { sum } from "../../common/statistics.js";
import type { ListedUnit, ProfileChange } from "../../experiment/model/definitions.js";
import type { Engine, Experiment } from "../../experiment/model/experiment.js";
import type { Roster } from "../../experiment/model/roster.js";
import { keyOf } from "../../experiment/model/unit-keys.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import type { GroupPrices } from "./estimate.js";
import { exchangesOf, LEAST_OPPONENTS, marginBetween, sampleOpponents } from "./exchanges.js";
import { logWorth, overall } from "./fit.js";
import { at, distinctParts } from "./group.js";
import type { StatStep } from "./results.js";
import { isComplete, type MeasuredShares, SECONDS_A_SHARE, SHARES_JOB } from "./shares.js";
import { withPins } from "./verdicts.js";

/** Past this many matchups, steps are tried against fewer opponents. */
const MOST_MATCHUPS = 100_000;
const ROUNDING = 1e-12;

interface PossibleStep extends Omit<StatStep, "points"> {
  readonly change: ProfileChange;
}

/** Every step up or down that a unit's characteristics have room for, and that its game allows. */
function possibleSteps(roster: Roster, unit: ListedUnit): PossibleStep[] {
  return distinctParts(unit).flatMap((part) =>
    Object.entries(roster.system.unit).flatMap(([field, { better, kind }]) => {
      const value = part.profile[field];
      if (!better || value === undefined || value === null) return [];
      return (["better", "worse"] as const).flatMap((step): PossibleStep[] => {
        const by = (better !== "lower") === (step === "better") ? 1 : -1;
        const change = { kind: "unit", name: part.name, field, operation: "add", value: by } as const;
        const moved = roster.ifAllowed(unit, [change])?.parts.find(({ name }) => name === part.name);
        const [from, to] = [kind.write(value), kind.write(moved?.profile[field] ?? value)];
        return from === to ? [] : [{ name: unit.name, part: part.name, field, step, from, to, change }];
      });
    }),
  );
}

/** How a change moves the logarithm of a unit's estimate, against opponents that stay as they are. */
function moveOf(
  { situations }: Experiment,
  { group, fit }: GroupPrices,
  index: number,
  opponents: readonly number[],
  exchanges: readonly MeasuredShares[],
) {
  const weights = situations.map(({ weight }) => weight);
  const total = sum(opponents.map((opponent) => at(fit.weights, opponent)));
  const own = at(group.entries, index);
  let [move, margin] = [0, 0];
  for (const [place, opponent] of opponents.entries()) {
    const other = at(group.entries, opponent);
    const [deals, takes] = [at(exchanges, 2 * place).shares, at(exchanges, 2 * place + 1).shares];
    const [dealt, taken] = [
      overall(at(own.dealt, opponent), weights),
      overall(at(other.dealt, index), weights),
    ];
    const [dealing, taking] = [overall(deals, weights), overall(takes, weights)];
    const weight = at(fit.weights, opponent) / total;
    move += weight * (logWorth(dealing.mean, taking.mean) - logWorth(dealt.mean, taken.mean));
    margin += (weight * (marginBetween(dealt, dealing) + marginBetween(taken, taking))) / 2;
  }
  return { move: Math.abs(move) < ROUNDING ? 0 : move, margin };
}

/**
 * A `measured` field, whose game does not say which way is better, is stepped as if higher were. Where the
 * prices show the opposite, its "better" and "worse" steps swap names.
 */
export function renameReversed(
  stats: readonly StatStep[],
  isMeasured: (stat: StatStep) => boolean,
): StatStep[] {
  const nameOf = ({ name, part, weapon, field }: StatStep): string =>
    JSON.stringify([name, part, weapon, field]);
  const gains = new Map<string, number>();
  for (const stat of stats) {
    const gain = stat.step === "better" ? stat.points.mean : -stat.points.mean;
    gains.set(nameOf(stat), (gains.get(nameOf(stat)) ?? 0) + gain);
  }
  return stats.map((stat) =>
    isMeasured(stat) && (gains.get(nameOf(stat)) ?? 0) < 0
      ? { ...stat, step: stat.step === "better" ? "worse" : "better" }
      : stat,
  );
}

/** What one step in each characteristic of each unit is worth. A leader's price is not its own worth, so it has none. */
export async function priceSteps(
  experiment: Experiment,
  engine: Engine,
  priced: GroupPrices,
  scheduler: Scheduler,
): Promise<{ stats: StatStep[]; notes: string[] }> {
  const { system, roster, situations } = experiment;
  const { group, fit } = priced;
  const prices = withPins(group, priced.prices);
  const steps = group.entries.flatMap(({ unit, isLeader }, index) =>
    (isLeader ? [] : possibleSteps(roster, unit)).map((step) => ({ entry: index, step })),
  );
  const weighted = [...group.entries.keys()].filter((index) => at(fit.weights, index) > 0);
  const affordable = Math.floor(MOST_MATCHUPS / (2 * steps.length * situations.length));
  if (affordable < Math.min(weighted.length, LEAST_OPPONENTS)) {
    const note = 'There are too many units and situations to price each stat. Name fewer with "only".';
    return { stats: [], notes: [note] };
  }
  const opponents = sampleOpponents(weighted, prices, affordable);
  const met = opponents.map((opponent) => at(group.entries, opponent));
  const wanted = steps.flatMap(({ entry, step }) => {
    const own = { key: keyOf(experiment, at(group.entries, entry).unit), changes: [step.change] };
    return exchangesOf(experiment, engine, own, met);
  });
  scheduler.expect(experiment, wanted.length * situations.length * SECONDS_A_SHARE);
  const measured = await scheduler.map(SHARES_JOB, experiment, wanted);
  const stats = steps.flatMap(({ entry, step: { change: _, ...named } }, index): StatStep[] => {
    const exchanges = measured.slice(2 * met.length * index, 2 * met.length * (index + 1));
    // The step brings a rule into play for which some profile has no field.
    if (!exchanges.every(isComplete)) return [];
    const { move, margin } = moveOf(experiment, priced, entry, opponents, exchanges);
    const worth = (by: number): number => at(prices, entry) * Math.expm1(by);
    return [
      { ...named, points: { mean: worth(move), low: worth(move - margin), high: worth(move + margin) } },
    ];
  });
  const note = `Stats are priced against ${opponents.length} of the ${weighted.length} units, from cheap to dear, to save time.`;
  const isMeasured = ({ field }: StatStep): boolean => system.unit[field]?.better === "measured";
  return {
    stats: renameReversed(stats, isMeasured),
    notes: opponents.length < weighted.length ? [note] : [],
  };
}
