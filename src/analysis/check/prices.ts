import { formatEstimate, formatNumber } from "../../common/numbers.js";
import { listed } from "../../common/words.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import type { Price, Prices } from "../price/results.js";
import type { DescribedFinding, ExpectationResult, PriceFinding } from "./types.js";

const MOST_SHOWN = 24;

const findingOf = ({ name, points, fair, verdict }: Price): PriceFinding => ({
  kind: "prices",
  name,
  points,
  fair,
  verdict,
});

function describePrice({ name, points, fair, verdict, dependsOn }: Price): string {
  if (verdict === "unusable") return `${name} is unusable: it never gets to attack.`;
  const stated = `${name} costs ${formatNumber(points)}, and its fair price is ${formatEstimate(fair?.mean ?? null)}`;
  if (verdict !== "depends")
    return `${stated}: ${verdict === "under" ? "under (too cheap)" : "over (too dear)"}.`;
  const causes = dependsOn.map((doubt) => doubt.name ?? "sampling error");
  return `${stated}: outside the tolerance, though which way depends on ${listed(causes)}.`;
}

/** The attackers whose prices could not be checked, apart from hazards, which have none. */
function uncheckedAttackers({ attackers }: Experiment, { prices, unpriced }: Prices): DescribedFinding[] {
  const [priced, wanted] = [prices, attackers.filter(({ hazard }) => !hazard)].map(
    (items) => new Set(items.map(({ name }) => name)),
  ) as [Set<string>, Set<string>];
  return [
    ...prices
      .filter(({ verdict }) => verdict === null)
      .map((price) => ({
        ...findingOf(price),
        message: `${price.name} is not checked. It has no listed price.`,
      })),
    ...unpriced
      .filter(({ name }) => wanted.has(name) && !priced.has(name))
      .map(({ name, reason }) => ({
        ...({ kind: "prices", name, points: null, fair: null, verdict: null } as const),
        message: `${name} is not checked. ${reason}`,
      })),
  ];
}

/** Checks `prices: fair` or `dominated: none`. */
export function checkPrices(
  kind: "prices" | "dominated",
  experiment: Experiment,
  priced: Prices,
): ExpectationResult {
  const checked = priced.prices.filter(({ verdict }) => verdict !== null);
  const unfair = checked.filter(({ verdict }) => verdict !== "fair");
  const failures: DescribedFinding[] =
    kind === "prices"
      ? unfair.map((price) => ({ ...findingOf(price), message: describePrice(price) }))
      : priced.dominated.map(({ name, by }) => ({
          kind,
          name,
          by,
          message: `${name} is dominated by ${by}, which costs no more and is nowhere worse.`,
        }));
  const untrusted = checked
    .filter(
      ({ name, verdict }) => kind === "prices" && verdict !== "unusable" && priced.tooFar.includes(name),
    )
    .map((price) => ({
      ...findingOf(price),
      message: `The estimate cannot price ${price.name}: half or more of the situations are at too long a range, and no unit moves.`,
    }));
  const doubts = [...untrusted, ...uncheckedAttackers(experiment, priced)];
  return {
    checked: checked.length,
    failed: kind === "prices" ? unfair.length : new Set(priced.dominated.map(({ name }) => name)).size,
    doubtful: doubts.length,
    nearest: [],
    prices: kind === "prices" ? checked.slice(0, MOST_SHOWN).map(findingOf) : [],
    failures,
    doubts,
  };
}
