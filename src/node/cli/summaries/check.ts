import type { Check } from "../../../analysis/check/types.js";
import { describeProblem, type Problem } from "../../../common/errors.js";
import { formatNumber } from "../../../common/numbers.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import { assumedByCheck } from "../../../report/check/assumed.js";
import { findingsFor, OUTCOME_COLUMNS, outcomeCells, verdictOf } from "../../../report/check/words.js";
import { prominentAmong } from "../../../systems/assumptions.js";
import { printLine } from "../terminal/output.js";

const MOST_LINES = 50;

/** Each finding with its file and line, as editors and CI logs expect. */
export function placedFindings(check: Check, list: "failures" | "doubts"): Problem[] {
  return check.expectations.flatMap(({ file, line, failed, doubtful }, at) => {
    const messages = findingsFor(check[list], at)
      .slice(0, MOST_LINES)
      .map(({ message }) => message);
    const left = (list === "failures" ? failed : doubtful) - messages.length;
    if (left > 0) messages.push(`and ${formatNumber(left)} more like those.`);
    return messages.map((message) => ({ file, line, message }));
  });
}

export async function printCheck(experiment: Experiment, check: Check): Promise<void> {
  const { printTable } = await import("../terminal/table.js");
  printLine(`${check.title}\n`);
  printTable(OUTCOME_COLUMNS, check.expectations.map(outcomeCells));
  printLine();
  const assumed = [...assumedByCheck(experiment), ...prominentAmong(check.assumptions, experiment.system)];
  if (assumed.length > 0) printLine(`Assumed: ${assumed.join("\n")}\n`);
  for (const failure of placedFindings(check, "failures")) printLine(describeProblem(failure));
  printLine(`${check.passed ? "" : "\n"}${verdictOf(check)}`);
}
