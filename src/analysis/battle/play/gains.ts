import type { BattleUnit } from "./battle-unit.js";
import type { Battlefield } from "./battlefield.js";
import type { MeanDamages } from "./mean-damage.js";
import { MELEE, type Stance } from "./stances.js";

/** Values that differ by less than this are a tie, which goes to the first. */
export const TIE = 1e-12;

const worthOf = (damage: number, unit: BattleUnit): number => unit.worth * Math.min(damage, unit.health);

/** What an attack of this form should add to the score, from the whole unit's mean damage to the unhurt enemy and to itself. */
export function gainIn(
  means: MeanDamages,
  pair: number,
  form: number,
  unit: BattleUnit,
  enemy: BattleUnit,
): number {
  const gain = worthOf(means.damageIn(pair, form) * unit.strength, enemy);
  const ownDamage = means.attackerDamageIn(pair, form);
  return ownDamage === 0 ? gain : lessOwnLoss(gain, ownDamage, unit);
}

function lessOwnLoss(gain: number, ownDamage: number, unit: BattleUnit): number {
  const net = gain - worthOf(ownDamage * unit.strength, unit);
  return Math.abs(net) < TIE ? 0 : net;
}

/** The same by a unit that has looked at this enemy. `distance` is 0 in melee. */
export const gainAt = (
  means: MeanDamages,
  stance: Stance,
  distance: number,
  unit: BattleUnit,
  enemy: BattleUnit,
): number => gainIn(means, enemy.pair, means.formAt(enemy.pair, stance, distance), unit, enemy);

export function gainInMelee(field: Battlefield, unit: BattleUnit, enemy: BattleUnit): number {
  const { means } = field;
  const pair = field.pairOf(unit, enemy);
  return gainIn(means, pair, means.formAt(pair, MELEE, 0), unit, enemy);
}

/** No attack of at most this mean damage gains more. It is quick to find, and rules out most plans. */
export const mostGainFrom = (damage: number, unit: BattleUnit, enemy: BattleUnit): number =>
  enemy.worth * (damage * unit.strength);
