import { nextTurn } from "../common/next-turn.js";
import type { Experiment } from "../experiment/model/experiment.js";
import { type Job, runTimed, type Timed } from "./job.js";

/** Where jobs run: on this thread, or on workers. One executor serves any number of experiments. */
export interface Executor {
  /** How many workers it has now; 0 while jobs run on this thread. */
  readonly workers: number;
  /** Rejects with the signal's reason once that is aborted. */
  run<I, O>(job: Job<I, O>, experiment: Experiment, input: I, signal?: AbortSignal): Promise<Timed<O>>;
  /** Hears that about this much work for one core is coming, and may start workers for it. */
  expect?(experiment: Experiment, seconds: number): void;
}

/** Runs each job on the calling thread. It can stop between jobs, but not in the middle of one. */
export const THIS_THREAD: Executor = {
  workers: 0,
  async run(job, experiment, input, signal) {
    await nextTurn(signal);
    return runTimed(job, experiment, input);
  },
};
