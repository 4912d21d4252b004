import type { BattleUnit } from "./battle-unit.js";
import { lesser, type Real, type Whole } from "./platform.js";
import { formAt } from "./records/forms.js";
import type { Pair } from "./records/pairs.js";
import type { Stance } from "./stances.js";

/** Values that differ by less than this are a tie, which goes to the first. */
export const TIE = 1e-12;

export function pairOf(unit: BattleUnit, enemy: BattleUnit): Pair {
  return unit.pairs.get(enemy.index);
}

function worthOf(damage: Real, unit: BattleUnit): Real {
  return unit.worth * lesser(damage, unit.health);
}

/** What an attack of this form should add to the score, from the whole unit's mean damage to the unhurt enemy and to itself. */
export function gainIn(pair: Pair, form: Whole, unit: BattleUnit, enemy: BattleUnit): Real {
  const gain = worthOf(pair.damage.get(form) * unit.strength, enemy);
  const own = pair.attackerDamage;
  if (!own || own.get(form) === 0) return gain;
  const net = gain - worthOf(own.get(form) * unit.strength, unit);
  return Math.abs(net) < TIE ? 0 : net;
}

/** `distance` is 0 in melee. */
export function gainAt(stance: Stance, distance: Whole, unit: BattleUnit, enemy: BattleUnit): Real {
  const pair = pairOf(unit, enemy);
  return gainIn(pair, formAt(pair.forms, stance, distance), unit, enemy);
}

/** No attack of at most this mean damage gains more. It is quick to find, and rules out most plans. */
export function mostGainFrom(damage: Real, unit: BattleUnit, enemy: BattleUnit): Real {
  return enemy.worth * (damage * unit.strength);
}
