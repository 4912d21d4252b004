import { sum } from "../../common/statistics.js";
import { countsOf, type List, purchaseKey, purchasesOf } from "./list.js";
import type { Take } from "./results.js";
import type { LegalLists } from "./search/legal-lists.js";

/** How often some strong lists take each of a faction's units and options, beside how often random ones do. */
export function takesOf(legal: LegalLists, strong: readonly List[], random: readonly List[]): Take[] {
  const inStrong = strong.map((list) => countsOf(list.flatMap(purchasesOf)));
  const inRandom = countsOf(random.flat().flatMap(purchasesOf));
  function figuresOf(key: string) {
    const counts = inStrong.map((each) => each.get(key) ?? 0);
    return {
      least: Math.min(...counts),
      mean: sum(counts) / counts.length,
      most: Math.max(...counts),
      usual: (inRandom.get(key) ?? 0) / random.length,
    };
  }
  return legal.units.flatMap(({ entry: { unit }, offers }): Take[] => [
    { unit, ...figuresOf(purchaseKey(unit)), limit: legal.limitOf(unit) },
    ...offers.map(({ name: option }) => ({ unit, option, ...figuresOf(purchaseKey(unit, option)) })),
  ]);
}
