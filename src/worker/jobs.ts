import { type Job, SEVERAL, several } from "../jobs/job.js";

type AnyJob = Job<never, unknown>;

/** Every job, under its name. A worker loads only the code of those that it is given. */
export const JOBS: Readonly<Record<string, () => Promise<AnyJob>>> = {
  "rows as objects": async () => (await import("../analysis/run/rows.js")).OBJECT_ROWS.job,
  "rows as JSON": async () => (await import("../report/run/results-file.js")).JSON_ROWS.job,
  "rows for a report": async () => (await import("../report/run/rows.js")).REPORT_ROWS.job,
  "picked rows": async () => (await import("../analysis/run/row-cache.js")).PICKED_ROWS_JOB,
  "matchup method": async () => (await import("../analysis/run/trials.js")).METHOD_JOB,
  "matchup trials": async () => (await import("../analysis/run/trials.js")).TRIALS_JOB,
  "matchup figures": async () => (await import("../analysis/figures-job.js")).FIGURES_JOB,
  funnel: async () => (await import("../analysis/explain/jobs.js")).FUNNEL_JOB,
  explain: async () => (await import("../analysis/explain/jobs.js")).EXPLAIN_JOB,
  "duel method": async () => (await import("../analysis/duel/play/method.js")).DUEL_METHOD_JOB,
  fights: async () => (await import("../analysis/duel/play/sampling.js")).FIGHTS_JOB,
  battles: async () => (await import("../analysis/battle/jobs.js")).BATTLES_JOB,
  replay: async () => (await import("../analysis/battle/jobs.js")).REPLAY_JOB,
  "list battles": async () => (await import("../analysis/lists/jobs.js")).LIST_BATTLES_JOB,
  "price battles": async () => (await import("../analysis/price/battles/pass.js")).PASS_JOB,
  "gain battles": async () => (await import("../analysis/price/battles/gains.js")).GAINS_JOB,
  shares: async () => (await import("../analysis/price/shares.js")).SHARES_JOB,
  variations: async () => (await import("../analysis/price/variations.js")).VARIATIONS_JOB,
  "idle abilities": async () => (await import("../analysis/price/left-out.js")).IDLE_ABILITIES_JOB,
};

const loaded = new Map<string, AnyJob>();

export async function jobNamed(name: string): Promise<Job<unknown, unknown>> {
  if (name.startsWith(SEVERAL))
    return several(await jobNamed(name.slice(SEVERAL.length))) as Job<unknown, unknown>;
  const job = loaded.get(name) ?? (await JOBS[name]?.());
  if (!job) throw new Error(`The job "${name}" is not listed in worker/jobs.ts.`);
  loaded.set(name, job);
  return job as Job<unknown, unknown>;
}
