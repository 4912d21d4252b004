import { availableParallelism } from "node:os";
import type { Experiment } from "../../experiment/model/experiment.js";
import { type Executor, THIS_THREAD } from "../../jobs/executor.js";
import type { Job, Timed } from "../../jobs/job.js";
import { BUILT_IN_SYSTEMS } from "../../systems/built-in.js";
import { CUSTOM } from "../../systems/custom/index.js";
import { MODULE_URLS } from "../games/modules.js";
import { ThreadExecutor } from "./thread-executor.js";

/** About what it takes to start a worker, and so the least work that is worth one. */
const SECONDS_A_WORKER = 0.4;
/** Work of unknown size moves to every core once it has taken this long. */
const SECONDS_ALONE = 1.5;

/** A game that the caller made on this thread cannot be made again on another. */
const suitsWorkers = ({ system, data }: Experiment): boolean =>
  MODULE_URLS.has(system) ||
  (data.system === system.id && (system.id === CUSTOM || BUILT_IN_SYSTEMS.includes(system)));

/**
 * Starts on this thread, and moves to worker threads once the work is worth them. Work with a signal goes to a
 * worker at once, since a long job on this thread would keep the signal from being heard.
 */
export class NodeExecutor implements Executor {
  readonly #most: number;
  readonly #isFixed: boolean;
  #pool: ThreadExecutor | undefined;
  /** The time that jobs have taken since the last estimate. */
  #seconds = 0;
  #estimate = 0;
  #isClosed = false;

  /** By default it has as many workers as the work is worth, up to one for each core. */
  constructor(workers?: number) {
    if (workers !== undefined && !(Number.isInteger(workers) && workers >= 1))
      throw new RangeError(`"workers" must be a whole number of 1 or more, not ${workers}.`);
    this.#most = workers ?? availableParallelism();
    this.#isFixed = workers !== undefined;
    if (this.#isFixed && this.#most > 1) this.useWorkers();
  }

  get workers(): number {
    return this.#pool?.workers ?? 0;
  }

  /** Has at least this many workers from now on, within its limit. Threads start with their first job. */
  useWorkers(wanted = this.#most): void {
    const workers = this.#isFixed ? this.#most : Math.min(wanted, this.#most);
    this.#pool ??= new ThreadExecutor(workers);
    this.#pool.growTo(workers);
  }

  expect(experiment: Experiment, seconds: number): void {
    [this.#seconds, this.#estimate] = [0, seconds];
    const worthwhile = Math.floor(seconds / SECONDS_A_WORKER);
    if (worthwhile >= 2 && suitsWorkers(experiment)) this.useWorkers(worthwhile);
  }

  async run<I, O>(job: Job<I, O>, experiment: Experiment, input: I, signal?: AbortSignal): Promise<Timed<O>> {
    if (this.#isClosed) throw new Error("The pool of workers is closed.");
    if (!suitsWorkers(experiment)) return THIS_THREAD.run(job, experiment, input, signal);
    if (this.#seconds > SECONDS_ALONE + 2 * this.#estimate) this.useWorkers();
    else if (signal) this.useWorkers(1);
    const done = await (this.#pool ?? THIS_THREAD).run(job, experiment, input, signal);
    this.#seconds += done.milliseconds / 1000;
    return done;
  }

  /** Stops every worker at once. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#pool?.close();
  }
}
