import type { Step } from "../../dice/dice.js";
import { repeat } from "../../dice/steps.js";
import type { Ranks } from "../ranks.js";
import type { Edition, Profiles, Wielded } from "./edition.js";
import { explainHit, explainHitsOn } from "./explain.js";
import { type AgainstModel, againstEachPart, toHit } from "./numbers.js";
import { oneAttack } from "./resolve.js";
import { byBandsDropped, byBuildingDamage } from "./state.js";

/** All the attacks of one copy of a weapon. */
export interface Volley {
  readonly step: Step<number>;
  explain(): string[];
}

/** Shelter changes only saves and Lance. */
const needTheSame = (a: readonly AgainstModel[], b: readonly AgainstModel[]): boolean =>
  a.every(
    ({ save, wound }, part) =>
      save.needed === b[part]?.save.needed && wound.test.needed === b[part].wound.test.needed,
  );

export function volleyAtUnit<P extends Profiles>(
  edition: Edition<P>,
  wielded: Wielded<P>,
  ranks: Ranks,
): Volley {
  const { sequence } = wielded.battle;
  const weapon = wielded.weapon.profile;
  const fullBand = weapon.abilities.blast ? edition.sizeBand(ranks.models) : 0;
  const attacks = edition.attacks(wielded, fullBand);
  const aim = weapon.abilities.torrent ? undefined : edition.aim(wielded);
  const hit = aim && toHit(wielded, aim);
  const strength = edition.strength(wielded);

  // In a duel the building may have been shot at in an earlier round, so each state of it has its attack.
  const numbers = edition
    .shelters(wielded)
    .map((shelter) => againstEachPart(wielded, strength, shelter, edition.isPastCover));
  const eachDamage: Step<number>[] = [];
  for (const [damage, against] of numbers.entries()) {
    const before = numbers[damage - 1];
    const same = before && needTheSame(against, before) ? eachDamage[damage - 1] : undefined;
    eachDamage.push(same ?? oneAttack({ sequence, ranks, weapon, against }, hit?.test));
  }
  const attack = byBuildingDamage(ranks, eachDamage);

  const eachBand = [repeat(attack, attacks.roll)];
  for (let band = fullBand - 1; band >= 0; band--) {
    eachBand.push(repeat(attack, edition.attacks(wielded, band).roll));
  }
  return {
    step: byBandsDropped(ranks, eachBand),
    explain: () => [
      `attacks: ${attacks.describe()}`,
      ...explainHit(weapon, aim, hit),
      ...explainHitsOn(weapon, numbers[0] ?? []),
    ],
  };
}
