import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { InputError } from "../common/errors.js";
import type { Experiment } from "../experiment/model/experiment.js";
import { missingProblems } from "../experiment/model/missing-fields.js";
import { MissingFields } from "../matchup/prepare.js";
import { MODULE_URLS } from "../node/games/modules.js";
import { BUILT_IN_SYSTEMS } from "../systems/built-in.js";
import { CUSTOM } from "../systems/custom/index.js";
import { errorOf } from "./failure.js";
import { type Done, doJob, type JobName, type Order } from "./jobs/index.js";
import type { Answer, Task, WorkerData } from "./worker.js";

/** Whoever does an experiment's jobs: a pool of worker threads, or this thread. */
export interface Crew {
  /** The number of worker threads; 0 for this thread. */
  readonly workers: number;
  run<K extends JobName>(name: K, order: Order<K>): Promise<Done<K>>;
  /** Stops every worker at once. */
  close(): Promise<void>;
}

export interface CrewOptions {
  /** How many worker threads to use. By default a small job stays on this thread, and a large one takes every core. */
  readonly workers?: number;
  /** Stops the run, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** About what it takes to start a worker, and so the least work that is worth one. */
const SECONDS_A_WORKER = 0.4;

/**
 * The old generation is far more than the tables' budget needs; with no limit, V8 lets garbage grow to suit the
 * machine's memory. The young one is large enough for most tables to be dropped before they are ever copied.
 */
const HEAP = { maxOldGenerationSizeMb: 768, maxYoungGenerationSizeMb: 96 };

/** A large file's matchups are not all checked when it is read, so a job may be the first to miss a field. */
const placed = (experiment: Experiment, error: unknown): unknown =>
  error instanceof MissingFields ? new InputError(missingProblems(experiment, error.missing)) : error;

function soloCrew(experiment: Experiment, signal?: AbortSignal): Crew {
  let closed = false;
  return {
    workers: 0,
    async run(name, order) {
      // Lets Ctrl-C and the progress bar be heard between jobs.
      await setImmediate();
      signal?.throwIfAborted();
      if (closed) throw new Error("The run has ended.");
      return doJob(experiment, name, order).catch((error) => Promise.reject(placed(experiment, error)));
    },
    async close() {
      closed = true;
    },
  };
}

async function pooledCrew(experiment: Experiment, workers: number, signal?: AbortSignal): Promise<Crew> {
  const { Piscina } = await import("piscina");
  signal?.throwIfAborted();
  const pool = new Piscina<Task, Answer>({
    // This path holds from the sources too, which is how the tests import this file.
    filename: new URL("../../dist/runner/worker.js", import.meta.url).href,
    workerData: { data: experiment.data, module: MODULE_URLS.get(experiment.system) } satisfies WorkerData,
    minThreads: workers,
    maxThreads: workers,
    // With a second task in hand, a worker does not wait while this thread writes.
    concurrentTasksPerWorker: 2,
    recordTiming: false,
    resourceLimits: HEAP,
  });
  let closing: Promise<void> | undefined;
  let death: unknown;
  const close = (): Promise<void> => {
    signal?.removeEventListener("abort", close);
    closing ??= pool.destroy();
    return closing;
  };
  signal?.addEventListener("abort", close);
  pool.on("error", (error) => {
    death ??= error;
    void close();
  });
  return {
    workers,
    async run<K extends JobName>(name: K, order: Order<K>) {
      let answer: Answer;
      try {
        if (closing) throw new Error("The run has ended.");
        answer = await pool.run({ name, order });
      } catch (error) {
        signal?.throwIfAborted();
        const cause = death ?? error;
        const why = cause instanceof Error ? cause.message : String(cause);
        throw new Error(`A worker thread failed, so the run was stopped and gives no results: ${why}`, {
          cause,
        });
      }
      if ("failure" in answer) throw placed(experiment, errorOf(answer.failure));
      return answer as Done<K>;
    },
    close,
  };
}

/** A game that the caller made in this thread cannot be made again in another. */
const travels = ({ system, data }: Experiment): boolean =>
  MODULE_URLS.has(system) ||
  (data.system === system.id && (system.id === CUSTOM || BUILT_IN_SYSTEMS.includes(system)));

/** A crew for work that one core would do in about `seconds`. The caller closes it. */
export async function hireCrew(
  experiment: Experiment,
  seconds: number,
  options: CrewOptions = {},
): Promise<Crew> {
  const { workers, signal } = options;
  if (workers !== undefined && !(Number.isInteger(workers) && workers >= 1)) {
    throw new RangeError(`"workers" must be a whole number of 1 or more, not ${workers}.`);
  }
  const worthwhile = Math.floor(seconds / SECONDS_A_WORKER);
  if (!travels(experiment) || (worthwhile < 2 && (workers ?? 1) === 1)) return soloCrew(experiment, signal);
  return pooledCrew(experiment, workers ?? Math.min(worthwhile, availableParallelism()), signal);
}
