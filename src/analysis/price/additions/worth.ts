import { median } from "simple-statistics";
import { sum } from "../../../common/statistics.js";
import type { Situation } from "../../../experiment/model/experiment.js";
import type { GroupPrices, LeaveOneOut } from "../estimate.js";
import { marginBetween } from "../exchanges.js";
import { floored, overall } from "../fit.js";
import { at } from "../group.js";
import type { Share } from "../shares.js";
import { withPins } from "../verdicts.js";

/** For each opponent that is met, and each situation: the share that a unit removes, and the share that it loses. */
export interface Exchanges {
  readonly dealt: readonly (readonly Share[])[];
  readonly taken: readonly (readonly Share[])[];
}

const ROUNDING = 1e-12;

const scaledToOne = (weights: readonly number[]): number[] => weights.map((weight) => weight / sum(weights));

/** The exchanges of one of the units that were priced. */
export const exchangesAt = ({ group }: GroupPrices, index: number, met: readonly number[]): Exchanges => ({
  dealt: met.map((opponent) => at(at(group.entries, index).dealt, opponent)),
  taken: met.map((opponent) => at(at(group.entries, opponent).dealt, index)),
});

/**
 * Puts a unit that is not in the list on the scale of those that are, under one weighting of the situations and
 * the opponents. For a unit that is in the list, it gives that unit's price.
 */
export class Weighting {
  readonly #situations: readonly number[];
  readonly #opponents: readonly number[];
  /** For each unit of the list: its price, over what the square law gives it. */
  readonly #scales: readonly (number | null)[];

  constructor(
    priced: GroupPrices,
    met: readonly number[],
    prices: readonly (number | null)[],
    situations: readonly number[],
    leftOut?: string,
  ) {
    this.#situations = scaledToOne(situations);
    this.#opponents = scaledToOne(
      met.map((opponent) => {
        const { unit, attacks } = at(priced.group.entries, opponent);
        const counts =
          unit.name !== leftOut && attacks.some((able, index) => able && at(situations, index) > 0);
        return counts ? at(priced.fit.weights, opponent) : 0;
      }),
    );
    this.#scales = prices.map(
      (price, index) => price && price / this.#value(exchangesAt(priced, index, met)),
    );
  }

  /** Whether a unit does any harm here, and has something to be measured against. */
  canPrice({ dealt }: Exchanges): boolean {
    return this.#scales.some(Boolean) && dealt.some((shares) => overall(shares, this.#situations).mean > 0);
  }

  /** How many times as much a unit deals after a change, and how many times as long it lasts. */
  ratios(before: Exchanges, after: Exchanges): { deals: number; lasts: number } {
    return {
      deals: this.#typical(after.dealt) / this.#typical(before.dealt),
      lasts: this.#typical(before.taken) / this.#typical(after.taken),
    };
  }

  /** The points gained by a change. They are on the scale of the unit at `index`, or else of the middle one. */
  gain(before: Exchanges, after: Exchanges, index: number, error = 0): number {
    const scale = this.#scales[index] || median(this.#scales.flatMap((each) => each || []));
    const move = Math.log(this.#value(after) / this.#value(before)) + error;
    return Math.abs(move) < ROUNDING ? 0 : scale * this.#value(before) * Math.expm1(move);
  }

  /** How far sampling may have moved the logarithm of the ratio of two units' worths. */
  margin(before: Exchanges, after: Exchanges): number {
    const between = (side: keyof Exchanges, opponent: number): number =>
      marginBetween(
        overall(at(before[side], opponent), this.#situations),
        overall(at(after[side], opponent), this.#situations),
      );
    return sum(
      this.#opponents.map(
        (weight, place) => (weight * (between("dealt", place) + between("taken", place))) / 2,
      ),
    );
  }

  /** The geometric mean over the opponents. */
  #typical(rows: Exchanges["dealt"]): number {
    const logs = rows.map((shares) => Math.log(floored(overall(shares, this.#situations).mean)));
    return Math.exp(sum(logs.map((log, opponent) => log * at(this.#opponents, opponent))));
  }

  #value({ dealt, taken }: Exchanges): number {
    return Math.sqrt(this.#typical(dealt) / this.#typical(taken));
  }
}

export interface Weightings {
  readonly whole: Weighting;
  readonly leaveOneOuts: readonly (Pick<LeaveOneOut, "kind" | "name"> & { readonly weighting: Weighting })[];
  /** Each situation by itself. */
  readonly alone: readonly Weighting[];
}

/** One for each way in which the units themselves were priced. `met` are the opponents, by their places. */
export function weightingsOf(
  priced: GroupPrices,
  situations: readonly Situation[],
  met: readonly number[],
): Weightings {
  const { group, prices, leaveOneOuts, alone } = priced;
  const weights = situations.map(({ weight }) => weight);
  const names = met.map((opponent) => at(group.entries, opponent).unit.name);
  return {
    whole: new Weighting(priced, met, withPins(group, prices), weights),
    leaveOneOuts: leaveOneOuts
      .filter(({ kind, name }) => kind === "situation" || names.includes(name))
      .map(({ kind, name, prices: rest }) => {
        const kept = situations.map((each) => (kind === "situation" && each.name === name ? 0 : each.weight));
        const opponent = kind === "opponent" ? name : undefined;
        return { kind, name, weighting: new Weighting(priced, met, withPins(group, rest), kept, opponent) };
      }),
    alone: alone.map(
      (own, only) =>
        new Weighting(
          priced,
          met,
          own,
          situations.map((_, index) => Number(index === only)),
        ),
    ),
  };
}
