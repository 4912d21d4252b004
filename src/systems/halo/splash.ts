import type { Dice } from "../../dice/dice.js";
import { reduced } from "./damage.js";
import type { HaloEngagement, WeaponProfile } from "./fields.js";
import type { Protection, Sequence } from "./sequence.js";

/** What a hit deals beside its own damage. Shields and armour reduce each amount separately. */
export interface Splash {
  /** A hit with doubles also deals `SPRAY` to each nearby model. */
  readonly spray: boolean;
  /** To the model hit: Blast or Barrage. */
  readonly onTarget: readonly number[];
  /** To each nearby model: Blast, Area or Barrage. */
  readonly onNearby: readonly number[];
}

export const SPRAY = 1;

const present = (...amounts: (number | undefined)[]) => amounts.filter((amount) => amount !== undefined);

export function splashOf({ situation, rules }: HaloEngagement, { abilities }: WeaponProfile): Splash {
  const { barrage, flash } = abilities;
  const { blast, area, spray = false } = barrage ? {} : abilities;
  const reachesOthers = situation.nearby > 0 && !flash;
  return {
    spray: reachesOthers && spray,
    onTarget: flash ? [] : present(barrage, rules.blastHitsTarget ? blast : undefined),
    onNearby: reachesOthers ? present(barrage, blast, area) : [],
  };
}

/** What gets past a model's shields and armour, in all. */
export function splashDamage(
  sequence: Sequence,
  amounts: readonly number[],
  protection: Protection,
  dice: Dice,
): number {
  let total = 0;
  for (const amount of amounts) total += reduced(sequence, amount, protection, dice);
  return total;
}
