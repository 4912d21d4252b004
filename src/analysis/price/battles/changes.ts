import type { Experiment } from "../../../experiment/model/experiment.js";
import type { Scheduler } from "../../../jobs/scheduler.js";
import { at } from "../group.js";
import type { StatStep } from "../results.js";
import { renameReversed } from "../stats.js";
import type { Change } from "./change-sets.js";
import { intervalOf, type Measured } from "./least-squares.js";
import { possibleSteps, type Step, stepsFor } from "./steps.js";
import type { Subject } from "./subjects.js";

/** Finds what some changes are worth. */
export type MeasureChanges = (
  changes: readonly Change[],
  scheduler: Scheduler,
) => Promise<(Measured | null)[]>;

/**
 * Each changed unit's attacks on each other unit are worked out afresh, which takes longer than its battles. Past the
 * first of these many pairs only the steps up are priced, and past the second none are.
 */
const MOST_PAIRS = { bothWays: 12_000, oneWay: 30_000 };

/** What one step in each characteristic of each unit is worth. */
export async function priceStats(
  experiment: Experiment,
  subjects: readonly Subject[],
  measure: MeasureChanges,
  scheduler: Scheduler,
): Promise<{ stats: StatStep[]; notes: string[] }> {
  const both = stepsFor(experiment, subjects);
  const pairsIn = (steps: readonly Step[][]): number => steps.flat().length * subjects.length;
  const isOneWay = pairsIn(both) > MOST_PAIRS.bothWays;
  const wanted = isOneWay ? both.map((own) => own.filter(({ step }) => step === "better")) : both;
  if (pairsIn(wanted) > MOST_PAIRS.oneWay)
    return { stats: [], notes: ['There are too many units to price each stat. Name a few with "only".'] };
  const steps: (Step & { unit: number })[] = [];
  for (const [unit, subject] of subjects.entries()) {
    steps.push(...possibleSteps(experiment, subject, at(wanted, unit)).map((step) => ({ ...step, unit })));
    await scheduler.pause();
  }
  const gains = await measure(
    steps.map(({ unit, change }) => ({ unit, field: change })),
    scheduler,
  );
  const measured = new Set<StatStep>();
  const stats = steps.flatMap(({ unit: _, change: __, isMeasured, ...named }, index) => {
    const gain = gains[index];
    const stat = gain && { ...named, points: intervalOf(gain) };
    if (stat && isMeasured) measured.add(stat);
    return stat ?? [];
  });
  return {
    stats: renameReversed(stats, (stat) => measured.has(stat)),
    notes: isOneWay
      ? ['To save time, each stat is priced by one step only. Name a few units with "only" for both.']
      : [],
  };
}

export interface EffectWorth {
  /** The place of its unit. */
  readonly unit: number;
  readonly name: string;
  /** What the unit would lose without it; `null` if it was not tried. */
  readonly worth: Measured | null;
}

export const effectsOf = (subjects: readonly Subject[]): Omit<EffectWorth, "worth">[] =>
  subjects.flatMap(({ unit: { parts, entry }, isVariant, isWanted }, unit) => {
    const names = isVariant
      ? entry.effects
      : parts.flatMap(({ effects = [] }) => effects.map(({ name }) => name));
    return [...new Set(isWanted ? names : [])].map((name) => ({ unit, name }));
  });

export async function priceEffects(
  subjects: readonly Subject[],
  measure: MeasureChanges,
  scheduler: Scheduler,
): Promise<EffectWorth[]> {
  const effects = effectsOf(subjects);
  const tried = effects.length * subjects.length > MOST_PAIRS.oneWay ? [] : effects;
  const losses = await measure(
    tried.map(({ unit, name }) => ({ unit, without: name })),
    scheduler,
  );
  return effects.map((effect, index) => {
    const loss = losses[index];
    return { ...effect, worth: loss ? { value: -loss.value, error: loss.error } : null };
  });
}
