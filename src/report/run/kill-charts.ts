import { barChart } from "../charts/bars.js";
import type { Chart } from "../charts/chart.js";
import { seriesStyle } from "../charts/theme.js";
import { type Comparison, type Counted, casesOf, comparisonsOf, measuresFor, remarkOn } from "./cases.js";
import type { Digest } from "./digest.js";

const MOST_SITUATIONS_SIDE_BY_SIDE = 4;
const MOST_BARS = 48;

const MEASURES = {
  kills: {
    axis: "Expected kills (models)",
    attacker: (target: string) => `Who kills the most of ${target}?`,
    target: (attacker: string) => `How many models does ${attacker} kill?`,
  },
  damage: {
    axis: "Expected damage (health lost)",
    attacker: (target: string) => `Who does the most damage to ${target}?`,
    target: (attacker: string) => `How much damage does ${attacker} do?`,
  },
};

function chartFor(digest: Digest, comparison: Comparison, measure: Counted): Chart {
  const { situations } = digest.experiment;
  const { entries, subject, varies, total } = comparison;
  const isGrouped =
    total > 1 &&
    situations.length > 1 &&
    situations.length <= MOST_SITUATIONS_SIDE_BY_SIDE &&
    entries.length * situations.length <= MOST_BARS;
  const { cases, remark } = casesOf(digest, comparison, total > 1 ? entries.length : digest.scope.rows);
  const rows = cases
    .toSorted((a, b) => b.figures[measure].mean - a.figures[measure].mean)
    .map(({ label, pair, figures }) => ({
      label,
      bars: isGrouped
        ? pair.rows.map((row, index) => ({ ...row[measure], colour: seriesStyle(index).colour }))
        : [figures[measure]],
    }));
  const isSampled = rows.some(({ bars }) => bars.some(({ low, high }) => high > low));
  const question = MEASURES[measure][total > 1 ? varies : "target"];
  return barChart({
    name: `${measure} ${subject}`,
    section: "Kills and damage",
    title: question(total > 1 || varies === "target" ? subject : (entries[0]?.label ?? "")),
    subtitle: [
      isGrouped ? remarkOn(comparison, rows.length, "") : remark,
      !measuresFor(comparison).includes("kills") && "Not one model was killed.",
      isSampled && "Black lines are 95% intervals.",
    ]
      .filter(Boolean)
      .join(" "),
    axis: { title: MEASURES[measure].axis },
    rows,
    key: isGrouped
      ? situations.map(({ name }, index) => ({ label: name, colour: seriesStyle(index).colour }))
      : undefined,
  });
}

export const killCharts = (digest: Digest): Chart[] =>
  comparisonsOf(digest, digest.scope.charted).flatMap((comparison) =>
    measuresFor(comparison).map((measure) => chartFor(digest, comparison, measure)),
  );
