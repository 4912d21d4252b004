import type { Experiment } from "../../experiment/model/experiment.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import { obtain } from "./arena.js";
import { FIGHTS_JOB, type PlayOrder, type SamplingEngine } from "./sampling.js";
import type { Score } from "./scores.js";
import { FIGHTS_A_CHUNK, type Pairing, type Setup, setupsOf } from "./setups.js";

/** One pair of units, at some prices. */
export interface Match {
  readonly pairing: Pairing;
  readonly engine: SamplingEngine;
  readonly prices: readonly [number, number];
}

/** The fights played so far between two armies of given sizes, in one situation. */
interface Cell {
  wins: number;
  draws: number;
  fights: number;
  /** The fights, and the chunks, that have been ordered. */
  ordered: number;
  chunks: number;
}

const LEAST_FIGHTS = 8;

/**
 * Equal-budget fights at any prices. Prices only decide how many models a side may have, and with what chance,
 * so the fights between armies of given sizes are kept and weighed anew. Nearby prices thus share their dice.
 */
export class Field {
  private readonly cells = new Map<string, Cell>();

  constructor(
    private readonly experiment: Experiment,
    private readonly seed: number,
    private readonly purpose: string,
  ) {}

  /** The first side's score in each match, from at least this many fights. */
  async scores(matches: readonly Match[], fights: number, scheduler: Scheduler): Promise<Score[]> {
    const { experiment, seed, purpose } = this;
    const setups = matches.map(({ pairing, prices }) => setupsOf(experiment, pairing, prices));
    const orders: PlayOrder[] = matches.flatMap(({ pairing, engine }, index) => {
      const lots = setups[index]!.flatMap((setup) => {
        const cell = this.cell(pairing, setup);
        const short = Math.ceil(fights * setup.weight) - cell.ordered;
        if (short <= 0) return [];
        const lot = { setup, chunk: cell.chunks, fights: Math.max(short, LEAST_FIGHTS) };
        cell.ordered += lot.fights;
        cell.chunks += Math.ceil(lot.fights / FIGHTS_A_CHUNK);
        return [lot];
      });
      return lots.length > 0 ? [{ pairing, engine, seed, purpose, lots }] : [];
    });
    let done = 0;
    for await (const {
      input: { pairing, lots },
      output: { endings },
    } of scheduler.each(FIGHTS_JOB, experiment, orders)) {
      for (const [index, { winsA, draws }] of endings.entries()) {
        const cell = this.cell(pairing, lots[index]!.setup);
        cell.fights += lots[index]!.fights;
        for (const count of winsA) cell.wins += count;
        for (const count of draws.values()) cell.draws += count;
      }
      scheduler.progress(++done / orders.length);
    }
    return matches.map(({ pairing }, index) => {
      const score = { win: 0, draw: 0, fights };
      for (const setup of setups[index]!) {
        const cell = this.cell(pairing, setup);
        score.win += (setup.weight * cell.wins) / cell.fights;
        score.draw += (setup.weight * cell.draws) / cell.fights;
      }
      return score;
    });
  }

  private cell({ a, b }: Pairing, { ground, first, modelsA, modelsB }: Setup): Cell {
    const key = JSON.stringify([a, b, ground, first, modelsA, modelsB]);
    return obtain(this.cells, key, () => ({ wins: 0, draws: 0, fights: 0, ordered: 0, chunks: 0 }));
  }
}
