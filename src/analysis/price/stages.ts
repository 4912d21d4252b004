import type { Scheduler } from "../../jobs/scheduler.js";

/** Gives each stage, in order, its stretch of the progress. */
export function stagesOf<K extends string>(
  efforts: Readonly<Record<K, number>>,
  scheduler: Scheduler,
): Record<K, Scheduler> {
  const all = Object.entries<number>(efforts);
  const total = all.reduce((sum, [, effort]) => sum + effort, 0);
  let begun = 0;
  const stages = all.map(([name, effort]) => {
    const from = begun;
    begun += effort;
    return [name, scheduler.stage(from / total, begun / total)];
  });
  return Object.fromEntries(stages);
}
