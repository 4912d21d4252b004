import { sum } from "../../common/statistics.js";
import type { System } from "../../systems/system.js";
import type { Valuation } from "./estimate.js";
import { floored, logWorth, overall } from "./fit.js";
import { type Edit, type Gauge, Lack, NO_SHARE, type Share } from "./gauge.js";
import { at } from "./pool.js";
import type { StatStep } from "./results.js";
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

/** How an edit moves the logarithm of a unit's estimate, against a field that stays as it is. */
async function moveOf(
  gauge: Gauge,
  { pool, fit }: Valuation,
  unit: number,
  opponents: readonly number[],
  edit: Edit,
) {
  const weights = gauge.experiment.situations.map(({ weight }) => weight);
  const total = sum(opponents.map((opponent) => at(fit.weights, opponent)));
  const own = at(pool.entries, unit);
  let [move, margin] = [0, 0];
  for (const opponent of opponents) {
    const foe = at(pool.entries, opponent);
    const deals: Share[] = [];
    const takes: Share[] = [];
    for (const [situation, attacks] of foe.attacks.entries()) {
      deals.push(await gauge.share(own.force, foe.force, situation, { attacker: edit }));
      takes.push(attacks ? await gauge.share(foe.force, own.force, situation, { target: edit }) : NO_SHARE);
    }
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
  const keyOf = ({ name, part, field }: StatStep): string => JSON.stringify([name, part, field]);
  const gains = new Map<string, number>();
  for (const stat of stats) {
    const gain = stat.step === "better" ? stat.points.mean : -stat.points.mean;
    gains.set(keyOf(stat), (gains.get(keyOf(stat)) ?? 0) + gain);
  }
  return stats.map((stat) =>
    unit[stat.field]?.better === "measured" && (gains.get(keyOf(stat)) ?? 0) < 0
      ? { ...stat, step: stat.step === "better" ? "worse" : "better" }
      : stat,
  );
}

/** What one step in each characteristic of each unit is worth. */
export async function priceSteps(
  gauge: Gauge,
  valuation: Valuation,
  onProgress?: (share: number) => void,
): Promise<{ stats: StatStep[]; notes: string[] }> {
  const { system, situations } = gauge.experiment;
  const { pool, fit } = valuation;
  const prices = withPins(pool, valuation.prices);
  const steps = pool.entries.flatMap(({ force }, unit) =>
    stepsOf(system, force).map((step) => ({ unit, step })),
  );
  const field = [...pool.entries.keys()].filter((unit) => at(fit.weights, unit) > 0);
  const affordable = Math.floor(MOST_MATCHUPS / (2 * steps.length * situations.length));
  if (affordable < Math.min(field.length, LEAST_OPPONENTS)) {
    const note = 'There are too many units and situations to price each stat. Name fewer with "only".';
    return { stats: [], notes: [note] };
  }
  const opponents = spread(field, prices, affordable);
  const stats: StatStep[] = [];
  for (const [done, { unit, step }] of steps.entries()) {
    const { edit, ...named } = step;
    try {
      const { move, margin } = await moveOf(gauge, valuation, unit, opponents, edit);
      const worth = (by: number): number => at(prices, unit) * Math.expm1(by);
      stats.push({
        ...named,
        points: { mean: worth(move), low: worth(move - margin), high: worth(move + margin) },
      });
    } catch (error) {
      // The step brings a rule into play for which some profile has no field.
      if (!(error instanceof Lack)) throw error;
    }
    onProgress?.((done + 1) / steps.length);
  }
  const note = `Stats are priced against ${opponents.length} of the ${field.length} units, from cheap to dear, to save time.`;
  return { stats: rightWayUp(system, stats), notes: opponents.length < field.length ? [note] : [] };
}
