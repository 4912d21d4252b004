import type { Step } from "../../dice/dice.js";
import { named } from "../../dice/steps.js";
import type { Attack, WeaponUse } from "../attack.js";
import { assumptionsOf } from "./assumptions.js";
import type { ConfrontationEngagement } from "./fields.js";
import { meleeAttacks } from "./melee.js";
import { shootingAttacks } from "./shooting.js";
import { targetStatesOf } from "./target.js";
import { HEALTH, levelOf } from "./wound-levels.js";

export function attack(engagement: ConfrontationEngagement): Attack<number> {
  const { attacker, target, situation } = engagement;
  const states = targetStatesOf(target.parts.map(({ models }) => models));
  const attacksOf = situation.phase === "melee" ? meleeAttacks : shootingAttacks;
  const steps: Step<number>[] = [];
  const uses: WeaponUse[] = [];
  const notes: string[] = [];
  let crowded = false;
  for (const [index, part] of attacker.parts.entries()) {
    if (part.models === 0) continue;
    const attacks = attacksOf(engagement, states, part);
    for (const { weapon, copies, step, explain } of attacks.groups) {
      steps.push(...Array(copies).fill(named(weapon ?? part.name, step)));
      uses.push({ part: index, weapon, copies, explain });
    }
    notes.push(...attacks.notes);
    crowded ||= attacks.crowded === true;
  }
  return {
    health: target.parts.map(() => HEALTH),
    start: (wounds) => (wounds ? states.stateOf(wounds) : levelOf(situation.targetWound)),
    round: () => steps,
    betweenRounds: states.nextRound,
    wounds: (state) => states.wounds(state),
    uses,
    crowded,
    notes,
    assumptions: uses.length > 0 ? assumptionsOf(engagement) : [],
  };
}
