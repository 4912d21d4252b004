import { availableParallelism } from "node:os";
import type { Settle, Settled } from "../analysis/readings.js";
import type { Engine, Experiment } from "../experiment/model/experiment.js";
import { type Crew, type CrewOptions, hireCrew } from "./crew.js";
import { inOrder, Pace } from "./schedule.js";

export interface SettleOptions extends CrewOptions {
  /** Forces an engine. By default, whatever the file says, figures are exact wherever tables fit. */
  readonly engine?: Engine;
  /** Called now and then with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

const MOST_MATCHUPS_A_JOB = 200;
/** How much work there will be is not known beforehand, so workers are started only once it has taken this long. */
const SECONDS_ALONE = 1.5;

/** Works out whichever of an experiment's matchups turn out to be needed. The caller closes it. */
export class Settler {
  #crew: Crew | undefined;
  #seconds = 0;
  #hasAsked = false;
  readonly #pace = new Pace(MOST_MATCHUPS_A_JOB);

  /** `among` settlers are to work at once, and share the workers. */
  constructor(
    private readonly experiment: Experiment,
    private readonly options: SettleOptions,
    private readonly among = 1,
  ) {}

  get #wantsHelp(): boolean {
    return !this.#hasAsked && this.#seconds > SECONDS_ALONE;
  }

  async #hire(): Promise<Crew> {
    const { workers, signal } = this.options;
    const share = Math.ceil((workers ?? availableParallelism()) / this.among);
    this.#crew ??= await hireCrew(this.experiment, 0, { signal, workers: workers === undefined ? 1 : share });
    if (this.#wantsHelp) {
      this.#hasAsked = true;
      await this.#crew.close();
      this.#crew = await hireCrew(this.experiment, Number.POSITIVE_INFINITY, { signal, workers: share });
    }
    return this.#crew;
  }

  readonly settle: Settle = async (indices, exactOnly = false) => {
    const engine = exactOnly ? "auto" : (this.options.engine ?? "auto");
    const settled: Settled[] = [];
    while (settled.length < indices.length) {
      const crew = await this.#hire();
      const hands = Math.max(1, 2 * crew.workers);
      let started = settled.length;
      const start = async (from: number, to: number): Promise<Settled[]> => {
        const { value, milliseconds } = await crew.run("settle", {
          indices: indices.slice(from, to),
          engine,
          exactOnly,
        });
        this.#pace.note(to - from, milliseconds);
        if (crew.workers === 0) this.#seconds += milliseconds / 1000;
        return value;
      };
      const next = (): Promise<Settled[]> | undefined => {
        const from = started;
        if (from === indices.length || this.#wantsHelp) return undefined;
        started += Math.min(this.#pace.size, Math.ceil((indices.length - from) / hands));
        return start(from, started);
      };
      for await (const some of inOrder(next, hands, 4 * hands)) settled.push(...some);
    }
    return settled;
  };

  async close(): Promise<void> {
    await this.#crew?.close();
  }
}
