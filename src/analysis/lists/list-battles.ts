import { obtain } from "../../common/maps.js";
import { streamOf } from "../../engines/random/stream.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import { type BattleEngine, battleEngineOf, playBatches } from "../battle/batches.js";
import type { Loadout } from "../battle/loadouts.js";
import { Random } from "../battle/play/random.js";
import { LIST_BATTLES_JOB, type ListBatch } from "./jobs.js";
import type { List } from "./list.js";
import { addListBattles, type ListTally, noListBattles } from "./tally.js";

/** A list, and the opponents that it plays once each. They are drawn only as they are needed. */
export interface Series {
  readonly list: List;
  readonly opponents: Iterable<List>;
}

type Played<S> = S & { readonly tally: ListTally };

/** Small, since the search waits for each of its steps, and a step should keep several workers busy. */
const BATTLES_A_BATCH = 120;

/** Random choices that depend on the seed and these names alone. */
export function randomFor({ seed }: Experiment, ...names: string[]): Random {
  const random = new Random();
  random.pool.seed(streamOf(seed, "lists", ...names), 0);
  return random;
}

/** Plays lists against lists, and keeps count. */
export class ListBattles {
  /** Once a batch has needed real dice, all later ones use them. */
  engine: BattleEngine;
  played = 0;
  readonly #batches = new Map<string, number>();

  /** Progress is the share of `expected` battles that have been played. */
  constructor(
    private readonly experiment: Experiment,
    readonly scheduler: Scheduler,
    private readonly expected: number,
  ) {
    this.engine = battleEngineOf(experiment);
  }

  /** Each series with its tally. `purpose` names a stream of dice, which goes on from call to call. */
  async play<S extends Series>(purpose: string, series: readonly S[]): Promise<Played<S>[]> {
    const { experiment, scheduler } = this;
    const results = series.map((each) => ({ ...each, tally: noListBattles(each.list.length) }));
    const batches = this.#batchesOf(purpose, series);
    for await (const { output, engine } of playBatches(scheduler, LIST_BATTLES_JOB, experiment, batches)) {
      if (engine === "dice") this.engine = engine;
      for (const { place, tally } of output) {
        addListBattles((results[place] as Played<S>).tally, tally);
        this.played += tally.sums.battles;
      }
      scheduler.progress(Math.min(0.99, this.played / this.expected));
    }
    return results;
  }

  async playOne(purpose: string, series: Series): Promise<ListTally> {
    const [{ tally }] = (await this.play(purpose, [series])) as [Played<Series>];
    return tally;
  }

  *#batchesOf(purpose: string, series: readonly Series[]): Generator<ListBatch> {
    const heading = { engine: this.engine, seed: this.experiment.seed, names: ["lists", purpose] };
    let [pending, size] = [new Map<number, List[]>(), 0];
    const close = () => {
      const units = new Map<Loadout, number>();
      const numbered = (list: List) => list.map((loadout) => obtain(units, loadout, () => units.size));
      const number = this.#batches.get(purpose) ?? 0;
      this.#batches.set(purpose, number + 1);
      const batch = {
        ...heading,
        number,
        series: [...pending].map(([place, opponents]) => ({
          place,
          list: numbered((series[place] as Series).list),
          opponents: opponents.map(numbered),
        })),
        entries: [...units.keys()].map(({ entry }) => entry),
      };
      [pending, size] = [new Map(), 0];
      return batch;
    };
    for (const [place, { opponents }] of series.entries()) {
      for (const opponent of opponents) {
        obtain(pending, place, () => []).push(opponent);
        if (++size === BATTLES_A_BATCH) yield close();
      }
    }
    if (size > 0) yield close();
  }
}
