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

/** What the name of a job begins with when it is run for several inputs at once. */
export const SEVERAL = "several of ";

export const several = <I, O>(job: Job<I, O>): Job<readonly I[], O[]> => ({
  name: SEVERAL + job.name,
  async run(experiment, inputs) {
    const outputs: O[] = [];
    for (const input of inputs) outputs.push(await job.run(experiment, input));
    return outputs;
  },
});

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
