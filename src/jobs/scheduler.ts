import { InputError } from "../common/errors.js";
import { nextTurn } from "../common/next-turn.js";
import type { Experiment } from "../experiment/model/experiment.js";
import { MissingFields, missingProblems } from "../experiment/model/missing-fields.js";
import type { Executor } from "./executor.js";
import { inOrder } from "./in-order.js";
import { type Job, several, type Timed } from "./job.js";

export interface WorkOptions {
  /** Stops the work, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called now and then with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** The items numbered from `from` up to, but not including, `to`. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** Long enough to dwarf the cost of a message, and short enough to keep progress smooth and workers level. */
const MILLISECONDS_A_JOB = 60;
const MOST_ITEMS_A_JOB = 200;

/** The items for the next job, after one of this size took so long. */
function sizeAfter(size: number, milliseconds: number, most: number): number {
  const fitting = (size * MILLISECONDS_A_JOB) / Math.max(milliseconds, 0.01);
  return Math.max(1, Math.floor(Math.min(fitting, 4 * size, most)));
}

/**
 * The one way in which an analysis runs work. It cuts the work into jobs, keeps the executor busy, gives the
 * outputs in order, reports progress, and stops on a signal.
 *
 * @example
 * const scheduler = new Scheduler(THIS_THREAD, { signal });
 * const rows = await scheduler.map(SOME_JOB, experiment, items);
 */
export class Scheduler {
  constructor(
    private readonly executor: Executor,
    private readonly options: WorkOptions = {},
  ) {}

  get workers(): number {
    return this.executor.workers;
  }

  get signal(): AbortSignal | undefined {
    return this.options.signal;
  }

  /** With a second job in hand, a worker does not wait while this thread deals with the first. */
  readonly #jobsAtOnce = (): number => Math.max(1, 2 * this.workers);

  /** Says roughly how long the coming work would take one core, so that workers start only if they pay. */
  expect(experiment: Experiment, seconds: number): void {
    this.executor.expect?.(experiment, seconds);
  }

  progress(share: number): void {
    this.options.onProgress?.(Math.min(1, share));
  }

  /** A scheduler for one stage of the work, whose progress runs between these two shares of this one's. */
  stage(from: number, to: number): Scheduler {
    const onProgress = (share: number) => this.progress(share === 1 ? to : from + share * (to - from));
    return new Scheduler(this.executor, { signal: this.signal, onProgress });
  }

  /** A scheduler for work whose progress the caller reports itself. */
  quiet(): Scheduler {
    return new Scheduler(this.executor, { signal: this.signal });
  }

  /** For a long loop outside any job: lets a signal be heard, and throws if there was one. */
  pause(): Promise<void> {
    return nextTurn(this.signal);
  }

  async #timed<I, O>(job: Job<I, O>, experiment: Experiment, input: I): Promise<Timed<O>> {
    this.signal?.throwIfAborted();
    try {
      const done = await this.executor.run(job, experiment, input, this.signal);
      this.signal?.throwIfAborted();
      return done;
    } catch (error) {
      // A large file's matchups are not all checked when it is read, so a job may be the first to miss a field.
      throw error instanceof MissingFields
        ? new InputError(missingProblems(experiment, error.missing))
        : error;
    }
  }

  async run<I, O>(job: Job<I, O>, experiment: Experiment, input: I): Promise<O> {
    return (await this.#timed(job, experiment, input)).output;
  }

  /** Runs the job once for each input. Inputs are taken only as they are needed. */
  each<I, O, T extends I>(
    job: Job<I, O>,
    experiment: Experiment,
    inputs: Iterable<T>,
  ): AsyncGenerator<{ readonly input: T; readonly output: O }> {
    const queue = inputs[Symbol.iterator]();
    return inOrder(() => {
      const { done, value: input } = queue.next();
      return done ? undefined : this.run(job, experiment, input).then((output) => ({ input, output }));
    }, this.#jobsAtOnce);
  }

  /** The same for inputs that may each be too short to be worth a message, which it then sends several at a time. */
  async *eachShort<I, O, T extends I>(
    job: Job<I, O>,
    experiment: Experiment,
    inputs: Iterable<T>,
  ): AsyncGenerator<{ readonly input: T; readonly output: O }> {
    const queue = inputs[Symbol.iterator]();
    const waiting: T[] = [];
    let nextSize = 1;
    const start = async (taken: readonly T[]) => {
      const { output, milliseconds } = await this.#timed(several(job), experiment, taken);
      nextSize = sizeAfter(taken.length, milliseconds, MOST_ITEMS_A_JOB);
      return taken.map((input, place) => ({ input, output: output[place] as O }));
    };
    const next = () => {
      // Looking this far ahead makes the last jobs smaller, so that the workers end together.
      while (waiting.length < nextSize * this.#jobsAtOnce()) {
        const { done, value } = queue.next();
        if (done) break;
        waiting.push(value);
      }
      const size = Math.min(nextSize, Math.ceil(waiting.length / this.#jobsAtOnce()));
      return size === 0 ? undefined : start(waiting.splice(0, size));
    };
    for await (const done of inOrder(next, this.#jobsAtOnce)) yield* done;
  }

  /** Cuts `count` items into ranges of at most `most`, each about one job's time, and runs the job on each. */
  ranges<I, O>(
    job: Job<I, O>,
    experiment: Experiment,
    { count, most }: { readonly count: number; readonly most: number },
    inputOf: (range: Range) => I,
  ): AsyncGenerator<Range & { readonly output: O }> {
    let nextSize = 1;
    const start = async (range: Range) => {
      const { output, milliseconds } = await this.#timed(job, experiment, inputOf(range));
      nextSize = sizeAfter(range.to - range.from, milliseconds, most);
      return { ...range, output };
    };
    let started = 0;
    return inOrder(() => {
      if (started === count) return undefined;
      const from = started;
      started += Math.min(nextSize, Math.ceil((count - from) / this.#jobsAtOnce()));
      return start({ from, to: started });
    }, this.#jobsAtOnce);
  }

  /** For a job that turns a list into a list: its output for every item, with progress. */
  async map<I, O>(
    job: Job<readonly I[], readonly O[]>,
    experiment: Experiment,
    items: readonly I[],
  ): Promise<O[]> {
    const outputs: O[] = [];
    const work = { count: items.length, most: MOST_ITEMS_A_JOB };
    for await (const { output } of this.ranges(job, experiment, work, ({ from, to }) =>
      items.slice(from, to),
    )) {
      outputs.push(...output);
      this.progress(outputs.length / items.length);
    }
    return outputs;
  }
}
