import { formatNumber } from "../../../common/numbers.js";
import { sum } from "../../../common/statistics.js";
import type { Price } from "../results.js";
import { roundedPrice } from "../why.js";
import type { UnitRecord } from "./pass.js";

const points = (price: number): string => formatNumber(roundedPrice(price) + 0);
const percent = (share: number): string => `${formatNumber(Math.round(100 * share))}%`;

/** A fair price, shared out in proportion to the score that the unit won or denied in each way. */
export function earnedBy(
  { killing, lasting, holding }: UnitRecord,
  fair: number,
): NonNullable<Price["earned"]> {
  const each = fair / sum([killing, lasting, holding]);
  const share = (score: number): number => (Number.isFinite(each) ? Math.max(0, score * each) : 0);
  return { killing: share(killing), lasting: share(lasting), holding: share(holding) };
}

export function earnedSentence(earned: NonNullable<Price["earned"]>, record: UnitRecord): string {
  const [killing, lasting, holding] = [earned.killing, earned.lasting, earned.holding].map(points);
  return (
    `It earns ${killing} by killing, ${lasting} by lasting and ${holding} by holding objectives. ` +
    `In a battle it destroys ${percent(record.destroyed / record.points)} of its own worth, and loses ${percent(record.lost / record.points)} of its health.`
  );
}

/** The verdict in words. It is made from the same figures, so the two cannot disagree. */
export function verdictSentence(
  { points: listed, verdict, dependsOn: [doubt] }: Pick<Price, "points" | "verdict" | "dependsOn">,
  fair: number,
): string {
  const worth =
    roundedPrice(fair) < 0
      ? `It takes ${points(-fair)} from its unit's worth`
      : `It is worth ${points(fair)}`;
  if (listed === null) return `${worth}.`;
  const both = `${worth} and costs ${formatNumber(listed)}`;
  if (verdict === "fair") return `${both}, which is near enough.`;
  if (doubt?.kind === "situation")
    return `${both}, but without the scenario ${doubt.name} it would be worth ${points(doubt.fair)}.`;
  if (doubt) return `${both}, but these battles are not enough to judge that by.`;
  if (listed <= 0 || roundedPrice(fair) <= 0)
    return `${both}, so it is too ${verdict === "under" ? "cheap" : "dear"}.`;
  const ratio = fair / listed;
  const does =
    ratio >= 1.5
      ? `${formatNumber(Number(ratio.toPrecision(2)))} times what`
      : `${percent(Math.abs(ratio - 1))} ${ratio > 1 ? "more" : "less"} than`;
  return `${both}, so a point spent on it does ${does} it should.`;
}

export function leadsSentence(leads: Price["leads"], alone: number | undefined): string {
  const [most, least] = [leads[0], leads.at(-1)];
  if (!most || !least) return "No list gave it a unit to lead.";
  const [high, low] = [points(most.fair.mean), points(least.fair.mean)];
  const adds =
    most === least ? `${high} to ${most.unit}` : `from ${low} to ${least.unit} up to ${high} to ${most.unit}`;
  return `It adds ${adds}${alone === undefined ? "" : `, and is worth ${points(alone)} with no unit to lead`}.`;
}
