import { formatNumber } from "../../../common/numbers.js";
import { listed } from "../../../common/words.js";
import { STALEMATE } from "../../battle/summarise.js";
import { labelOf, type Price } from "../results.js";
import type { FittedPrices } from "./fit-prices.js";
import type { Findings } from "./rows.js";

/** Why the battles say nothing of balance, if they were a stalemate. */
export function stalemateIn({ pooled: { totals } }: FittedPrices): string | undefined {
  const share = (count: number): string => `${Math.round((100 * count) / totals.battles)}%`;
  if (totals.bloodless >= STALEMATE * totals.battles)
    return `in ${share(totals.bloodless)} of them, neither side hurt the other`;
  return totals.draws >= STALEMATE * totals.battles ? `${share(totals.draws)} of them were draws` : undefined;
}

export function fitWarning(fitted: FittedPrices): string | undefined {
  const stalemate = stalemateIn(fitted);
  const battles = formatNumber(fitted.pooled.totals.battles);
  if (stalemate)
    return `The battles are a stalemate, which says nothing of balance: ${stalemate}. Check the units' moves and ranges, and the table's "gap".`;
  if (!fitted.worths)
    return `The fit did not settle: in ${battles} battles, more points did not surely win more. Use more trials, or a larger budget.`;
  return fitted.isSettled
    ? undefined
    : `The fit did not settle: after ${fitted.passes} passes the prices were still moving. Their ranges allow for that, and no verdict is given. A larger budget may help.`;
}

export function scenarioWarnings({ scenarios }: Findings): string[] {
  const names = listed(scenarios.flatMap(({ name, alone }) => (alone ? [] : name)));
  return names
    ? [`In ${names}, more points did not surely win more, so the prices say nothing of the balance there.`]
    : [];
}

export function roughWarnings({ isTrusted }: Findings, rows: readonly Price[]): string[] {
  const rough = rows.filter(
    ({ verdict, dependsOn }) => verdict === "depends" && dependsOn[0]?.kind === "sampling",
  );
  const names = listed(rough.map(labelOf));
  return isTrusted && names ? [`There were too few battles to judge ${names}. Use more trials.`] : [];
}
