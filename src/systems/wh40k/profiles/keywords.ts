import { canonical } from "../../../fields/spelling.js";
import type { UnitProfile } from "./fields.js";

const keywordSets = new WeakMap<readonly string[], ReadonlySet<string>>();

/** Give `keyword` in lower case, with no spaces. The sets are kept, since a large run asks about each profile very often. */
export function hasKeyword({ keywords }: UnitProfile, keyword: string): boolean {
  let set = keywordSets.get(keywords);
  if (!set) {
    set = new Set(keywords.map(canonical));
    keywordSets.set(keywords, set);
  }
  return set.has(keyword);
}

export const isVehicleOrMonster = (unit: UnitProfile): boolean =>
  hasKeyword(unit, "vehicle") || hasKeyword(unit, "monster");
