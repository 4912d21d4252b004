import { labelOf, type Price, type Prices } from "../../analysis/price/results.js";
import { formatNumber, NO_FIGURE } from "../../common/numbers.js";
import { listed } from "../../common/words.js";
import type { Chart } from "../charts/chart.js";
import { heatMap } from "../charts/heat-map.js";
import { type Content, html, strong } from "../page/html.js";
import type { Table } from "../page/table.js";
import { groupsOf, isLeader, nameIn, type RowGroup } from "./groups.js";
import { formatPoints, formatRange } from "./wording.js";

// What a report says of options and leaders, beyond the rows that they have like any other price.

const MOST_FINDINGS = 4;
const MOST_LEADERS = 30;
const MOST_UNITS = 12;

const surplusOf = ({ fair, points }: Price): number => (fair?.mean ?? 0) - (points ?? 0);

function optionFinding(group: RowGroup): Content {
  const named = (...verdicts: Price["verdict"][]): string =>
    listed(
      group.prices
        .filter(({ verdict }) => verdicts.includes(verdict))
        .sort((a, b) => surplusOf(b) - surplusOf(a))
        .map(
          (price) =>
            `${nameIn(group, price)} (worth ${formatPoints(price.fair?.mean)}, costs ${formatNumber(price.points)})`,
        ),
      6,
    );
  const parts = [
    ["Worth more than they cost", named("under")],
    ["Worth about what they cost", named("fair")],
    ["Not worth their points", named("over")],
    ["Worth it or not, depending on what is met", named("depends")],
  ].flatMap(([lead, names]) => (names ? [`${lead}: ${names}.`] : []));
  const heading = group.owner === null ? "Options." : `Options of ${group.owner}.`;
  return parts.length > 0 ? html`${strong(heading)} ${parts.join(" ")}` : "";
}

function leaderFinding({ name, leads: [most, ...rest] }: Price): Content {
  const adds = (led: typeof most): string => `${led?.unit} (${formatPoints(led?.fair.mean)} points)`;
  const least = rest.at(-1);
  if (least && formatPoints(least.fair.mean) !== formatPoints(most?.fair.mean))
    return html`${strong(name)} adds most to ${adds(most)}, and least to ${adds(least)}.`;
  return html`${strong(name)} adds ${formatPoints(most?.fair.mean)} points to ${least ? "each unit that it can lead" : most?.unit}.`;
}

export const additionFindings = ({ prices }: Prices): Content[] => [
  ...groupsOf(prices)
    .filter(({ kind }) => kind === "option")
    .slice(0, MOST_FINDINGS)
    .map(optionFinding),
  ...prices.filter(isLeader).slice(0, MOST_FINDINGS).map(leaderFinding),
];

export function leaderChart({ prices }: Prices): Chart[] {
  const all = prices.filter(isLeader);
  const leaders = all.slice(0, MOST_LEADERS).sort((a, b) => (b.fair?.mean ?? 0) - (a.fair?.mean ?? 0));
  const units = [...new Set(leaders.flatMap(({ leads }) => leads.map(({ unit }) => unit)))];
  if (units.length === 0) return [];
  const shown = units.slice(0, MOST_UNITS);
  const isCut = all.length > leaders.length || units.length > shown.length;
  return [
    heatMap({
      name: "leaders",
      section: "Leaders",
      title: "Which leader helps which unit most?",
      subtitle: `Points that the leader adds to the unit's worth. A dash: it is not priced with that unit.${isCut ? " The tables have the rest." : ""}`,
      print: ({ mean }) => formatPoints(mean),
      columns: shown,
      rows: leaders
        .map(({ name, leads }) => ({
          label: name,
          cells: shown.map((unit) => leads.find((led) => led.unit === unit)?.fair ?? null),
        }))
        .filter(({ cells }) => cells.some(Boolean)),
    }),
  ];
}

export const leaderTable = ({ prices, battles }: Prices): Table => ({
  title: "What a leader adds to each unit",
  note: battles
    ? "A leader's fair price is its mean worth in random lists, where it joins any unit that it can, and is sometimes alone."
    : "A leader's fair price is the mean of its rows. Its options and effects are priced in the same way.",
  columns: [
    { title: "Leader" },
    { title: "Unit" },
    ...["Listed", "Adds", "Range"].map((title) => ({ title, figures: true })),
  ],
  rows: groupsOf(prices)
    .flatMap((group) => group.prices)
    .flatMap((price) =>
      price.leads.map(({ unit, fair }) => [
        labelOf(price),
        unit,
        formatNumber(price.points),
        formatPoints(fair.mean),
        formatRange(fair) || NO_FIGURE,
      ]),
    ),
});
