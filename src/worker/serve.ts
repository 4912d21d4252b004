import { Recent } from "../common/recent.js";
import type { Experiment } from "../experiment/model/experiment.js";
import { previewEffects } from "../experiment/read/effects/effects.js";
import { readAgain } from "../experiment/read/experiment.js";
import { dataFromJson } from "../fields/data.js";
import { runTimed } from "../jobs/job.js";
import { failureOf, type JobReply, type JobRequest, type SentExperiment } from "../jobs/messages.js";
import { oneAtATime } from "../jobs/one-at-a-time.js";
import { CUSTOM } from "../systems/custom/index.js";
import type { System } from "../systems/system.js";
import { jobNamed } from "./jobs.js";

/** A diff works on two versions, and then prices each over its game's mix. */
const EXPERIMENTS_KEPT = 4;

/**
 * What a worker does with each request, on any platform. `importGame` loads a game that is written in code.
 * Tables are kept by game, so an edited experiment is given the same game object again, and with it the tables.
 */
export function jobServer(
  importGame?: (url: string) => Promise<System>,
): (request: JobRequest) => Promise<JobReply> {
  const experiments = new Recent<number, Promise<Experiment>>(EXPERIMENTS_KEPT);
  const games = new Recent<string, { system?: System }>(EXPERIMENTS_KEPT);

  async function read({ data, module }: SentExperiment): Promise<Experiment> {
    const key =
      module ??
      JSON.stringify(
        data.system === CUSTOM
          ? [data.rules, previewEffects(dataFromJson(data.effects ?? null)).conditions]
          : data.system,
      );
    const game = games.obtain(key, () => ({}));
    if (module) game.system ??= await importGame?.(module);
    const experiment = readAgain(data, game.system);
    game.system = experiment.system;
    return experiment;
  }

  return oneAtATime(async ({ job, input, experimentId, experiment: sent }) => {
    if (!sent && !experiments.has(experimentId)) return { needsExperiment: true };
    try {
      const experiment = await experiments.obtain(experimentId, () => read(sent as SentExperiment));
      return await runTimed(await jobNamed(job), experiment, input);
    } catch (error) {
      const failure = failureOf(error);
      if (!failure) throw error;
      return { failure };
    }
  });
}
