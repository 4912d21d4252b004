import type { Battle, BattleScore } from "../../analysis/battle/results.js";
import { formatNumber } from "../../common/numbers.js";
import { capitalised } from "../../common/words.js";
import { type Column, chanceCell, type Table } from "../page/table.js";
import { leadsText } from "./findings.js";
import { type Group, pointsOf, STALEMATE_CELL } from "./matrix.js";
import { namesOf, otherSide, scoresOf, UNIT_FIGURES, UNIT_FIGURES_NOTE, unitFigures } from "./wording.js";

const MOST_ROWS = 500;

const numeric = (title: string): Column => ({ title, figures: true });

const scoreCells = ({ winA, winB, draw, margin }: BattleScore) => [winA, winB, draw, margin].map(chanceCell);

const scoreColumns = (a: string, b: string): Column[] =>
  [`${a} wins`, `${b} wins`, "Draw", `Margin for ${a}`].map(numeric);

const MARGIN_NOTE = "The margin is one side's score less the other's. Under each figure is its 95% interval.";

const cutNote = (rows: number, file: string): string =>
  rows > MOST_ROWS ? ` These are the first ${MOST_ROWS} of ${formatNumber(rows)} rows; ${file} has all.` : "";

export function outcomeTable(battle: Battle): Table {
  const { a, b } = namesOf(battle);
  return {
    title: "How the battles end",
    note: MARGIN_NOTE,
    columns: [{ title: "Battles" }, ...scoreColumns(a, b)],
    rows: scoresOf(battle).map(({ label, score }) => [label, ...scoreCells(score)]),
  };
}

export const pairsTable = (battles: readonly Battle[]): Table => ({
  title: "Every pair",
  note: MARGIN_NOTE + cutNote(battles.length, "summary.csv"),
  columns: [{ title: "A" }, { title: "B" }, ...scoreColumns("A", "B"), { title: "Why", prose: true }],
  rows: battles
    .slice(0, MOST_ROWS)
    .map((battle) => [
      battle.a,
      battle.b,
      ...scoreCells(battle),
      battle.isStalemate ? "A stalemate, which says nothing of balance." : leadsText(battle),
    ]),
});

export const standingsTable = (group: Group): Table => ({
  title: `The ${group.plural} against the field`,
  note: `A draw counts half, and stalemates are left out.${
    group.kind === "side" ? " A faction's win rate is against the other factions." : ""
  }`,
  columns: [{ title: capitalised(group.kind) }, numeric("Points"), numeric("Win rate")],
  rows: group.standings.map((side) => [
    side.label,
    pointsOf(side, group),
    side.winRate ? chanceCell(side.winRate) : STALEMATE_CELL,
  ]),
});

export function unitsTable(battles: readonly Battle[]): Table {
  const isMatrix = battles.length > 1;
  const all = battles.flatMap((battle) => battle.units.map((unit) => ({ battle, unit })));
  const titles = ["Unit", "Side", ...(isMatrix ? ["Against"] : [])];
  return {
    title: "What each unit did",
    note: UNIT_FIGURES_NOTE + cutNote(all.length, "units.csv"),
    columns: [...titles.map((title) => ({ title })), ...UNIT_FIGURES.map(capitalised).map(numeric)],
    rows: all.slice(0, MOST_ROWS).map(({ battle, unit }) => {
      const [names, figures] = [namesOf(battle), unitFigures(unit, battle)];
      const against = isMatrix ? [names[otherSide(unit.side)]] : [];
      return [unit.name, names[unit.side], ...against, ...UNIT_FIGURES.map((key) => figures[key])];
    }),
  };
}
