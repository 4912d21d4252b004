import type { Check, Finding, Outcome } from "../../analysis/check/types.js";
import { formatNumber } from "../../common/numbers.js";
import { counted } from "../../common/words.js";

export function verdictOf({ expectations }: Check): string {
  const failed = expectations.filter(({ holds }) => !holds).length;
  if (expectations.length === 1)
    return failed > 0 ? "The one expectation fails." : "The one expectation holds.";
  const all = counted(expectations.length, "expectation");
  return failed === 0
    ? `All ${all} hold.`
    : `${formatNumber(failed)} of ${all} ${failed === 1 ? "fails" : "fail"}.`;
}

export const findingsFor = (findings: readonly Finding[], at: number): Finding[] =>
  findings.filter(({ expectation }) => expectation === at);

export const OUTCOME_COLUMNS = [
  { title: "Result" },
  { title: "Line", figures: true },
  { title: "Checked", figures: true },
  { title: "Failed", figures: true },
  { title: "Expectation" },
];

export const resultText = (holds: boolean, isInDoubt: boolean): string =>
  holds ? (isInDoubt ? "holds, in doubt" : "holds") : "FAILS";

export const outcomeCells = ({ holds, doubtful, line, checked, failed, text }: Outcome): string[] => [
  resultText(holds, doubtful > 0),
  `${line ?? ""}`,
  formatNumber(checked),
  formatNumber(failed),
  text,
];
