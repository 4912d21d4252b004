/** One type's mean damage to another, as the policy reads it. `distance` is 0 in melee. */
export function meanDamage({ means }, attacker, target, stance, distance) {
  const pair = means.of(attacker.unhurt.attacker, target.asTarget);
  return means.damageIn(pair, means.formAt(pair, stance, distance));
}
