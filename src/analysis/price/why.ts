import { median } from "simple-statistics";
import { formatChance } from "../../common/numbers.js";
import { sum } from "../../common/statistics.js";
import type { GroupPrices } from "./estimate.js";
import { anchorsOf, floored } from "./fit.js";
import { at } from "./group.js";
import type { Doubt, Price } from "./results.js";

export interface PriceVerdict
  extends Pick<Price, "points" | "fair" | "verdict" | "dependsOn" | "pinned" | "spent"> {
  /** The price is within the tolerance, but the fights are not even, through its `own` fault or that of `others`. */
  readonly uneven?: "own" | "others";
  readonly isTooFar: boolean;
}

/** `1.4 times as hard`, or `about as hard`. */
function times(ratio: number, what: string): string {
  const rounded = Number(ratio.toPrecision(2));
  return `${rounded === 1 ? "about" : `${rounded} times`} ${what}`;
}

/** A price in a sentence: whole points, or tenths below 10. */
export const roundedPrice = (points: number): number => Number(points.toFixed(Math.abs(points) < 10 ? 1 : 0));

/** A unit's estimate is the square root of how hard it hits times how long it lasts, so those two explain it. */
function unitReason({ group, fit }: GroupPrices, index: number): string {
  const { entries } = group;
  const typical = (value: (entry: number) => number): number =>
    Math.exp(sum(entries.map((_, entry) => at(fit.weights, entry) * Math.log(value(entry)))));
  const share = (from: number, to: number): number => floored(at(at(fit.shares, from), to));
  const usual = typical((from) => typical((to) => share(from, to)));
  const hits = typical((opponent) => share(index, opponent)) / usual;
  const lasts = usual / typical((opponent) => share(opponent, index));
  const allListed = entries.every(({ listed }) => listed !== null);
  const listed = (entry: number): number => at(entries, entry).listed ?? 0;
  const cost = allListed ? `, and costs ${times(listed(index) / typical(listed), "as much")}` : "";
  return `Beside the average unit it hits ${times(hits, "as hard")}${allListed ? "," : " and"} lasts ${times(lasts, "as long")}${cost}.`;
}

function weaponReason({ group, fit }: GroupPrices, index: number): string {
  const removed = fit.shares.map((row) =>
    sum(row.map((share, opponent) => share * at(fit.weights, opponent))),
  );
  const middle = median(removed.filter((_, entry) => fit.active[entry]));
  const own = at(removed, index);
  const beside = middle > 0 ? `, ${times(own / middle, "as much")} as with the middle weapon` : "";
  return `With it, ${group.carrier?.name} removes ${formatChance(own)} of a target's health a round${beside}.`;
}

export const TOO_FAR = "It mostly stays too far away to attack well, so do not trust this price.";

export const spentSentence = (spent: number, verb: "deals" | "adds"): string | false =>
  spent > 0 &&
  `Of the harm that it ${verb} in a first round, ${Math.round(spent * 100)}% is gone by the second, so it is worth less than this estimate.`;

export const doubtOf = ({ kind, name, fair }: Doubt): string =>
  kind === "sampling"
    ? `Sampling error alone could make it ${roundedPrice(fair)}: use more trials.`
    : `Without the ${kind} ${name}, it would be worth ${roundedPrice(fair)}.`;

export function whyOf(
  priced: GroupPrices,
  index: number,
  { fair, verdict, dependsOn, pinned, uneven, isTooFar, spent }: PriceVerdict,
): string {
  const { group, fit } = priced;
  if (verdict === "unusable")
    return `${group.carrier?.name} never gets to attack with it in these situations.`;
  const anchors = anchorsOf(group.entries, fit.active);
  const { isZero } = at(group.entries, index);
  const [doubt] = dependsOn;
  const wins = priced.winRates?.[index]?.listed;
  return [
    pinned && "It is pinned.",
    isTooFar && TOO_FAR,
    isZero && "It is free, and the other weapons are priced by what they add to it.",
    !pinned &&
      !isZero &&
      anchors.length === 1 &&
      anchors[0] === index &&
      "Its price is the only one to set the scale by.",
    group.carrier && !pinned && !isZero && fair?.mean === 0 && "It adds too little to charge for.",
    wins && `At the listed prices it wins ${formatChance(wins)} of its fights.`,
    uneven === "own" && "Its price is within the tolerance, but even so small a gap decides these fights.",
    uneven === "others" &&
      `Its own price is near fair, so mend the others first, beginning with ${doubt?.name}.`,
    group.carrier ? weaponReason(priced, index) : unitReason(priced, index),
    spentSentence(spent, "deals"),
    doubt && uneven !== "others" && doubtOf(doubt),
  ]
    .filter(Boolean)
    .join(" ");
}
