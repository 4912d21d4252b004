import type { Experiment } from "../../experiment/model/experiment.js";
import type { Executor } from "../../jobs/executor.js";
import type { Job, Timed } from "../../jobs/job.js";
import { type JobReply, type JobRequest, runOnWorker } from "../../jobs/messages.js";
import { MODULE_URLS } from "../games/modules.js";
import { Threads } from "./threads.js";

/** A cancelled job may run on this long, so that its worker keeps its tables. After that, the threads are replaced. */
const GRACE_MILLISECONDS = 1000;

/** Runs jobs on worker threads, which start when first needed and keep their tables until `close`. */
export class ThreadExecutor implements Executor {
  #threads: Threads | undefined;
  #isClosed = false;

  constructor(public workers: number) {}

  run<I, O>(job: Job<I, O>, experiment: Experiment, input: I, signal?: AbortSignal): Promise<Timed<O>> {
    const post = (request: JobRequest) => this.#post(request, signal);
    return runOnWorker(post, job, experiment, input, MODULE_URLS.get(experiment.system));
  }

  growTo(workers: number): void {
    if (workers <= this.workers) return;
    this.workers = workers;
    void this.#threads?.stop();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#threads?.stop();
  }

  async #post(request: JobRequest, signal?: AbortSignal): Promise<JobReply> {
    for (;;) {
      signal?.throwIfAborted();
      if (this.#isClosed) throw new Error("The pool of workers is closed.");
      if (!this.#threads || this.#threads.ended) this.#threads = new Threads(this.workers);
      const threads = this.#threads;
      try {
        return await untilAborted(threads.post(request), signal, () => void threads.stop());
      } catch (error) {
        // A job has no side effects, so one that was cut off for another's sake is simply run again.
        if (threads.ended !== "stopped") throw error;
      }
    }
  }
}

/** Rejects as soon as the signal is aborted, and calls `onOverdue` if the work then outlasts its grace. */
function untilAborted<T>(
  work: Promise<T>,
  signal: AbortSignal | undefined,
  onOverdue: () => void,
): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    let timer: NodeJS.Timeout | undefined;
    // A signal of its own, since Node warns of a leak when one signal has more than ten listeners.
    const own = AbortSignal.any([signal]);
    const abort = (): void => {
      reject(signal.reason);
      timer = setTimeout(onOverdue, GRACE_MILLISECONDS).unref();
    };
    own.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => {
      own.removeEventListener("abort", abort);
      clearTimeout(timer);
    });
  });
}
