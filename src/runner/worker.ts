import { workerData } from "piscina";
import type { Experiment } from "../experiment/model/experiment.js";
import { readExperiment } from "../experiment/read/experiment.js";
import type { JsonObject } from "../fields/data.js";
import { type Failure, failureOf } from "./failure.js";
import { type Done, doJob, type JobName, type Order } from "./jobs/index.js";

export interface WorkerData {
  readonly data: JsonObject;
  /** The URL of the module that holds the game, if it is written in code. */
  readonly module: string | undefined;
}

export interface Task<K extends JobName = JobName> {
  readonly name: K;
  readonly order: Order<K>;
}

export type Answer<K extends JobName = JobName> = Done<K> | { readonly failure: Failure };

async function reread({ data, module }: WorkerData): Promise<Experiment> {
  const system = module ? await (await import("../node/games/import-game.js")).importGame(module) : undefined;
  return readExperiment(data, { system, checked: true });
}

let experiment: Promise<Experiment> | undefined;

export default async function work({ name, order }: Task): Promise<Answer> {
  try {
    experiment ??= reread(workerData);
    return await doJob(await experiment, name, order);
  } catch (error) {
    const failure = failureOf(error);
    if (!failure) throw error;
    return { failure };
  }
}
