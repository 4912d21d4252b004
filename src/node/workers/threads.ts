import type { Piscina } from "piscina";
import type { JobReply, JobRequest } from "../../jobs/messages.js";
import { inPackage } from "../locations.js";

/**
 * The old generation is far more than the tables' budget needs; with no limit, V8 lets garbage grow to suit the
 * machine's memory. The young one is large enough for most tables to be dropped before they are ever copied.
 */
const HEAP = { maxOldGenerationSizeMb: 768, maxYoungGenerationSizeMb: 48 };

/** With a second job in hand, a thread does not wait for the next message. */
export const JOBS_A_THREAD = 2;

/** Some worker threads, from their start until they are stopped or one of them dies. */
export class Threads {
  /** Why they ended: they were told to, or one died. */
  ended: "stopped" | "died" | undefined;
  #death: unknown;
  readonly #piscina: Promise<Piscina<JobRequest, JobReply>>;

  constructor(count: number) {
    this.#piscina = import("piscina").then(({ Piscina }) => {
      const piscina = new Piscina<JobRequest, JobReply>({
        // Always the bundle, which loads in a third of the time of its modules.
        filename: inPackage("dist/node/workers/worker.cjs").href,
        minThreads: count,
        maxThreads: count,
        concurrentTasksPerWorker: JOBS_A_THREAD,
        recordTiming: false,
        resourceLimits: HEAP,
      });
      return piscina.on("error", (error) => {
        this.#death ??= error;
        this.ended ??= "died";
        void piscina.destroy();
      });
    });
  }

  async post(request: JobRequest): Promise<JobReply> {
    const piscina = await this.#piscina;
    try {
      if (this.ended) throw new Error("The workers have ended.");
      return await piscina.run(request);
    } catch (error) {
      const cause = this.#death ?? error;
      const why = cause instanceof Error ? cause.message : String(cause);
      throw new Error(`A worker thread failed, so the run was stopped and gives no results: ${why}`, {
        cause,
      });
    }
  }

  async stop(): Promise<void> {
    this.ended ??= "stopped";
    await (await this.#piscina).destroy();
  }
}
