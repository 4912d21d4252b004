import type { Step } from "../../dice/dice.js";
import { named } from "../../dice/steps.js";
import type { Attack, WeaponUse } from "../attack.js";
import { assumedIn } from "./assumptions.js";
import type { Fight } from "./fields.js";
import { HEALTH, levelOf } from "./levels.js";
import { lineOf } from "./line.js";
import { strike } from "./melee.js";
import { shoot } from "./shooting.js";

export function attack(fight: Fight): Attack<number> {
  const { attacker, target, situation } = fight;
  const line = lineOf(target.parts.map(({ models }) => models));
  const act = situation.phase === "melee" ? strike : shoot;
  const steps: Step<number>[] = [];
  const uses: WeaponUse[] = [];
  const notes: string[] = [];
  let crowded = false;
  for (const [index, part] of attacker.parts.entries()) {
    if (part.models === 0) continue;
    const action = act(fight, line, part);
    for (const { weapon, copies, step, explain } of action.volleys) {
      steps.push(...Array(copies).fill(named(weapon ?? part.name, step)));
      uses.push({ part: index, weapon, copies, explain });
    }
    notes.push(...action.notes);
    crowded ||= action.crowded === true;
  }
  return {
    health: target.parts.map(() => HEALTH),
    start: (wounds) => (wounds ? line.stateOf(wounds) : levelOf(situation.targetWound)),
    round: () => steps,
    betweenRounds: line.nextRound,
    wounds: (state) => line.wounds(state),
    uses,
    crowded,
    notes,
    assumptions: uses.length > 0 ? assumedIn(fight) : [],
  };
}
