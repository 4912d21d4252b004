import type { Check } from "../../analysis/check/types.js";
import type { CsvRow } from "../csv.js";
import { estimateFields } from "../duel/csv.js";
import { chanceCell, type Table } from "../page/table.js";
import { resultText } from "./words.js";

const findingsIn = ({ expectations }: Check) =>
  expectations.flatMap(({ line, winRates = [] }, at) =>
    winRates.map((finding) => ({ at, line, ...finding })),
  );

export const winRateTable = (check: Check): Table => ({
  title: "Win rates",
  note: "A draw counts half.",
  columns: [
    { title: "Result" },
    { title: "Line", figures: true },
    { title: "Faction" },
    { title: "Its list", prose: true },
    { title: "Win rate", figures: true },
  ],
  rows: findingsIn(check).map(({ holds, uncertain, line, faction, list, winRate }) => [
    !holds && uncertain ? "FAILS, in doubt" : resultText(holds, uncertain),
    line,
    faction,
    list?.text ?? "Random lists",
    winRate ? chanceCell(winRate) : "stalemate",
  ]),
});

export const winRateRows = (check: Check): CsvRow[] => [
  ["expectation", "kind", "faction", "list", "mean", "low", "high", "min", "max", "holds", "uncertain"],
  ...findingsIn(check).map(({ at, kind, faction, list, winRate, min, max, holds, uncertain }) => [
    ...[at, kind, faction, list?.text ?? null],
    ...estimateFields(winRate),
    ...[min, max, `${holds}`, `${uncertain}`],
  ]),
];
