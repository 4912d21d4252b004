import { workerData } from "piscina";
import type { Experiment } from "../experiment/experiment.js";
import { readExperiment } from "../experiment/read.js";
import type { JsonObject } from "../systems/fields/data.js";
import { type Failure, failureOf } from "./failure.js";
import { type Done, doJob, type JobName, type Order } from "./jobs/index.js";

export interface WorkerData {
  readonly data: JsonObject;
}

export interface Task<K extends JobName = JobName> {
  readonly name: K;
  readonly order: Order<K>;
}

export type Answer<K extends JobName = JobName> = Done<K> | { readonly failure: Failure };

let experiment: Experiment | undefined;

export default async function work({ name, order }: Task): Promise<Answer> {
  try {
    experiment ??= readExperiment((workerData as WorkerData).data, { checked: true });
    return await doJob(experiment, name, order);
  } catch (error) {
    const failure = failureOf(error);
    if (!failure) throw error;
    return { failure };
  }
}
