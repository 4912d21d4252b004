import { sum } from "../../common/statistics.js";
import type { Loadout } from "../battle/loadouts.js";

/** The units of one army. A unit and its leader are one item. */
export type List = readonly Loadout[];

export const priceOf = (list: List): number => sum(list.map(({ price }) => price));

/** Caches a function of a loadout, for as long as the loadout lives. */
function remembered<T>(find: (loadout: Loadout) => T): (loadout: Loadout) => T {
  const known = new WeakMap<Loadout, T>();
  return (loadout) => {
    if (!known.has(loadout)) known.set(loadout, find(loadout));
    return known.get(loadout) as T;
  };
}

const entryKey = remembered(({ entry }) => JSON.stringify(entry));

/** The same for the same units in any order. */
export const keyOf = (list: List): string => list.map(entryKey).sort().join();

/** The key of a unit, or of one of its options, among a loadout's purchases. */
export const purchaseKey = (unit: string, option?: string): string => JSON.stringify([unit, option]);

/** What a loadout pays for: the unit, each option once for each time bought, and the same of its leader. */
export const purchasesOf: (loadout: Loadout) => readonly string[] = remembered(
  ({ entry: { unit }, offers, bought, leader }) => [
    purchaseKey(unit),
    ...offers.flatMap(({ name }, offer) =>
      new Array<string>(bought[offer] ?? 0).fill(purchaseKey(unit, name)),
    ),
    ...(leader ? purchasesOf(leader) : []),
  ],
);

/** How many times each item occurs, in the order of first appearance. */
export function countsOf<T>(items: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
