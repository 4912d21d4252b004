import type { Step } from "../dice/dice.js";
import { CountingDice } from "../engines/dice/rolled-dice.js";
import { playTrial } from "../engines/dice/sampler.js";
import { type ExactOutcomes, PUSH_BUDGET, solve } from "../engines/exact.js";
import { CHUNK, type Plan } from "../engines/plan.js";
import { streamOf } from "../engines/random/stream.js";
import { xoshiroWords } from "../engines/random/xoshiro.js";
import { ifItFits } from "../engines/tables/budget.js";
import { TableCache } from "../engines/tables/cache.js";
import { addMarks, Vocabulary, zeros } from "../engines/vocabulary.js";
import type { Attack } from "../systems/attack.js";
import type { System } from "../systems/system.js";

/** What the engines keep for one game between matchups. None of it changes a result. */
export interface EngineCache {
  readonly vocabulary: Vocabulary;
  readonly tables: TableCache;
  /** Tables that also carry the funnel's counts. */
  readonly countingTables: TableCache;
  /** Fewer, for work that seldom comes back to one. They are then dropped before the collector has moved them. */
  readonly briefTables: TableCache;
}

const BRIEFLY_KEPT = 300_000;

const caches = new WeakMap<System, EngineCache>();

export function engineCacheOf(system: System): EngineCache {
  let cache = caches.get(system);
  if (!cache) {
    const vocabulary = new Vocabulary(Object.keys(system.events), Object.keys(system.stages));
    cache = {
      vocabulary,
      tables: new TableCache(vocabulary),
      countingTables: new TableCache(vocabulary, true),
      briefTables: new TableCache(vocabulary, false, BRIEFLY_KEPT),
    };
    caches.set(system, cache);
  }
  return cache;
}

/** An attack's rounds, and what follows them, as one list of steps. */
export function planOf<S>(attack: Attack<S>, rounds: number): Plan<S> {
  const steps: Step<S>[] = [];
  for (let round = 0; round < rounds; round++) {
    if (round > 0 && attack.betweenRounds) steps.push(attack.betweenRounds);
    for (const step of attack.round(round)) steps.push(step);
  }
  if (attack.aftermath) steps.push(attack.aftermath);
  return { start: attack.start(), steps };
}

export interface SurveyLimits {
  readonly pushBudget: number;
  readonly trials: number;
  /** In place of the game's usual ones. */
  readonly tables?: TableCache;
}

/**
 * A plan's chances and counts whichever engine runs the experiment: exact, or from one chunk of trials at a
 * fixed seed where it has too many states for that.
 */
export function survey<S>(
  system: System,
  plan: Plan<S>,
  counting: boolean,
  { pushBudget, trials, tables: own }: SurveyLimits = { pushBudget: PUSH_BUDGET, trials: CHUNK },
): ExactOutcomes<S> & { exact: boolean } {
  const { vocabulary, tables, countingTables } = engineCacheOf(system);
  const solved = ifItFits(() =>
    (own ?? (counting ? countingTables : tables)).use((built) => solve(plan, built, pushBudget)),
  );
  // A spread that adds a key would give each result a shape of its own, which V8 reads slowly.
  if (solved)
    return {
      states: solved.states,
      weights: solved.weights,
      events: solved.events,
      counts: solved.counts,
      exact: true,
    };
  const dice = new CountingDice(xoshiroWords(streamOf(0), 0), vocabulary);
  const events = zeros(vocabulary.events.length);
  const states = Array.from({ length: trials }, () => {
    const state = playTrial(plan, dice);
    addMarks(events, dice.marks, 1 / trials);
    return state;
  });
  const counts = dice.counts.map((count) => count / trials);
  return { states, weights: states.map(() => 1 / trials), events, counts, exact: false };
}
