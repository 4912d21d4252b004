import type { Change, Diff } from "../../analysis/diff/types.js";
import { isChance } from "../../analysis/figures.js";
import { labelOf } from "../../analysis/price/results.js";
import { formatEstimate, formatNumber } from "../../common/numbers.js";
import { exactly } from "../../common/statistics.js";
import { barChart } from "../charts/bars.js";
import type { Chart } from "../charts/chart.js";
import { matchupLabels, unitOf } from "../charts/matchup-labels.js";
import { ACCENT, BAR, PALE } from "../charts/theme.js";
import { byMeasure, formatShift, nameOfMeasure } from "./words.js";

const MOST_BARS = 10;
const MOST_CHARTS = 3;

function changeChart([measure, all]: [string, Change[]]): Chart {
  const changes = all.slice(0, MOST_BARS);
  const { labels, shared } = matchupLabels(changes);
  return barChart({
    name: `change in ${measure}`,
    title: `Where did ${nameOfMeasure(measure)} move most?`,
    subtitle: [
      "New less old.",
      shared,
      all.length > MOST_BARS && `The ${MOST_BARS} largest changes.`,
      changes.some(({ margin }) => margin > 0) && "Lines show the most that sampling could account for.",
    ]
      .filter(Boolean)
      .join(" "),
    axis: { title: `Change in ${unitOf(measure)}`, percent: isChance(measure) },
    rows: changes.map((change, row) => {
      const { before, after, margin } = change;
      const mean = after - before;
      const bar = { mean, low: mean - margin, high: mean + margin, colour: mean < 0 ? ACCENT : BAR };
      return { label: labels[row] ?? "", bars: [{ ...bar, text: formatShift(change) }] };
    }),
  });
}

function priceChart({ prices }: Diff): Chart[] {
  const shift = (before: number | null, after: number | null, colour: string) => {
    if (before === null || after === null) return { ...exactly(0), colour, text: "no price" };
    const points = Math.abs(after - before) < 1e-6 ? 0 : after - before;
    return { ...exactly(points), colour, text: `${points > 0 ? "+" : ""}${formatEstimate(points)}` };
  };
  const moves = prices.filter(
    ({ fair, withinError }) => fair.before !== null && fair.after !== null && !withinError,
  );
  if (moves.length === 0) return [];
  return [
    barChart({
      name: "prices",
      title: "Did listed prices keep up with fair ones?",
      subtitle: "New less old. Where a pair of bars match, the price followed the change in worth.",
      axis: { title: "Change in points" },
      key: [
        { label: "Listed price", colour: PALE },
        { label: "Fair price", colour: BAR },
      ],
      rows: moves.slice(0, MOST_BARS).map(({ points, fair, ...named }) => ({
        label: labelOf(named),
        bars: [shift(points.before, points.after, PALE), shift(fair.before, fair.after, BAR)],
      })),
    }),
  ];
}

/** How many matchups met each fate. It is the one chart that every comparison has. */
function fateChart({ counts: { matchups, moved, withinError, added, removed } }: Diff): Chart {
  const fates = Object.entries({
    Moved: moved,
    Unchanged: matchups - moved - withinError,
    "Within sampling error": withinError,
    Added: added,
    Removed: removed,
  });
  return barChart({
    name: "matchups",
    title: "How many matchups moved?",
    axis: { title: "Matchups" },
    reach: 5,
    rows: fates
      .filter(([, count], place) => count > 0 || place === 0)
      .map(([label, count], place) => ({
        label,
        bars: [{ ...exactly(count), colour: place === 0 ? BAR : PALE, text: formatNumber(count) }],
      })),
  });
}

export const diffCharts = (diff: Diff): Chart[] => [
  ...byMeasure(diff.changes).slice(0, MOST_CHARTS).map(changeChart),
  ...priceChart(diff),
  fateChart(diff),
];
