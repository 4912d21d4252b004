import { sum } from "../../common/statistics.js";
import { listed } from "../../common/words.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { keyOf, type UnitKey } from "../../experiment/model/unit-keys.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import type { Unit } from "../../systems/unit.js";
import { overall } from "./fit.js";
import { at, type PriceGroup } from "./group.js";
import { labelOf, type Price, type Prices } from "./results.js";
import { NO_SHARE, type Share } from "./shares.js";
import { someOpponents, VARIATIONS_JOB } from "./variations.js";

// The estimate takes the first round for every round, so it pays for a rocket that fires once as if it never ran
// out. How much less the rocket is worth depends on how long a game lasts, which the estimate does not know. So the
// price is left as it is, and marked.

/** A smaller fall than this is not worth a warning. */
const LEAST_SPENT = 0.1;
const OPPONENTS = 2;
const ROUNDING = 1e-9;

/** What a unit deals, or with `before`, what it deals beyond another. */
interface Subject {
  readonly before?: UnitKey;
  readonly after: UnitKey;
}

/** For each subject, the share of its first round's harm that is gone in its second; 0 if that is little. */
export async function spentShares<S extends Subject>(
  experiment: Experiment,
  group: PriceGroup,
  subjects: readonly S[],
  scheduler: Scheduler,
): Promise<Map<S, number>> {
  const weights = experiment.situations.map(({ weight }) => weight);
  const variations = [false, true].flatMap((isSecondRound) =>
    weights.map((_, situation) => ({ situation, isSecondRound })),
  );
  const targets = someOpponents(group, OPPONENTS).map((target) => keyOf(experiment, target));
  const keys = new Map(
    subjects
      .flatMap(({ before, after }) => (before ? [before, after] : [after]))
      .map((key) => [JSON.stringify(key), key]),
  );
  const wanted = [...keys.values()].flatMap((attacker) =>
    targets.map((target) => ({ attacker, target, variations })),
  );
  const measured = await scheduler.map(VARIATIONS_JOB, experiment, wanted);
  const places = new Map([...keys.keys()].map((text, place) => [text, place * targets.length]));
  const dealt = (key: UnitKey | undefined, round: number): Share => {
    if (!key) return NO_SHARE;
    const first = places.get(JSON.stringify(key)) as number;
    const shares = targets.map((_, target) =>
      overall(
        at(measured, first + target).slice(round * weights.length, (round + 1) * weights.length),
        weights,
      ),
    );
    return { mean: sum(shares.map(({ mean }) => mean)), margin: sum(shares.map(({ margin }) => margin)) };
  };
  const spentOf = ({ before, after }: Subject): number => {
    const [first, second] = [0, 1].map((round) => dealt(after, round).mean - dealt(before, round).mean) as [
      number,
      number,
    ];
    const margin = sum([0, 1].map((round) => dealt(after, round).margin + dealt(before, round).margin));
    const isSpent = first > ROUNDING && first - second - margin >= LEAST_SPENT * first;
    return isSpent ? Math.min(1, 1 - second / first) : 0;
  };
  return new Map(subjects.map((subject) => [subject, spentOf(subject)]));
}

/** The same for the units and weapons of some groups. */
export async function spentByEntries(
  experiment: Experiment,
  groups: readonly PriceGroup[],
  scheduler: Scheduler,
): Promise<Map<Unit, number>> {
  const spent = new Map<Unit, number>();
  for (const group of groups) {
    const subjects = group.entries.map(({ unit }) => ({ unit, after: keyOf(experiment, unit) }));
    for (const [{ unit }, share] of await spentShares(experiment, group, subjects, scheduler))
      spent.set(unit, share);
  }
  return spent;
}

export function spentRemedies(prices: readonly Price[]): Prices["remedies"] {
  const names = prices.filter(({ spent }) => spent > 0).map(labelOf);
  const warning =
    `The estimate overvalues ${listed(names, 8)}. It takes the first round for every round, so what is used up in ` +
    "that round counts as if it never ran out. Price by battles, which count it once.";
  return names.length > 0 ? [{ warning, setting: "method", value: "battles" }] : [];
}
