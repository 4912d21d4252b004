import type { Prices } from "../../analysis/price/results.js";
import type { Json } from "../../fields/data.js";
import type { CsvRow } from "../csv.js";
import { estimateFields, estimateHeaders } from "../duel/csv.js";
import { pointsCsv } from "./points-table.js";

const plain = (value: Json): string | number => (typeof value === "number" ? value : `${value}`);

export function priceCsv({
  prices,
  dominated,
  stats,
  fights,
  battles,
  table,
}: Prices): Record<string, CsvRow[]> {
  const betters = new Map(dominated.map(({ name, by }) => [name, by]));
  const ifBattles = (...cells: CsvRow): CsvRow => (battles ? cells : []);
  return {
    "prices.csv": [
      [
        ...["name", "kind", "weapon", "carrier", "points"],
        ...estimateHeaders("fair"),
        ...["suggested", "verdict", "dominated_by", "why", "unit", "needs"],
        ...ifBattles("faction", "error", "earned_killing", "earned_lasting", "earned_holding"),
      ],
      ...prices.map(
        ({
          name,
          kind,
          weapon,
          carrier,
          points,
          fair,
          suggested,
          verdict,
          why,
          unit,
          needs,
          faction = null,
          error = null,
          earned,
        }) => [
          ...[name, kind, weapon, carrier, points],
          ...estimateFields(fair),
          ...[suggested, verdict, (unit === null && betters.get(name)) || null, why, unit, needs.join("; ")],
          ...ifBattles(
            faction,
            error,
            earned?.killing ?? null,
            earned?.lasting ?? null,
            earned?.holding ?? null,
          ),
        ],
      ),
    ],
    "situations.csv": [
      ["name", "situation", "fair", "kind", "unit"],
      ...prices.flatMap(({ name, kind, unit, bySituation }) =>
        bySituation.map(({ situation, fair }) => [name, situation, fair, kind, unit]),
      ),
    ],
    "stats.csv": [
      ["name", "part", "field", "step", "from", "to", ...estimateHeaders("points"), ...ifBattles("weapon")],
      ...stats.map(({ name, part, field, step, from, to, points, weapon = null }) => [
        ...[name, part, field, step, plain(from), plain(to)],
        ...estimateFields(points),
        ...ifBattles(weapon),
      ]),
    ],
    ...(prices.some(({ leads }) => leads.length > 0) && {
      "leaders.csv": [
        ["name", "kind", "unit", "leading", ...estimateHeaders("fair")],
        ...prices.flatMap(({ name, kind, unit, leads }) =>
          leads.map((led) => [name, kind, unit, led.unit, ...estimateFields(led.fair)]),
        ),
      ],
    }),
    ...(table && { "points.csv": pointsCsv(table.lines) }),
    ...(fights && {
      "win-rates.csv": [
        ["name", ...estimateHeaders("listed"), ...estimateHeaders("fair")],
        ...fights.winRates.map(({ name, listed, fair }) => [
          name,
          ...estimateFields(listed),
          ...estimateFields(fair),
        ]),
      ],
    }),
  };
}
