import type { Part } from "../unit.js";
import { armoury } from "./armoury.js";
import type { WarpathEngagement } from "./fields.js";
import type { PoolRoll } from "./pool.js";

export const assumptions = {
  naturalOneMisses: { text: "A natural 1 misses, whatever the modifiers." },
  sevenPlus: {
    text: "When more than 6 is needed to hit, in shooting or in melee, half the dice roll for sixes, unless the sevenPlus option says otherwise.",
  },
  naturalOneFails: { text: "A natural 1 does no damage, whatever is added to it." },
  noDamageAboveSix: { text: "A damage die that needs more than 6 cannot succeed." },
  unitSizes: { text: "The number of models in each of the armoury's units is assumed." },
};

const hasArmourySize = ({ name, models }: Part<unknown, unknown>): boolean =>
  Object.hasOwn(armoury.units, name) && armoury.units[name as keyof typeof armoury.units].models === models;

export function assumptionsOf({ attacker, target }: WarpathEngagement, rolls: readonly PoolRoll[]): string[] {
  const keys = new Set<keyof typeof assumptions>();
  for (const { pool, modifiedHit, defences } of rolls) {
    if (modifiedHit < 2) keys.add("naturalOneMisses");
    if (modifiedHit > 6) keys.add("sevenPlus");
    for (const defence of defences) {
      if (defence - pool.bonus[1] < 2) keys.add("naturalOneFails");
      if (defence - pool.bonus[1] > 6) keys.add("noDamageAboveSix");
    }
  }
  if (attacker.parts.some(hasArmourySize) || target.parts.some(hasArmourySize)) keys.add("unitSizes");
  return [...keys];
}
