import { at, type PriceGroup, takenBy } from "./group.js";
import type { Dominated } from "./results.js";
import type { Share } from "./shares.js";

/** Exact shares that differ by less than this are equal. */
const ROUNDING = 1e-10;

/** 1 where the first is surely the greater, -1 where the second is, and 0 where they match. */
export function compareShares(a: Share, b: Share): number {
  const gap = a.mean - b.mean;
  return Math.abs(gap) <= ROUNDING + a.margin + b.margin ? 0 : Math.sign(gap);
}

/** A group's entries, each with its price and all that it deals and suffers. */
function comparablesOf(group: PriceGroup) {
  return group.entries.map(({ unit, dealt, listed }, index) => ({
    name: unit.name,
    points: unit.eachWeapon?.weapon.points ?? listed,
    dealt: dealt.flat(),
    taken: group.carrier ? [] : takenBy(group, index).flat(),
  }));
}
type Comparable = ReturnType<typeof comparablesOf>[number];

function compareEntries(rival: Comparable, entry: Comparable): "dominates" | "equals" | undefined {
  if ((rival.points === null) !== (entry.points === null) || (rival.points ?? 0) > (entry.points ?? 0))
    return undefined;
  let better = rival.points !== entry.points;
  for (const [more, less] of [
    [rival.dealt, entry.dealt],
    [entry.taken, rival.taken],
  ] as const) {
    for (const [index, share] of more.entries()) {
      const order = compareShares(share, at(less, index));
      if (order < 0) return undefined;
      better ||= order > 0;
    }
  }
  if (!better) return "equals";
  return entry.points === null ? undefined : "dominates";
}

/** Of several that dominate an entry, the one named is the cheapest that nothing dominates in turn. */
export function dominanceIn(group: PriceGroup): {
  dominated: Dominated[];
  equivalent: { names: string[] }[];
} {
  const entries = comparablesOf(group);
  const betters = new Map(
    entries.map((entry) => [
      entry,
      entries.filter((rival) => rival !== entry && compareEntries(rival, entry) === "dominates"),
    ]),
  );
  const isBeaten = (entry: Comparable): number => Math.sign(betters.get(entry)?.length ?? 0);
  const dominated = [...betters].flatMap(([{ name }, rivals]) => {
    const [best] = rivals.toSorted((a, b) => isBeaten(a) - isBeaten(b) || (a.points ?? 0) - (b.points ?? 0));
    return best ? [{ name, by: best.name }] : [];
  });
  const sets: Comparable[][] = [];
  for (const entry of entries) {
    const alike = sets.find((members) => compareEntries(at(members, 0), entry) === "equals");
    if (alike) alike.push(entry);
    else sets.push([entry]);
  }
  const equivalent = sets
    .filter(({ length }) => length > 1)
    .map((alike) => ({ names: alike.map(({ name }) => name) }));
  return { dominated, equivalent };
}
