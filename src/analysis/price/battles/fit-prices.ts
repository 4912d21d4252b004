// Prices by battles: fight random lists, fit the margin on the difference in each thing's count, take the slopes as
// the new prices, and do it again until they stay where they are.

import { InputError, type Remedy } from "../../../common/errors.js";
import { LIMITS } from "../../../common/limits.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import type { Scheduler } from "../../../jobs/scheduler.js";
import { type BattleEngine, battleEngineOf } from "../../battle/batches.js";
import { SECONDS_A_BATTLE } from "../../battle/battle.js";
import { type Column, type Item, itemsOf } from "./catalogue.js";
import { bothPasses, type Pass, playPass } from "./pass.js";
import { PassPrices, type StartingPrices, within } from "./pass-prices.js";
import type { PricedCatalogue } from "./priced-lists.js";
import { repeatsFor } from "./repeats.js";
import { isSurelyPositive, onScale, type ScaledWorths, Worths } from "./worths.js";

export interface FitRequest extends StartingPrices {
  /** By default, the experiment's. */
  readonly engine?: BattleEngine;
  /** How many the prices rest on. By default, enough for the precision, within a limit. */
  readonly battles?: number;
  /** The 95% error to aim for, as a share of a price. */
  readonly precision?: number;
  /** What to suggest if there is too much to price. */
  readonly remedy?: Remedy;
  /** Hears the prices that each pass but the last has found. */
  readonly onPass?: (worths: ScaledWorths) => void;
}

export interface FittedPrices {
  readonly items: readonly Item[];
  readonly columns: readonly Column[];
  /** `undefined` if more points do not surely win more, as in a stalemate. The units come first in its `items`. */
  readonly worths: ScaledWorths | undefined;
  /** The last battles bore out the prices that they were fought at. */
  readonly isSettled: boolean;
  /** The prices of the last pass, which are far from `worths` where the fit has not settled. */
  readonly lastPrices: readonly number[];
  /** The catalogue at the fitted prices, for more battles. */
  readonly catalogue: PricedCatalogue;
  readonly passes: number;
  /** The battles that the prices rest on. Those of the first passes are not among them. */
  readonly pooled: Pass;
}

const USUAL_PRECISION = 0.02;
const MOST_FIRST_PASSES = 8;
const MOST_LATER_PASSES = 6;
/**
 * Among few units, one is so much of a list that its worth follows the price that it is fought at, and each pass can
 * leave two fifths of the gap. Such passes are quick, so there are more of them.
 */
const FEW_COLUMNS = 8;
const EXTRA_FIRST_PASSES = 2;
/** Battles for each column, and the least and the most in all. */
const FIRST_PASS = { each: 250, least: 2000, most: 20_000 };
const LATER_PASS = { each: 1000, least: 4000, most: 80_000 };
const ALL_LATER_PASSES = { each: 15_000, least: 60_000, most: 430_000 };
/** How far a price may move, beyond its error, for the first passes to end, and for the fit to have settled. */
const NEAR = 0.1;
const SETTLED = 0.03;

const sizeOfPass = ({ each, least, most }: typeof FIRST_PASS, columns: readonly Column[]): number =>
  within(each * columns.length, least, most);

/** The prices that one short pass finds. They are as good as the fit's after its first passes, if `start` was near. */
export async function afterOnePass(
  experiment: Experiment,
  request: StartingPrices,
  scheduler: Scheduler,
): Promise<ScaledWorths | undefined> {
  const { items, columns } = itemsOf(experiment, request);
  if (columns.length > LIMITS.pricedByBattles) return undefined;
  const catalogue = new PassPrices(experiment, request, items).catalogue();
  const [engine, battles] = [battleEngineOf(experiment), sizeOfPass(FIRST_PASS, columns)];
  scheduler.expect(experiment, battles * SECONDS_A_BATTLE[engine]);
  const wanted = { engine, number: 0, battles, columns: columns.length, repeats: 1 };
  const { sums, fielded } = await playPass(experiment, catalogue, wanted, scheduler);
  return onScale(new Worths(sums, columns, catalogue.prices, fielded), request.units.length, request.anchors);
}

/**
 * The prices at which a point spent on any unit, option or leader of a catalogue adds the same to the margin.
 *
 * @example
 * const units = [{ name: "Squad" }, { name: "Fast squad", variant: { entry: { unit: "Squad" }, changes } }];
 * const factions = [{ name: "All", units: ["Squad", "Fast squad"] }];
 * const anchors = [[{ unit: 0, points: 90 }]];
 * const { worths } = await fitPrices(experiment, { units, factions, start: [1, 1], anchors }, scheduler);
 * worths?.items[1]; // { value: 104, error: 2 }
 */
export async function fitPrices(
  experiment: Experiment,
  request: FitRequest,
  scheduler: Scheduler,
): Promise<FittedPrices> {
  const { items, columns } = itemsOf(experiment, request);
  if (columns.length > LIMITS.pricedByBattles) {
    const message = `there is too much to price by battles: ${columns.length} units, options, and pairs of a leader and a unit. The limit is ${LIMITS.pricedByBattles}.`;
    const { remedy } = request;
    throw new InputError([{ ...experiment.locate(["units"]), message, ...(remedy && { remedy }) }]);
  }
  const sizeOf = (pass: typeof FIRST_PASS) => sizeOfPass(pass, columns);
  const { battles: stated, precision = USUAL_PRECISION, engine = battleEngineOf(experiment) } = request;
  const repeats = repeatsFor(experiment, stated);
  const most = stated ?? sizeOf(ALL_LATER_PASSES);
  scheduler.expect(experiment, most * SECONDS_A_BATTLE[engine]);

  const current = new PassPrices(experiment, request, items);
  const fitOf = ({ sums, fielded }: Pass) => new Worths(sums, columns, current.catalogue().prices, fielded);
  let [passes, progress] = [0, 0];
  function play(battles: number, shareOfRest: number): Promise<Pass> {
    const from = progress;
    progress += (1 - progress) * shareOfRest;
    const wanted = { engine, number: passes++, battles, columns: columns.length, repeats };
    return playPass(experiment, current.catalogue(), wanted, scheduler.stage(from, progress));
  }
  function tell(worths: Worths): void {
    const scaled = request.onPass && onScale(worths, request.units.length, request.anchors);
    if (scaled) request.onPass?.(scaled);
  }

  // The first passes are short, and only bring the prices near.
  const extra = columns.length <= FEW_COLUMNS ? EXTRA_FIRST_PASSES : 0;
  for (let near = 0; near <= extra && passes < MOST_FIRST_PASSES + extra; ) {
    const worths = fitOf(await play(Math.min(sizeOf(FIRST_PASS), Math.ceil(most / 2)), 0.04));
    if (!isSurelyPositive(worths.ofAPoint)) break;
    if (current.agreeWith(worths, NEAR)) near++;
    current.follow(worths);
    tell(worths);
  }

  // The later ones are pooled, for as long as each bears out the prices that it was fought at.
  let pooled: Pass | undefined;
  let battles = Math.min(sizeOf(LATER_PASS), Math.ceil(most / 2));
  for (let later = 1; ; later++) {
    const pass = await play(battles, Math.min(0.9, battles / (most - (pooled?.totals.battles ?? 0))));
    const own = fitOf(pass);
    const growth = pooled ? battles / pooled.totals.battles : 1;
    const isSettled = isSurelyPositive(own.ofAPoint) && current.agreeWith(own, SETTLED, growth);
    const isDoubted = !isSettled && isSurelyPositive(own.ofAPoint);
    pooled = pooled && !isDoubted ? bothPasses(pooled, pass) : pass;
    const worths = pooled === pass ? own : fitOf(pooled);
    const canPrice = isSurelyPositive(worths.ofAPoint);
    const lastPrices = current.prices;
    const worst = Math.max(0, ...current.compare(worths).map(({ error, size }) => error / size));
    if (canPrice) current.follow(worths);

    const played = pooled.totals.battles;
    const isOpen = stated !== undefined || !canPrice;
    const needed = isOpen ? most : Math.min(most, played * (worst / precision) ** 2);
    const isEnough = pooled !== pass && played >= needed;
    if (isEnough || later === MOST_LATER_PASSES || worths.ofAPoint.error === 0) {
      scheduler.progress(1);
      const scaled = onScale(worths, request.units.length, request.anchors);
      const found = { worths: scaled, isSettled: scaled !== undefined && !isDoubted, lastPrices };
      return { items, columns, ...found, catalogue: current.catalogue(), passes, pooled };
    }
    tell(worths);
    // A little more than is needed saves another pass.
    const rest = Math.min(1.1 * needed, most) - played;
    battles = Math.ceil(Math.max(Math.min(sizeOf(LATER_PASS), most / 4), Math.min(rest, 3 * played)));
  }
}
