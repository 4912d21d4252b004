import { compare, type DiffListeners } from "../analysis/diff/compare.js";
import type { Both } from "../analysis/diff/figures.js";
import { type Priced, priceMoves } from "../analysis/diff/price-moves.js";
import { type Comparable, type Side, sideOf } from "../analysis/diff/side.js";
import type { Diff, Edit } from "../analysis/diff/types.js";
import { InputError } from "../common/errors.js";
import { listed } from "../common/words.js";
import type { Experiment } from "../experiment/model/experiment.js";
import { withMix } from "../experiment/read/with-mix.js";
import { priceExperiment } from "./price.js";
import { type SettleOptions, Settler } from "./settler.js";

export interface DiffOptions extends SettleOptions, DiffListeners {
  /** Whether to compare fair prices. By default they are, unless the roster is so large that it would take minutes. */
  readonly prices?: boolean;
}

type PriceFindings = Pick<Diff, "prices" | "notes" | "assumptions">;

const MOST_PRICING_MATCHUPS = 200_000;

/** Each unit is priced against every other, and each weapon against the targets. */
function pricingMatchups({ attackers, targets, situations }: Experiment): number {
  const units = attackers.filter(({ eachWeapon }) => !eachWeapon).length;
  return (units * units + (attackers.length - units) * targets.length) * situations.length;
}

const unpriced = (why: string): PriceFindings => ({
  prices: [],
  notes: [`Fair prices are not compared: ${why}`],
  assumptions: [],
});

async function comparePrices(
  versions: Both<Experiment>,
  edits: readonly Edit[],
  options: DiffOptions,
): Promise<PriceFindings> {
  const experiments = [withMix(versions[0]), withMix(versions[1])] as const;
  if (
    !options.prices &&
    experiments.some((experiment) => pricingMatchups(experiment) > MOST_PRICING_MATCHUPS)
  )
    return unpriced('the roster is very large. Ask for them with "--prices".');
  const price = async (at: 0 | 1): Promise<Priced> => {
    const onProgress = (share: number) => options.onProgress?.((at + share) / 2);
    const experiment = experiments[at];
    return {
      experiment,
      prices: await priceExperiment(experiment, { ...options, stats: false, onProgress }),
    };
  };
  const [before, after] = [await price(0), await price(1)];
  const prices = priceMoves([before, after], edits);
  const edited = new Set(edits.flatMap(({ kind, name }) => (kind === "unit" ? [name] : [])));
  const missed = after.prices.unpriced.filter(({ name }) => edited.has(name));
  const notes = [...new Set(missed.map(({ reason }) => reason))].slice(0, 5).map((reason) => {
    const names = missed.filter((unit) => unit.reason === reason).map(({ name }) => name);
    return `No fair price for ${listed(names)}. ${reason}`;
  });
  if (after.experiment.pin.length === 0 && prices.some((move) => !move.edited))
    notes.push(
      'Fair prices are scaled to the median, which an edit can shift. To hold the scale still, "pin" something that you did not edit.',
    );
  if (after.experiment.isMix && prices.length > 0)
    notes.push(
      "The experiment states no situations, so fair prices are over its game's mix of ranges and melee.",
    );
  return { prices, notes, assumptions: [...after.prices.assumptions, ...before.prices.assumptions] };
}

function runnable(side: Side, options: DiffOptions) {
  const settler = side.experiment && new Settler(side.experiment, options, 2);
  return { ...side, settler, settle: settler?.settle };
}

export async function diffSides([before, after]: Both<Side>, options: DiffOptions): Promise<Diff> {
  const sides = [runnable(before, options), runnable(after, options)] as const;
  const half = (start: number): DiffOptions => ({
    ...options,
    onProgress: (share) => options.onProgress?.(start + share / 2),
  });
  const { notes, assumptions, ...found } = await compare(sides, half(0)).finally(() =>
    Promise.all(sides.map(({ settler }) => settler?.close())),
  );
  const [old, now] = sides.map(({ experiment }) => experiment);
  const { changes, added, removed } = found.counts;
  const isSame = found.edits.length + changes + added + removed === 0;
  if (!old || !now || isSame || options.prices === false) return { ...found, prices: [], notes, assumptions };
  const priced = await comparePrices([old, now], found.edits, half(0.5)).catch((error) => {
    if (error instanceof InputError) return unpriced(error.message.split("\n")[0] ?? "");
    throw error;
  });
  return {
    ...found,
    prices: priced.prices,
    notes: [...notes, ...priced.notes],
    assumptions: [...new Set([...assumptions, ...priced.assumptions])],
  };
}

/**
 * Compares two versions, each an experiment or its results. No noise is reported as a change.
 *
 * @example
 * const { changes } = await diffExperiments(await readResults("reports/army"), await loadExperiment("army.yaml"));
 */
export const diffExperiments = async (
  before: Comparable,
  after: Comparable,
  options: DiffOptions = {},
): Promise<Diff> => diffSides([sideOf(before), sideOf(after)], options);
