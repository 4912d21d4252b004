import type { PointsLine, Prices } from "../../analysis/price/results.js";
import { formatNumber } from "../../common/numbers.js";
import { legible } from "../../common/words.js";
import type { CsvRow } from "../csv.js";
import type { Table } from "../page/table.js";

/** A name as Markdown that shows just those characters. */
const asText = (name: string): string => legible(name).replace(/[\\`*_~[\]<>|&#!$]/g, "\\$&");

/** An option or a weapon is named after its unit, unless it stands under that unit's own line. */
function cellsOf({ kind, name, unit, models, points }: PointsLine, lines: readonly PointsLine[]): string[] {
  if (kind === "unit") return [name, models === null ? "" : formatNumber(models), formatNumber(points)];
  const isUnder = lines.some((line) => line.kind === "unit" && line.name === unit);
  return [isUnder ? `+ ${name}` : `${unit} + ${name}`, "", `${points > 0 ? "+" : ""}${formatNumber(points)}`];
}

function sectionsOf(lines: readonly PointsLine[]): { heading: string | null; rows: string[][] }[] {
  const factions = [...new Set(lines.map(({ faction }) => faction))];
  return factions.map((faction) => ({
    heading: faction ?? (factions.length > 1 ? "Any faction" : null),
    rows: lines.filter((line) => line.faction === faction).map((line) => cellsOf(line, lines)),
  }));
}

const isRough = ({ battles, fights, tooFar }: Prices): boolean =>
  (battles ?? fights)?.converged === false || tooFar.length > 0;

const ROUGH = "Some of these prices are not to be trusted. Read the warnings before you print them.";

/** A table for each faction, to paste into a rulebook. */
export function pointsMarkdown(results: Prices): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const sections = sectionsOf(results.table?.lines ?? []).map(({ heading, rows }) =>
    [
      ...(heading === null ? [] : [`## ${asText(heading)}`, ""]),
      line(["Unit", "Models", "Points"]),
      line(["---", "---:", "---:"]),
      ...rows.map((cells) => line(cells.map(asText))),
    ].join("\n"),
  );
  return `${[...(isRough(results) ? [ROUGH] : []), ...sections].join("\n\n")}\n`;
}

export const pointsCsv = (lines: readonly PointsLine[]): CsvRow[] => [
  ["faction", "name", "kind", "unit", "models", "points"],
  ...lines.map(({ faction, name, kind, unit, models, points }) => [
    faction,
    name,
    kind,
    unit,
    models,
    points,
  ]),
];

export const pointsTables = (results: Prices): Table[] =>
  sectionsOf(results.table?.lines ?? []).map(({ heading, rows }) => ({
    title: `Points table${heading === null ? "" : `: ${heading}`}`,
    note: `The fair prices, to the nearest ${results.table?.round}. The same table is in points.md and points.csv.${isRough(results) ? ` ${ROUGH}` : ""}`,
    columns: [{ title: "Unit" }, { title: "Models", figures: true }, { title: "Points", figures: true }],
    rows,
  }));
