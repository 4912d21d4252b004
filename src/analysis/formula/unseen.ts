// The error on units that a formula has not seen: each is priced by one that was fitted without it.

import type { Scheduler } from "../../jobs/scheduler.js";
import type { Design } from "./designs.js";
import type { Priced } from "./measure.js";

/** With fewer, the median error would say little. */
export const LEAST_KEPT_OUT = 6;
const MOST_FITS = 12;

/** Units that share a part are kept out together, since each shows much of the other's price. */
export function familiesOf(designs: readonly Design[]): Set<string>[] {
  let families: { units: Set<string>; parts: Set<string> }[] = [];
  for (const { recipe, unit } of designs) {
    const parts = unit.parts.map(({ name }) => name);
    const kin = families.filter((family) => parts.some((part) => family.parts.has(part)));
    const joined = {
      units: new Set([...kin.flatMap((family) => [...family.units]), recipe.unit]),
      parts: new Set([...kin.flatMap((family) => [...family.parts]), ...parts]),
    };
    families = [...families.filter((family) => !kin.includes(family)), joined];
  }
  return families.map(({ units }) => units);
}

/**
 * Each design's price by a formula that saw neither its unit nor any variant that takes a profile or a weapon from
 * that unit.
 */
export async function pricesUnseen(
  families: readonly ReadonlySet<string>[],
  prices: readonly Priced[],
  fitTo: (seen: readonly Priced[]) => { priceOf(design: Design): number },
  scheduler: Scheduler,
): Promise<Map<Design, number>> {
  const unseen = new Map<Design, number>();
  const fits = Math.min(MOST_FITS, families.length);
  for (let turn = 0; turn < fits; turn++) {
    const out = new Set(families.flatMap((family, place) => (place % fits === turn ? [...family] : [])));
    const formula = fitTo(prices.filter(({ design }) => !design.sources.some((unit) => out.has(unit))));
    for (const { design } of prices)
      if (out.has(design.recipe.unit)) unseen.set(design, formula.priceOf(design));
    scheduler.progress((turn + 1) / fits);
    await scheduler.pause();
  }
  return unseen;
}
