import { type Band, bandsOf, type Clause, likest } from "./loadout.js";
import type { Entry } from "./tables.js";

/** The models of a unit that share a stat line, with all that they carry. */
export interface Mustered {
  readonly name: string;
  readonly stats: Entry;
  models: number;
  readonly items: Band[];
}

const total = (bands: readonly Band[]): number => bands.reduce((sum, { count }) => sum + count, 0);

/** The smallest size that has a price. A price such as `+55` is for a model that is added to the unit. */
export function smallestSize(costs: readonly Entry[]): { models: number; points: number } | undefined {
  return costs
    .filter((entry) => /^\d+$/.test(entry("cost")))
    .map((entry) => ({ models: total(bandsOf([entry("description")])), points: Number(entry("cost")) }))
    .filter(({ models }) => models > 0)
    .sort((a, b) => a.models - b.models)[0];
}

/** Without a composition: the models that the loadout counts, and the rest of the size for its one `Every`. */
function bandsFromLoadout(clauses: readonly Clause[], size: number | undefined, unit: string): Band[] {
  const named = clauses.filter(({ subject, isAddition }) => subject !== "" && !isAddition);
  const counted = named.flatMap(({ subject, count }) => (count ? [{ name: subject, count }] : []));
  const others = named.filter(({ count }) => count === undefined);
  const left = (size ?? Math.max(1, total(counted) + others.length)) - total(counted);
  if (others.length > 1 || left < 0) return [];
  return left === 0 ? counted : [...counted, { name: others[0]?.subject ?? unit, count: left }];
}

interface Datasheet {
  readonly name: string;
  readonly stats: readonly Entry[];
  readonly composition: readonly string[];
  readonly clauses: readonly Clause[];
  readonly size: number | undefined;
}

/** A unit's models by stat line, the most numerous first, as they take casualties; none if they cannot be told. */
export function muster({ name, stats, composition, clauses, size }: Datasheet): Mustered[] {
  const composed = bandsOf(composition);
  const isComposed = composed.length > 0 && total(composed) === (size ?? total(composed));
  const bands = isComposed ? composed : bandsFromLoadout(clauses, size, name);
  if (!isComposed && stats.length > 1 && bands.length < 2) return [];
  const lines: Mustered[] = stats.map((entry) => ({
    name: entry("name") || name,
    stats: entry,
    models: 0,
    items: [],
  }));
  const rest = lines.length === 1 ? lines[0] : lines.find((line) => /^other/i.test(line.name));
  const lineOf = (band: Band) => likest(band.name, lines) ?? rest;
  for (const band of bands) {
    const line = lineOf(band);
    if (!line) return [];
    line.models += band.count;
  }
  const commonest = bands.toSorted((a, b) => b.count - a.count).slice(0, 1);
  for (const { subject, count, items } of clauses) {
    const named = likest(subject, bands);
    // A loadout may arm a model that the smallest unit does not have.
    const bearers =
      subject === "" ? bands : named ? [named] : count || /^models?$/i.test(subject) ? commonest : [];
    for (const band of bearers) {
      lineOf(band)?.items.push(
        ...items.map((item) => ({ ...item, count: item.count * (count ?? band.count) })),
      );
    }
  }
  return lines
    .filter(({ models }) => models > 0)
    .reverse()
    .sort((a, b) => b.models - a.models);
}
