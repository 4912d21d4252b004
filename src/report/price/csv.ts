import type { Prices } from "../../analysis/price/results.js";
import type { Json } from "../../fields/data.js";
import type { CsvRow } from "../csv.js";
import { estimateFields, estimateHeaders } from "../duel/csv.js";

const plain = (value: Json): string | number => (typeof value === "number" ? value : `${value}`);

export function priceCsv({ prices, dominated, stats, fights }: Prices): Record<string, CsvRow[]> {
  const betters = new Map(dominated.map(({ name, by }) => [name, by]));
  return {
    "prices.csv": [
      [
        ...["name", "kind", "weapon", "carrier", "points"],
        ...estimateHeaders("fair"),
        ...["suggested", "verdict", "dominated_by", "why", "unit", "needs"],
      ],
      ...prices.map(({ name, kind, weapon, carrier, points, fair, suggested, verdict, why, unit, needs }) => [
        ...[name, kind, weapon, carrier, points],
        ...estimateFields(fair),
        ...[suggested, verdict, (unit === null && betters.get(name)) || null, why, unit, needs.join("; ")],
      ]),
    ],
    "situations.csv": [
      ["name", "situation", "fair", "kind", "unit"],
      ...prices.flatMap(({ name, kind, unit, bySituation }) =>
        bySituation.map(({ situation, fair }) => [name, situation, fair, kind, unit]),
      ),
    ],
    "stats.csv": [
      ["name", "part", "field", "step", "from", "to", ...estimateHeaders("points")],
      ...stats.map(({ name, part, field, step, from, to, points }) => [
        ...[name, part, field, step, plain(from), plain(to)],
        ...estimateFields(points),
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
