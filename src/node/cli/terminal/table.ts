import Table from "cli-table3";
import { printLine } from "./output.js";

export interface Column {
  readonly title: string;
  /** Figures are set to the right. */
  readonly figures?: boolean;
}

const RULES = [
  ...["top", "bottom", "mid"].flatMap((edge) => [edge, `${edge}-mid`]),
  ...["top", "bottom"].flatMap((edge) => [`${edge}-left`, `${edge}-right`]),
  ...["left", "right"].flatMap((edge) => [edge, `${edge}-mid`]),
];

/** Prints a compact table with no rules. */
export function printTable(columns: readonly Column[], rows: readonly (readonly string[])[]): void {
  const table = new Table({
    head: columns.map(({ title }) => title),
    colAligns: columns.map(({ figures }) => (figures ? "right" : "left")),
    chars: { ...Object.fromEntries(RULES.map((rule) => [rule, ""])), middle: "  " },
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
  });
  for (const row of rows) table.push(row.map((cell) => cell.replace(/\p{Cc}/gu, " ")));
  for (const line of table.toString().split("\n")) printLine(line.trimEnd());
}
