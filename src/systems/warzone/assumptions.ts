import { bonusOf } from "./actions.js";
import { armoury } from "./armoury.js";
import type { AttackGroup } from "./attackers.js";
import { defOf, usesTemplate, type WarzoneEngagement } from "./fields.js";
import { pieceShotAt } from "./terrain.js";

export const assumptions = {
  saveNumber: { text: "A save is a check against the model's armour less the damage." },
  defIsAdded: {
    text: "Def is added to the attacker's CC. The house rules say to subtract it, but they give the best fighters negative values.",
  },
  aimBonus: {
    text: "Aiming adds 4 to the check and to the damage, unless the aimBonus option says otherwise.",
  },
  chargeBonus: {
    text: "Charging adds 4 to the check and to the damage, unless the chargeBonus option says otherwise.",
  },
  cover: {
    text: "Soft cover is -2 and hard cover -4, unless the softCover and hardCover options say otherwise.",
  },
  perfectHit: {
    text: "A hit with a natural 1 is saved like any other, unless the perfectHitDeniesSave option is on.",
  },
  gasDamage: { text: "A Gas Mask saves against damage 10, unless the gasDamage option says otherwise." },
  flareLight: { text: "A pair of flares lands where it is wanted, and lights the first two rounds." },
  flareLeadership: { text: "Flares do not steady a model at night: its leadership checks are still at -3." },
  ricochet: {
    text: "A ricochet is 17-18 on the storage tank's table, and the first living model is in its line.",
  },
  hazardCrossing: { text: "Each model crosses a hazard in one move action, once a round." },
  armouryPrices: { text: "The prices of the armoury's troops do not include their weapons." },
  templateRange: { text: "The armoury's Mandible and Gehenna Puker reach 8\"." },
};

export type AssumptionKey = keyof typeof assumptions;

export function assumptionsOfAttacks(
  engagement: WarzoneEngagement,
  groups: readonly AttackGroup[],
): AssumptionKey[] {
  const { target, situation } = engagement;
  const melee = situation.phase === "melee";
  const keys = new Set<AssumptionKey>(["saveNumber"]);
  for (const group of groups) {
    if (usesTemplate(group.weapon.profile)) continue;
    keys.add("perfectHit");
    if (bonusOf(engagement, group)) keys.add(melee ? "chargeBonus" : "aimBonus");
    if (!melee && situation.cover !== "none") keys.add("cover");
    if (!melee && situation.night && group.part.profile.vision === "flares") keys.add("flareLight");
  }
  if (melee && target.parts.some(({ profile }) => defOf(profile) !== 0)) keys.add("defIsAdded");
  if (pieceShotAt(engagement) === "storage-tank") {
    keys.add("ricochet");
    if (target.parts.some(({ profile }) => profile.abilities.gasMask)) keys.add("gasDamage");
  }
  return [...keys];
}

/** The assumptions that come with the profiles, whatever the attack. */
export function assumptionsOfProfiles({ attacker, target, situation }: WarzoneEngagement): AssumptionKey[] {
  const keys = new Set<AssumptionKey>();
  for (const { name, profile } of [...attacker.parts, ...target.parts]) {
    if (situation.night && profile.vision === "flares") keys.add("flareLeadership");
    if (Object.hasOwn(armoury.units, name)) keys.add("armouryPrices");
  }
  for (const { weapon } of situation.phase === "shooting"
    ? attacker.parts.flatMap(({ weapons }) => weapons)
    : []) {
    if (usesTemplate(weapon.profile) && Object.hasOwn(armoury.weapons, weapon.name))
      keys.add("templateRange");
  }
  return [...keys];
}
