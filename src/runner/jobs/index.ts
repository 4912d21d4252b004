import type { Experiment } from "../../experiment/model/experiment.js";

/** The work that a crew can be given. Each job takes the experiment and plain data, and gives plain data. */
const JOBS = {
  rows: async () => (await import("./rows.js")).rows,
  brief: async () => (await import("./pieces.js")).brief,
  piece: async () => (await import("./pieces.js")).piece,
  duelMethod: async () => (await import("../../analysis/duel/method.js")).duelMethod,
  fights: async () => (await import("../../analysis/duel/sampling.js")).playLots,
  settle: async () => (await import("./settle.js")).settle,
};

export type JobName = keyof typeof JOBS;
type JobOf<K extends JobName> = Awaited<ReturnType<(typeof JOBS)[K]>>;
export type Order<K extends JobName> = Parameters<JobOf<K>>[1];

export interface Done<K extends JobName> {
  readonly value: Awaited<ReturnType<JobOf<K>>>;
  /** How long it took. This sizes later jobs, and never changes a result. */
  readonly milliseconds: number;
}

type AnyJob = (experiment: Experiment, order: never) => unknown;
const loaded: Partial<Record<JobName, AnyJob>> = {};

export async function doJob<K extends JobName>(
  experiment: Experiment,
  name: K,
  order: Order<K>,
): Promise<Done<K>> {
  const job: AnyJob = loaded[name] ?? (await JOBS[name]());
  loaded[name] = job;
  const began = performance.now();
  const value = (await job(experiment, order as never)) as Done<K>["value"];
  return { value, milliseconds: performance.now() - began };
}
