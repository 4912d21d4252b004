import type { System } from "../../systems/system.js";
import { type ReferenceTable, referenceTables } from "./tables.js";

const REFERENCE = /(?<=<!-- reference -->).*(?=<!-- \/reference -->)/s;

const line = (cells: readonly string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;

function markdownOf({ title, columns, rows }: ReferenceTable): string {
  if (columns.length === 0)
    return [`### ${title}`, "", ...rows.map(([sentence]) => `- ${sentence}`)].join("\n");
  const marked = rows.map((row) =>
    row.map((cell, index) => (cell && columns[index]?.isCode ? `\`${cell}\`` : cell)),
  );
  const lines = [columns.map((column) => column.title), columns.map(() => "---"), ...marked].map(line);
  return [`### ${title}`, "", ...lines].join("\n");
}

/** A game's page in the docs, with its reference tables written afresh between their two marks. */
export function withReference(page: string, system: System): string {
  if (!REFERENCE.test(page)) throw new Error(`The page of ${system.id} has no marks for its reference.`);
  const lead = `## Reference\n\nThese tables are made from the game's definition. \`pointsmith systems ${system.id}\` prints the same.`;
  return page.replace(
    REFERENCE,
    () => `\n\n${[lead, ...referenceTables(system).map(markdownOf)].join("\n\n")}\n\n`,
  );
}
