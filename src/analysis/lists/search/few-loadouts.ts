// Working out what one loadout does to another takes as long as several battles, and where units have options nearly
// every random list brings new loadouts. So the search, which only has to rank lists, makes do with fewer.

import { obtain } from "../../../common/maps.js";
import type { Loadout } from "../../battle/loadouts.js";
import { type List, purchasesOf } from "../list.js";

/** The fewest lists, and about the most loadouts, that `repeating` keeps. */
const FEW = { lists: 40, loadouts: 120 };

/**
 * The same lists, where a loadout that brings nothing new is swapped for an earlier one of the same unit and leader,
 * and of the nearest price. Each option, and each unit with each leader, is kept in `variants` loadouts.
 */
export function withFewLoadouts(lists: readonly List[], variants: number): List[] {
  const uses = new Map<string, number>();
  const kept = new Map<string, Loadout[]>();
  const chosen = new Map<Loadout, Loadout>();
  function choose(loadout: Loadout): Loadout {
    const alike = obtain(kept, JSON.stringify([loadout.entry.unit, loadout.entry.ledBy]), () => []);
    const purchases = new Set(purchasesOf(loadout));
    const gap = ({ price }: Loadout) => Math.abs(price - loadout.price);
    if (alike.length >= variants && [...purchases].every((key) => (uses.get(key) ?? 0) >= variants))
      return alike.reduce((nearest, other) => (gap(other) < gap(nearest) ? other : nearest));
    alike.push(loadout);
    for (const key of purchases) uses.set(key, (uses.get(key) ?? 0) + 1);
    return loadout;
  }
  return lists.map((list) => list.map((loadout) => obtain(chosen, loadout, () => choose(loadout))));
}

/** As many lists, but starting again from the first once many loadouts have come up. `turn` lists go together. */
export function repeating(lists: readonly List[], turn: number): List[] {
  const seen = new Set<Loadout>();
  const last = lists.findIndex((list, place) => {
    for (const loadout of list) seen.add(loadout);
    return (place + 1) % turn === 0 && place + 1 >= FEW.lists && seen.size > FEW.loadouts;
  });
  return lists.map((list, place) => (last < 0 ? list : (lists[place % (last + 1)] as List)));
}
