import { availableParallelism } from "node:os";
import type { Experiment } from "../../experiment/model/experiment.js";
import { type Executor, THIS_THREAD } from "../../jobs/executor.js";
import type { Job, Timed } from "../../jobs/job.js";
import { BUILT_IN_SYSTEMS } from "../../systems/built-in.js";
import { CUSTOM } from "../../systems/custom/index.js";
import { MODULE_URLS } from "../games/modules.js";
import { JoiningExecutor } from "./joining-executor.js";
import { ThreadExecutor } from "./thread-executor.js";

const CORES = availableParallelism();
/** About what it takes to start a worker, and so the least work that is worth one. */
const SECONDS_A_WORKER = 0.4;
/** Work of unknown size moves to every core once it has taken this long. */
const SECONDS_ALONE = 1.5;
/** With more workers than this, their outputs are work enough for this thread. */
const MOST_JOINED = 4;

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
  readonly #threads = new ThreadExecutor(0);
  readonly #joining = new JoiningExecutor(this.#threads);
  #workers = 0;
  /** The time that jobs have taken since the last estimate. */
  #seconds = 0;
  #estimate = 0;
  #isClosed = false;

  /** By default it has as many workers as the work is worth, up to one for each core. */
  constructor(
    workers?: number,
    /** Whether this thread may be one of them. */
    private readonly mayJoin = false,
  ) {
    if (workers !== undefined && !(Number.isInteger(workers) && workers >= 1))
      throw new RangeError(`"workers" must be a whole number of 1 or more, not ${workers}.`);
    this.#most = workers ?? CORES;
    this.#isFixed = workers !== undefined;
    if (this.#isFixed && this.#most > 1) this.useWorkers();
  }

  get workers(): number {
    return this.#workers;
  }

  /** Has at least this many workers from now on, within its limit. Threads start with their first job. */
  useWorkers(wanted = this.#most): void {
    this.#workers = Math.max(this.#workers, this.#isFixed ? this.#most : Math.min(wanted, this.#most));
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
    const done = await this.#executorFor(experiment).run(job, experiment, input, signal);
    this.#seconds += done.milliseconds / 1000;
    return done;
  }

  /**
   * Where the workers fill the cores, a thread more would only compile the same code again, so this one takes a
   * worker's place. A game in code is left to the others, since it may end the thread that it runs on.
   */
  #executorFor({ system }: Experiment): Executor {
    const workers = this.#workers;
    if (workers === 0) return THIS_THREAD;
    const fillsFewCores = workers > 1 && workers <= MOST_JOINED && workers >= CORES;
    const joins = this.mayJoin && fillsFewCores && !MODULE_URLS.has(system);
    this.#threads.growTo(joins ? workers - 1 : workers);
    return joins ? this.#joining : this.#threads;
  }

  /** Stops every worker at once. */
  async close(): Promise<void> {
    this.#isClosed = true;
    const stopped = this.#threads.close();
    this.#joining.close();
    await stopped;
  }
}
