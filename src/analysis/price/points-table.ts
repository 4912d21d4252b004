import type { Experiment } from "../../experiment/model/experiment.js";
import { modelsIn } from "../../systems/unit.js";
import { factionsOf } from "../battle/factions.js";
import type { PointsLine, Price, Prices } from "./results.js";

/** A pin keeps its price, and a unit is never free. */
function rounded({ kind, fair, points, pinned, verdict }: Price, round: number): number | null {
  if (!fair || verdict === "unusable") return null;
  if (pinned) return points;
  // Adding 0 turns -0 into 0.
  const nearest = Math.round(fair.mean / round) * round + 0;
  return kind === "unit" ? Math.max(round, nearest) : nearest;
}

/** Prices in multiples of `round`, with a table of them in the file's order: by faction, and each option under its unit. */
export function withPointsTable(experiment: Experiment, results: Prices, round: number): Prices {
  const prices = results.prices.map((price) => ({
    ...price,
    suggested: rounded(price, round) ?? price.suggested,
  }));
  const units = new Map([
    ...experiment.units,
    ...experiment.attackers.map((unit) => [unit.name, unit] as const),
  ]);
  const factions = factionsOf(experiment, [...experiment.units.keys()]);
  const factionOf = (name: string): string | null => {
    const own = factions.filter((faction) => faction.units.includes(units.get(name)?.entry?.unit ?? name));
    return factions.length > 1 && own.length === 1 ? (own[0]?.name ?? null) : null;
  };
  const lines = prices.flatMap((price): PointsLine[] => {
    const { kind, name, weapon, carrier } = price;
    const [points, unit, own] = [rounded(price, round), carrier ?? price.unit, units.get(name)];
    if (kind === "effect" || points === null) return [];
    const models = kind === "unit" && own ? modelsIn(own) : null;
    return [{ faction: factionOf(unit ?? name), kind, name: weapon ?? name, unit, models, points }];
  });
  const [names, factionNames] = [[...units.keys()], [...factions.map(({ name }) => name), null]];
  lines.sort(
    (a, b) =>
      factionNames.indexOf(a.faction) - factionNames.indexOf(b.faction) ||
      names.indexOf(a.unit ?? a.name) - names.indexOf(b.unit ?? b.name) ||
      (a.unit ?? a.name).localeCompare(b.unit ?? b.name, "en") ||
      Number(a.unit !== null) - Number(b.unit !== null) ||
      a.name.localeCompare(b.name, "en"),
  );
  return { ...results, prices, table: { round, lines } };
}
