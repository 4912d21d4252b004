import type { DuelMethod, Referee } from "../analysis/duel/method.js";
import { forgetArenas } from "../analysis/duel/sampling.js";
import { InputError } from "../common/errors.js";
import type { Experiment } from "../experiment/model/experiment.js";
import { missingProblems } from "../experiment/model/missing-fields.js";
import { MissingFields } from "../matchup/prepare.js";
import { type Crew, type CrewOptions, hireCrew } from "./crew.js";
import { inOrder } from "./schedule.js";

function refereeOf(crew: Crew): Referee {
  /** Keeps every worker busy, and takes orders only as they are needed. */
  async function share<T>(orders: Iterable<T>, work: (order: T) => Promise<void>): Promise<void> {
    const queue = orders[Symbol.iterator]();
    const hand = async (): Promise<void> => {
      for (let next = queue.next(); !next.done; next = queue.next()) await work(next.value);
    };
    await Promise.all(Array.from({ length: Math.max(1, 2 * crew.workers) }, hand));
  }
  return {
    async methods(orders, onDone) {
      const methods: DuelMethod[] = [];
      let started = 0;
      const next = () => {
        const order = orders[started++];
        return order && crew.run("duelMethod", order);
      };
      // In order, so that the first duel that is refused is always the one reported.
      for await (const { value } of inOrder(next, Math.max(1, 2 * crew.workers), orders.length)) {
        methods.push(value);
        onDone();
      }
      return methods;
    },
    play: (orders, take) =>
      share(orders, async (order) => take((await crew.run("fights", order)).value, order)),
  };
}

/** Does some duels' work, which one core would do in about `seconds`, with a crew that is let go afterwards. */
export async function withReferee<T>(
  experiment: Experiment,
  seconds: number,
  options: CrewOptions,
  work: (referee: Referee) => Promise<T>,
): Promise<T> {
  const crew = await hireCrew(experiment, seconds, options);
  try {
    return await work(refereeOf(crew));
  } catch (error) {
    throw error instanceof MissingFields ? new InputError(missingProblems(experiment, error.missing)) : error;
  } finally {
    await crew.close();
    forgetArenas(experiment);
  }
}
