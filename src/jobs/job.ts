import type { Experiment } from "../experiment/model/experiment.js";

/**
 * A piece of work that any thread can do. Its input and output are plain data, and its output depends on
 * nothing but the input and the experiment. A worker finds it by name, in `worker/jobs.ts`.
 */
export interface Job<I, O> {
  readonly name: string;
  run(experiment: Experiment, input: I): O | Promise<O>;
}

export const defineJob = <I, O>(name: string, run: Job<I, O>["run"]): Job<I, O> => ({ name, run });

export interface Timed<O> {
  readonly output: O;
  /** How long the job took. This sizes later jobs, and never changes a result. */
  readonly milliseconds: number;
}

export async function runTimed<I, O>(job: Job<I, O>, experiment: Experiment, input: I): Promise<Timed<O>> {
  const began = performance.now();
  const output = await job.run(experiment, input);
  return { output, milliseconds: performance.now() - began };
}
