import type { DiffInput } from "../../../analysis/diff/input.js";
import type { Diff } from "../../../analysis/diff/types.js";
import { assumedByDiff } from "../../../report/diff/assumed.js";
import { diffTables } from "../../../report/diff/tables.js";
import { summaryOf } from "../../../report/diff/words.js";
import { prominentAmong } from "../../../systems/assumptions.js";
import { printLine } from "../terminal/output.js";
import { printTable } from "../terminal/table.js";

const MOST_ROWS = 8;
const MOST_MEASURES = 3;

export function printDiff(diff: Diff, inputs: readonly DiffInput[]): void {
  printLine(diff.after.title);
  for (const { title, note, columns, rows } of diffTables(diff, MOST_ROWS, MOST_MEASURES)) {
    printLine(`\n${title}`);
    printTable(columns, rows);
    if (note) printLine(note);
  }
  printLine();
  for (const sentence of [...summaryOf(diff), ...diff.notes]) printLine(sentence);
  const prominent = inputs.flatMap(({ experiment }) =>
    experiment ? prominentAmong(diff.assumptions, experiment.system) : [],
  );
  const assumed = [...assumedByDiff(diff, inputs), ...new Set(prominent)];
  if (assumed.length > 0) printLine(`Assumed: ${assumed.join("\n")}`);
}
