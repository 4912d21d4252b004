import { Scheduler, type WorkOptions } from "../../jobs/scheduler.js";
import { NodeExecutor } from "./executor.js";

/** Worker threads that last from one call to the next, and keep their tables. */
export interface WorkerPool {
  readonly workers: number;
  /** Stops every worker at once. Idle workers do not keep a program from ending. */
  close(): Promise<void>;
}

export interface WorkerOptions extends WorkOptions {
  /** How many worker threads to use. By default small work stays on this thread, and large work gets up to one a core. */
  readonly workers?: number;
  /** From `createWorkerPool`. The call uses its workers in place of its own, and leaves them running. */
  readonly pool?: WorkerPool;
}

/**
 * Workers for many calls, such as one after each edit of an experiment. By default there is one for each core.
 *
 * @example
 * const pool = createWorkerPool();
 * for (const experiment of versions) await runExperiment(experiment, { pool });
 * await pool.close();
 */
export function createWorkerPool({ workers }: Pick<WorkerOptions, "workers"> = {}): WorkerPool {
  const executor = new NodeExecutor(workers);
  executor.useWorkers();
  return executor;
}

/** A scheduler for one call. `close` stops the workers that were started for it. */
export function openScheduler(options: WorkerOptions): { scheduler: Scheduler; close(): Promise<void> } {
  const { pool, workers, signal, onProgress } = options;
  signal?.throwIfAborted();
  if (pool !== undefined && !(pool instanceof NodeExecutor))
    throw new TypeError('"pool" must come from createWorkerPool.');
  // This thread must stay free if it is to hear a signal.
  const executor = pool ?? new NodeExecutor(workers, !signal);
  return {
    scheduler: new Scheduler(executor, { signal, onProgress }),
    close: async () => (pool ? undefined : executor.close()),
  };
}

export async function withScheduler<T>(
  options: WorkerOptions,
  work: (scheduler: Scheduler) => Promise<T>,
): Promise<T> {
  const { scheduler, close } = openScheduler(options);
  try {
    const result = await work(scheduler);
    // A last stage may have had nothing to do.
    scheduler.progress(1);
    options.signal?.throwIfAborted();
    return result;
  } finally {
    await close();
  }
}
