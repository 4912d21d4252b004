import { InputError } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";
import type { Expectation, Experiment } from "../../experiment/model/experiment.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import { fightEveryPair } from "../battle/battle.js";
import type { BattleInspection } from "../battle/inspect.js";
import { factionSides, scheduleOf } from "../battle/schedule.js";
import { findFinalists } from "../lists/finalists.js";
import { scheduleLists } from "../lists/schedule.js";
import { listText } from "../lists/summarise.js";
import { excessOf, judged } from "./bounds.js";
import type { ExpectationResult, WinRateFinding } from "./types.js";
import { describeWinRate } from "./words.js";

type WinRateExpectation = Extract<Expectation, { kind: WinRateFinding["kind"] }>;

export type WinRate = Omit<WinRateFinding, "kind" | "min" | "max" | "holds" | "uncertain">;

/** The battles behind one kind of expectation, checked before any dice are rolled. */
interface WinRateWork extends BattleInspection {
  readonly warnings: readonly string[];
  measure(scheduler: Scheduler): Promise<WinRate[]>;
}

/** Each faction's win rate against the others, as `battle` gives it. One that has a stalemate has none. */
function factionWork(experiment: Experiment, trials: number | undefined): WinRateWork {
  const sides = factionSides(experiment);
  if (sides.length > LIMITS.tournamentUnits)
    throw new InputError(`There are too many factions to check: the limit is ${LIMITS.tournamentUnits}.`);
  const pairs = sides.flatMap((a, place) => sides.slice(place + 1).map((b) => [a, b] as const));
  const schedule = scheduleOf(experiment, pairs, {});
  return {
    ...schedule,
    async measure(scheduler) {
      if (pairs.length === 0) return [];
      const { standings, battles } = await fightEveryPair(experiment, schedule, scheduler, { trials });
      return standings.map(({ name: faction, winRate }) => {
        const stalemates = battles.flatMap(({ a, b, isStalemate }) =>
          isStalemate && [a, b].includes(faction) ? [a === faction ? b : a] : [],
        );
        return stalemates.length > 0 ? { faction, winRate: null, stalemates } : { faction, winRate };
      });
    },
  };
}

/** The win rate of each faction's best list. The search alone picks it, so its fresh battles do not flatter it. */
function bestListWork(experiment: Experiment, trials: number | undefined): WinRateWork {
  const schedule = scheduleLists(experiment, { top: 1, trials });
  return {
    ...schedule,
    async measure(scheduler) {
      const { finalists } = await findFinalists(experiment, schedule, scheduler);
      return finalists.map(({ found }) => ({
        faction: found.faction,
        winRate: found.isStalemate ? null : found.winRate,
        list: { text: listText(found), units: found.units, points: found.points, budget: schedule.budget },
      }));
    },
  };
}

export const WIN_RATE_WORK = { factions: factionWork, bestList: bestListWork };

/** Checks `factions` or `bestList`. A stalemate fails, since it is no sign of balance. */
export function checkWinRates(
  { kind, min, max }: WinRateExpectation,
  rates: readonly WinRate[],
  warnings: readonly string[],
): ExpectationResult {
  const excess = ({ winRate }: WinRate) => excessOf({ figure: winRate, min, max });
  const winRates = rates
    .toSorted((a, b) => excess(b) - excess(a))
    .map((rate): WinRateFinding => ({ kind, ...rate, min, max, ...judged(rate.winRate, { min, max }) }));
  const described = winRates.map((finding) => ({ ...finding, message: describeWinRate(finding) }));
  const failures = described.filter(({ holds }) => !holds);
  const doubts = [
    ...described.filter(({ holds, uncertain }) => holds && uncertain),
    ...warnings.map((message) => ({ kind: "warning" as const, message })),
  ];
  return {
    checked: winRates.length,
    failed: failures.length,
    doubtful: doubts.length,
    nearest: [],
    prices: [],
    winRates,
    failures,
    doubts,
  };
}
