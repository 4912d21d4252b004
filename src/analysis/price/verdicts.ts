import { median } from "simple-statistics";
import { exactly } from "../../common/statistics.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import type { Estimate } from "../../matchup/results.js";
import { modelsIn, type Unit } from "../../systems/unit.js";
import type { GroupPrices } from "./estimate.js";
import { anchorsOf } from "./fit.js";
import { at, type PriceGroup } from "./group.js";
import type { Doubt, Price, Verdict } from "./results.js";
import { type PriceVerdict, whyOf } from "./why.js";

const ROUNDING = 1e-9;
/** A price is not fair if the unit's win rate at the listed prices is surely further than this from a half. */
const UNEVEN = 0.1;

type FairPrice = Pick<PriceVerdict, "verdict" | "dependsOn" | "uneven"> & { readonly fair: Estimate };

/** The price of one copy of a weapon, from that of its carrier with it. A unit's is unchanged. */
export function ownPrice({ carrier }: PriceGroup, price: number): number {
  if (!carrier) return price;
  const own = (price - (carrier.points ?? 0)) / modelsIn(carrier);
  return own > ROUNDING * price ? own : 0;
}

/** `least` is the tolerance in points, where the share of the fair price would be less. */
export function plainVerdict(
  points: number,
  fair: number,
  tolerance: number,
  least = 0,
): "fair" | "under" | "over" {
  // A price of 0 is outside any tolerance of a fair price above 0, however small, so that is rounded first.
  if (points === 0 && Math.round(fair) === 0) return "fair";
  if (Math.abs(points - fair) <= Math.max(least + ROUNDING * least, (tolerance + ROUNDING) * Math.abs(fair)))
    return "fair";
  return points < fair ? "under" : "over";
}

/** The doubts that would reverse a verdict, the strongest first. `size` is that of the prices, for rounding. */
export function reversing(verdict: Verdict, points: number, doubts: readonly Doubt[], size: number): Doubt[] {
  const beyond = ({ fair }: Doubt): number => (verdict === "under" ? points - fair : fair - points);
  return doubts.filter((doubt) => beyond(doubt) > ROUNDING * size).sort((a, b) => beyond(b) - beyond(a));
}

/** The prices as they are given out: each pinned entry at its listed one. */
export const withPins = ({ entries }: PriceGroup, prices: readonly number[]): number[] =>
  entries.map(({ pinned, listed }, index) => (pinned && listed !== null ? listed : at(prices, index)));

/** The margin on the logarithm of a price in points, which also moves with the entries that set the scale. */
function marginOf({ group, fit, errors }: GroupPrices, index: number): number {
  const anchors = anchorsOf(group.entries, fit.active);
  if (anchors.length === 1 && anchors[0] === index) return 0;
  return Math.hypot(
    at(errors, index),
    median(anchors.length > 0 ? anchors.map((anchor) => at(errors, anchor)) : errors),
  );
}

/**
 * The verdict on a price that is within the tolerance. Fights between armies are decided by small advantages, so a
 * unit that is 8% too cheap may win three in four. Its own price is at fault if the gap to the fair one accounts
 * for half of `UNEVEN` or more. Otherwise the other units' prices are, and the verdict depends on them.
 */
function verdictByWins({ winRates, slopes, prices }: GroupPrices, index: number, points: number): Verdict {
  const wins = winRates?.[index]?.listed;
  if (!wins || !slopes || (wins.low <= 0.5 + UNEVEN && wins.high >= 0.5 - UNEVEN)) return "fair";
  const ownExcess = at(slopes, index) * Math.log(at(prices, index) / points);
  if (ownExcess * Math.sign(wins.mean - 0.5) < UNEVEN / 2) return "depends";
  return wins.mean > 0.5 ? "under" : "over";
}

/** The opponent whose listed price does most to make a unit win, or lose, too often. */
function opponentAtFault({ group, prices, winRates }: GroupPrices, index: number): Doubt {
  const sign = Math.sign((winRates?.[index]?.listed?.mean ?? 0.5) - 0.5);
  const gapOf = (other: number): number =>
    at(group.entries, other).isLeader
      ? 0
      : sign * Math.log((at(group.entries, other).listed as number) / at(prices, other));
  const others = [...group.entries.keys()].filter((other) => other !== index);
  const worst = at(
    others.sort((a, b) => gapOf(b) - gapOf(a)),
    0,
  );
  return { kind: "opponent", name: at(group.entries, worst).unit.name, fair: at(prices, index) };
}

function fairPriceOf(
  priced: GroupPrices,
  index: number,
  points: number | null,
  tolerance: number,
): FairPrice {
  const { group, prices, leaveOneOuts } = priced;
  const own = (price: number): number => ownPrice(group, price);
  const price = at(prices, index);
  const { name } = at(group.entries, index).unit;
  const others = leaveOneOuts.filter(
    (without) => group.carrier || without.kind === "situation" || without.name !== name,
  );
  const range = [price, ...others.map((without) => at(without.prices, index))];
  const noise = Math.exp(marginOf(priced, index));
  const fair = {
    mean: own(price),
    low: own(Math.min(...range) / noise),
    high: own(Math.max(...range) * noise),
  };
  if (points === null) return { fair, verdict: null, dependsOn: [] };
  const byPrice = plainVerdict(points, fair.mean, tolerance);
  const plain = byPrice === "fair" ? verdictByWins(priced, index, points) : byPrice;
  if (plain === "fair") return { fair, verdict: plain, dependsOn: [] };
  if (plain === "depends")
    return { fair, verdict: plain, dependsOn: [opponentAtFault(priced, index)], uneven: "others" };
  const doubts: Doubt[] = [
    ...others.map(({ kind, name, prices }) => ({ kind, name, fair: own(at(prices, index)) })),
    { kind: "sampling", name: null, fair: own(plain === "under" ? price / noise : price * noise) },
  ];
  const dependsOn = reversing(plain, points, doubts, price);
  return {
    fair,
    verdict: dependsOn.length > 0 ? "depends" : plain,
    dependsOn,
    uneven: plain === byPrice ? undefined : "own",
  };
}

export function pricesOf(
  priced: GroupPrices,
  { situations, tolerance }: Experiment,
  tooFar: readonly Unit[],
  spent: ReadonlyMap<Unit, number>,
): Price[] {
  const { group, fit, alone } = priced;
  return group.entries.map(({ unit, listed, pinned: isNamed }, index) => {
    const weapon = unit.eachWeapon?.weapon;
    const points = weapon ? weapon.points : listed;
    const usable = at(fit.active, index);
    const pinned = isNamed && usable && listed !== null;
    const fixed = (price: number, verdict: Verdict): FairPrice => ({
      fair: exactly(price),
      verdict,
      dependsOn: [],
    });
    const ofUsable = () =>
      pinned ? fixed(points ?? 0, "fair") : fairPriceOf(priced, index, points, tolerance);
    const { fair, verdict, dependsOn, uneven } = usable ? ofUsable() : fixed(0, "unusable");
    const outcome = { points, fair, verdict, dependsOn, pinned, spent: spent.get(unit) ?? 0 };
    return {
      name: unit.name,
      kind: weapon ? "weapon" : "unit",
      weapon: weapon?.name ?? null,
      carrier: group.carrier?.name ?? null,
      unit: null,
      ...outcome,
      suggested: Math.max(weapon ? 0 : 1, Math.round(fair.mean)),
      why: whyOf(priced, index, { ...outcome, uneven, isTooFar: tooFar.includes(unit) }),
      bySituation: situations.map(({ name }, situation) => {
        const price = at(at(alone, situation), index);
        return { situation: name, fair: price === null ? null : ownPrice(group, price) };
      }),
      needs: [],
      leads: [],
    };
  });
}

export const unusablePrice = ({ situations }: Experiment, { name, points }: Unit, why: string): Price => ({
  name,
  kind: "unit",
  weapon: null,
  carrier: null,
  unit: null,
  points,
  fair: null,
  verdict: "unusable",
  dependsOn: [],
  pinned: false,
  suggested: null,
  why,
  bySituation: situations.map((situation) => ({ situation: situation.name, fair: null })),
  needs: [],
  leads: [],
  spent: 0,
});

const RANKS = { under: 0, over: 0, depends: 0, fair: 1, unlisted: 2, unusable: 3 };

/** The difference as a share of the greater price, so that half and double are equally far out. */
function gapOf({ points, fair }: Price): [share: number, points: number] {
  if (points === null || fair === null) return [0, 0];
  const gap = Math.abs(fair.mean - points);
  return [gap && Math.round(gap / Math.max(Math.abs(fair.mean), Math.abs(points)) / ROUNDING), gap];
}

export function mostMispricedFirst(a: Price, b: Price): number {
  const [[shareA, pointsA], [shareB, pointsB]] = [gapOf(a), gapOf(b)];
  const rank = RANKS[a.verdict ?? "unlisted"] - RANKS[b.verdict ?? "unlisted"];
  return rank || shareB - shareA || (shareA && pointsB - pointsA);
}
