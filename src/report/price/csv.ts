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
        ...["suggested", "verdict", "dominated_by", "why"],
      ],
      ...prices.map(({ name, kind, weapon, carrier, points, fair, suggested, verdict, why }) => [
        ...[name, kind, weapon, carrier, points],
        ...estimateFields(fair),
        ...[suggested, verdict, betters.get(name) ?? null, why],
      ]),
    ],
    "situations.csv": [
      ["name", "situation", "fair"],
      ...prices.flatMap(({ name, bySituation }) =>
        bySituation.map(({ situation, fair }) => [name, situation, fair]),
      ),
    ],
    "stats.csv": [
      ["name", "part", "field", "step", "from", "to", ...estimateHeaders("points")],
      ...stats.map(({ name, part, field, step, from, to, points }) => [
        ...[name, part, field, step, plain(from), plain(to)],
        ...estimateFields(points),
      ]),
    ],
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
