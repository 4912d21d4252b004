import type { Assumption } from "../system.js";
import { COVER, MOVED_FAR } from "./attack-roll.js";
import type { ExplainedNumbers, SpecialRules } from "./numbers.js";
import type { AttackGroup } from "./weapon-choice.js";

export const assumptions = {
  coreRules: {
    text:
      "The rulebook of Halo Tactics is published, but was not available, so the core rules here follow the Clix " +
      "games that it builds on: 2D6 plus attack must reach defence, and each model attacks once a round.",
  },
  criticals: {
    text: "A double 6 always hits and deals 1 more, and a double 1 always misses (rules.criticals changes this).",
  },
  cover: { text: "Cover takes 1 off a shot's attack roll." },
  moving: { text: 'A move of more than 4" takes 3 off the attack roll of a shot without Assault.' },
  piercing: {
    text: "Penetrating ignores shields, Armour Piercing ignores armour, and Unavoidable ignores both.",
  },
  splashReduced: {
    text: "Shields and armour reduce Blast, Area and Spray, even from a weapon whose hit ignores them.",
  },
  area: { text: "Area hurts the nearby models, and adds nothing against the model that was hit." },
  barrageMiss: { text: "A Barrage that misses hits nobody, since the opponent chooses where it scatters." },
  thermiteRange: { text: 'The thermite grenade reaches 8", as the other grenades do.' },
} satisfies Record<string, Assumption>;

export type AssumptionKey = keyof typeof assumptions;

/** Adds the assumptions that one weapon's attacks rest on. */
export function addAssumptions(
  keys: Set<AssumptionKey>,
  { weapon, profile }: AttackGroup,
  byTargetPart: readonly ExplainedNumbers[],
  special: SpecialRules,
): void {
  const { barrage, area, grenade } = profile.abilities;
  const splashes = special.spray || special.onTarget.length + special.onNearby.length > 0;
  keys.add("coreRules");
  for (const { numbers, toHit } of byTargetPart) {
    const { roll, damage, againstHit, againstSplash } = numbers;
    const pierces =
      againstHit.damageReduction + againstHit.armour < againstSplash.damageReduction + againstSplash.armour;
    if (roll.criticals) keys.add("criticals");
    if (toHit.includes(COVER)) keys.add("cover");
    if (toHit.includes(MOVED_FAR)) keys.add("moving");
    if (damage && pierces) keys.add("piercing");
    if (damage && pierces && splashes) keys.add("splashReduced");
  }
  if (barrage) keys.add("barrageMiss");
  else if (area && !special.flash) keys.add("area");
  if (grenade && profile.range === 8 && /thermite/i.test(weapon?.name ?? "")) keys.add("thermiteRange");
}
