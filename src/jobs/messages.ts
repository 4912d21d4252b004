import { InputError, type Problem, RuleError } from "../common/errors.js";
import type { MissingField } from "../experiment/model/engage.js";
import type { Experiment } from "../experiment/model/experiment.js";
import { MissingFields } from "../experiment/model/missing-fields.js";
import type { JsonObject } from "../fields/data.js";
import type { Job, Timed } from "./job.js";

/** All that a worker needs to read an experiment for itself. */
export interface SentExperiment {
  readonly data: JsonObject;
  /** The URL of the module that holds the game, if it is written in code. */
  readonly module: string | undefined;
}

export interface JobRequest {
  readonly job: string;
  readonly input: unknown;
  readonly experimentId: number;
  /** Left out unless the worker has asked for it, since a catalogue is slow to copy. */
  readonly experiment?: SentExperiment;
}

/** One of our errors as plain data, since an error loses its class on the way out of a worker. */
export type Failure =
  | { readonly problems: readonly Problem[] }
  | { readonly missing: readonly MissingField[] }
  | { readonly rule: string };

export type JobReply = Timed<unknown> | { readonly failure: Failure } | { readonly needsExperiment: true };

export function failureOf(error: unknown): Failure | undefined {
  if (error instanceof InputError) return { problems: error.problems };
  if (error instanceof MissingFields) return { missing: error.missing };
  return error instanceof RuleError ? { rule: error.message } : undefined;
}

function errorOf(failure: Failure): Error {
  if ("problems" in failure) return new InputError(failure.problems);
  return "missing" in failure ? new MissingFields(failure.missing) : new RuleError(failure.rule);
}

const ids = new WeakMap<Experiment, number>();
let lastId = 0;

/** Runs a job on whichever worker `post` reaches. An executor of any platform needs only to carry the messages. */
export async function runOnWorker<I, O>(
  post: (request: JobRequest) => Promise<JobReply>,
  job: Job<I, O>,
  experiment: Experiment,
  input: I,
  module?: string,
): Promise<Timed<O>> {
  const experimentId = ids.get(experiment) ?? ++lastId;
  ids.set(experiment, experimentId);
  const request = { job: job.name, input, experimentId };
  let reply = await post(request);
  if ("needsExperiment" in reply)
    reply = await post({ ...request, experiment: { data: experiment.data, module } });
  if ("failure" in reply) throw errorOf(reply.failure);
  return reply as Timed<O>;
}
