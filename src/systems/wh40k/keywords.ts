import { canonical } from "../../fields/spelling.js";
import type { UnitProfile } from "./fields.js";

const known = new WeakMap<readonly string[], ReadonlySet<string>>();

/** `keyword` is in its canonical form. A batch asks this of the same few profiles many thousand times. */
export function hasKeyword({ keywords }: UnitProfile, keyword: string): boolean {
  let set = known.get(keywords);
  if (!set) {
    set = new Set(keywords.map(canonical));
    known.set(keywords, set);
  }
  return set.has(keyword);
}

export const isVehicleOrMonster = (unit: UnitProfile): boolean =>
  hasKeyword(unit, "vehicle") || hasKeyword(unit, "monster");
