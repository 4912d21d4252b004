import type { Matchup } from "../../experiment/model/matchups.js";
import type { Unit } from "../../systems/unit.js";

/** Deep equality. The order of an object's keys does not count, and a function equals only itself. */
export function alike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
  if (a instanceof Map || a instanceof Set) return alike([...a], [...(b as Iterable<unknown>)]);
  const [first, second] = [a as Record<string, unknown>, b as Record<string, unknown>];
  const keys = Object.keys(first);
  return (
    keys.length === Object.keys(second).length &&
    keys.every((key) => Object.hasOwn(second, key) && alike(first[key], second[key]))
  );
}

export const unitsAlike = (a: Unit, b: Unit): boolean =>
  a.points === b.points && a.hazard === b.hazard && alike(a.parts, b.parts);

/** A profile meets the same counterpart in thousands of matchups, so the last answer for each is kept. */
function remembered<T extends object>(compare: (a: T, b: T) => boolean): (a: T, b: T) => boolean {
  const known = new WeakMap<T, readonly [T, boolean]>();
  return (a, b) => {
    const last = known.get(a);
    if (last?.[0] === b) return last[1];
    const answer = compare(a, b);
    known.set(a, [b, answer]);
    return answer;
  };
}

const sameProfile = remembered<object>(alike);
const sameUnit = remembered(unitsAlike);

/** Whether everything that a result depends on is the same, so that running both could show no change. */
export const matchupsAlike = (a: Matchup, b: Matchup): boolean =>
  a.system === b.system &&
  sameProfile(a.rules, b.rules) &&
  sameProfile(a.situation.profile, b.situation.profile) &&
  alike(a.situation.effects, b.situation.effects) &&
  sameUnit(a.attacker, b.attacker) &&
  sameUnit(a.target, b.target);
