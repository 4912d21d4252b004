import type { FactionLists, ListsResults } from "../../analysis/lists/results.js";
import { listText } from "../../analysis/lists/summarise.js";
import { formatNumber } from "../../common/numbers.js";
import type { Estimate } from "../../common/statistics.js";
import { type Html, html } from "../page/html.js";
import { chanceCell, estimateCell, type Table } from "../page/table.js";
import { STALEMATE, takeName } from "./wording.js";

const MOST_ROWS = 500;

const columnsOf = (words: readonly string[], figures: readonly string[]) => [
  ...words.map((title) => ({ title })),
  ...figures.map((title) => ({ title, figures: true })),
];

const rateCell = (winRate: Estimate | null) => (winRate ? chanceCell(winRate) : STALEMATE);

const tenths = (value: number): string => formatNumber(Math.round(10 * value) / 10);

/** Cuts a long table short, and says where the rest is. Without rows there is no table. */
function shortened(table: Table, file: string): Table[] {
  if (table.rows.length === 0) return [];
  const cut = table.rows.length > MOST_ROWS && ` These are the first ${MOST_ROWS} rows of ${file}.`;
  return [{ ...table, note: [table.note, cut], rows: table.rows.slice(0, MOST_ROWS) }];
}

const listsTable = ({ lists }: ListsResults): Table => ({
  title: "The lists",
  note: "Where intervals overlap, another seed may give another order. The margin is a list's score less its opponent's, from -1 to 1.",
  columns: [
    { title: "List" },
    { title: "Units", prose: true },
    ...columnsOf([], ["Points", "Win rate", "Draws", "Margin"]),
  ],
  rows: lists.map((list, place) => [
    `${place + 1}. ${list.faction}`,
    listText(list),
    formatNumber(list.points),
    rateCell(list.isStalemate ? null : list.winRate),
    chanceCell(list.draw),
    estimateCell(list.margin),
  ]),
});

const worthTable = ({ factions }: ListsResults): Table => ({
  title: "What each faction's best list is worth",
  note: "Its worth is the size of the random lists against which its mean margin is 0. Its edge is how far that is above its price.",
  columns: columnsOf(["Faction", "Verdict"], ["Points", "Worth", "Edge"]),
  rows: factions.map(({ name, verdict, best, worth, edge }) => [
    name,
    verdict,
    formatNumber(best.points),
    estimateCell(worth),
    chanceCell(edge),
  ]),
});

const pairsTable = ({ pairs }: ListsResults): Table => ({
  title: "The best lists against each other",
  note: "A draw counts half.",
  columns: columnsOf(["A", "B"], ["A wins", "Margin for A"]),
  rows: pairs.map(({ a, b, winRate, margin }) => [a, b, rateCell(winRate), estimateCell(margin)]),
});

const earningsTable = (factions: readonly FactionLists[]): Table => ({
  title: "What each unit of a best list does",
  note: "For one such unit, in an average battle. Destroyed and lost are in points, and scores are out of 100.",
  columns: columnsOf(
    ["Faction", "Unit"],
    ["Count", "Points", "Destroyed", "Lost", "Score by killing", "Score by holding"],
  ),
  rows: factions.flatMap(({ name: faction, best }) =>
    best.earnings.map(({ name, count, points, destroyed, lost, fromKills, fromObjectives }) => [
      faction,
      name,
      ...[count, points].map(formatNumber),
      ...[destroyed, lost].map((figure) => (points < 20 ? tenths(figure) : formatNumber(Math.round(figure)))),
      ...[fromKills, fromObjectives].map((score) => tenths(100 * score)),
    ]),
  ),
});

const takesTable = (factions: readonly FactionLists[]): Table => ({
  title: "What strong lists take",
  note: "A strong list did nearly as well in the search as its faction's best.",
  columns: columnsOf(
    ["Faction", "Unit or option"],
    ["Limit", "Fewest", "Mean", "Most", "Mean in random lists"],
  ),
  rows: factions.flatMap(({ name, takes }) =>
    takes.map((take) => [
      name,
      takeName(take),
      formatNumber(take.limit ?? null),
      ...[take.least, take.mean, take.most, take.usual].map(tenths),
    ]),
  ),
});

/** JSON is YAML too, and keeps any name whole. */
function armiesSection({ factions }: ListsResults): Html {
  const lines = factions.map(
    ({ name, best }) => html`\n  ${JSON.stringify(`Best ${name}`)}: ${JSON.stringify(best.units)}`,
  );
  return html`<h3>The best lists as armies</h3>
<p class="note">Paste these into the file, and <code>pointsmith battle</code> can fight them and replay their battles.</p>
<pre><code>armies:${lines}</code></pre>\n`;
}

export function listsTables(results: ListsResults): (Table | Html)[] {
  const decisive = results.factions.filter(({ verdict }) => verdict !== STALEMATE);
  return [
    listsTable(results),
    worthTable(results),
    ...shortened(pairsTable(results), "pairs.csv"),
    ...shortened(earningsTable(decisive), "units.csv"),
    ...shortened(takesTable(decisive), "takes.csv"),
    armiesSection(results),
  ];
}
