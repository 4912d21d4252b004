import { formAt } from "../../src/analysis/battle/play/turn-forms.js";

/** One type's mean damage to another, as the policy reads it. `distance` is 0 in melee. */
export function meanDamage(types, attacker, target, stance, distance) {
  const { forms, means } = types.means.of(attacker.unhurt.attacker, target.asTarget);
  return means[formAt(forms, stance, distance)].damage;
}
