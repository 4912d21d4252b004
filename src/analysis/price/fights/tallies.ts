import { obtain } from "../../../common/maps.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import type { Scheduler } from "../../../jobs/scheduler.js";
import { FIGHTS_JOB, type FightsRequest, type SamplingEngine } from "../../duel/play/sampling.js";
import type { Score } from "../../duel/scores.js";
import { FIGHTS_A_CHUNK, type Pairing, type Setup, setupsOf } from "../../duel/setups.js";

/** One pair of units, at some prices. */
export interface PricedPair {
  readonly pairing: Pairing;
  readonly engine: SamplingEngine;
  readonly prices: readonly [number, number];
}

/** The fights played so far between two armies of given sizes, in one situation. */
interface Tally {
  wins: number;
  draws: number;
  fights: number;
  /** The fights, and the chunks, that have been asked for. */
  requested: number;
  chunks: number;
}

const LEAST_FIGHTS = 8;

/**
 * The results of equal-budget fights, kept by the sizes of the two armies.
 *
 * A price only decides how many models a side has: a budget that buys 7.25 gives 7 models in three fights out
 * of four, and 8 in the rest. A price that buys 7.5 can use the same fights with other weights. So trying a
 * nearby price costs few new fights, and the difference between the two is not lost in noise.
 */
export class FightTallies {
  private readonly tallies = new Map<string, Tally>();

  constructor(
    private readonly experiment: Experiment,
    private readonly seed: number,
    private readonly purpose: string,
  ) {}

  /** The first side's score in each pair, from at least this many fights. */
  async scores(pairs: readonly PricedPair[], fights: number, scheduler: Scheduler): Promise<Score[]> {
    const { experiment, seed, purpose } = this;
    const setups = pairs.map(({ pairing, prices }) => setupsOf(experiment, pairing, prices));
    const requests: FightsRequest[] = pairs.flatMap(({ pairing, engine }, index) => {
      const batches = setups[index]!.flatMap((setup) => {
        const tally = this.tally(pairing, setup);
        const short = Math.ceil(fights * setup.weight) - tally.requested;
        if (short <= 0) return [];
        const batch = { setup, chunk: tally.chunks, fights: Math.max(short, LEAST_FIGHTS) };
        tally.requested += batch.fights;
        tally.chunks += Math.ceil(batch.fights / FIGHTS_A_CHUNK);
        return [batch];
      });
      return batches.length > 0 ? [{ pairing, engine, seed, purpose, batches }] : [];
    });
    let done = 0;
    for await (const {
      input: { pairing, batches },
      output: { endings },
    } of scheduler.each(FIGHTS_JOB, experiment, requests)) {
      for (const [index, { winsA, draws }] of endings.entries()) {
        const tally = this.tally(pairing, batches[index]!.setup);
        tally.fights += batches[index]!.fights;
        for (const count of winsA) tally.wins += count;
        for (const count of draws.values()) tally.draws += count;
      }
      scheduler.progress(++done / requests.length);
    }
    return pairs.map(({ pairing }, index) => {
      const score = { win: 0, draw: 0, fights };
      for (const setup of setups[index]!) {
        const tally = this.tally(pairing, setup);
        score.win += (setup.weight * tally.wins) / tally.fights;
        score.draw += (setup.weight * tally.draws) / tally.fights;
      }
      return score;
    });
  }

  private tally({ a, b }: Pairing, { situationKey, first, modelsA, modelsB }: Setup): Tally {
    const key = JSON.stringify([a, b, situationKey, first, modelsA, modelsB]);
    return obtain(this.tallies, key, () => ({ wins: 0, draws: 0, fights: 0, requested: 0, chunks: 0 }));
  }
}
