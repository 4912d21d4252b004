import type { BattleUnit } from "./battle-unit.js";
import type { Battlefield } from "./battlefield.js";
import { deploy } from "./deployment.js";
import { host } from "./host.js";
import type { Plan } from "./plans.js";
import { bit, greater, type Whole } from "./platform.js";
import { activate } from "./policy.js";
import type { Side } from "./side.js";

/** What wears off as a round begins. */
function recover(field: Battlefield, side: Side): void {
  for (let index = 0; index < side.count; index++) {
    const unit = side.living.get(index);
    const status = unit.status;
    if (!status.recovered) status.recovered = unit.statusIn(host.recovered(unit.type.number, status.state));
    unit.status = status.recovered!;
    field.recount(unit);
  }
}

/** Puts a side's living units into the order of play from this place on, and gives the next place. */
function lineUp(field: Battlefield, side: Side, start: Whole): Whole {
  for (let index = 0; index < side.count; index++) field.order.set(start + index, side.living.get(index));
  return start + side.count;
}

function playRound(plan: Plan, field: Battlefield, first: Whole): void {
  const middle = lineUp(field, field.sides.get(first), 0);
  const end = lineUp(field, field.sides.get(1 - first), middle);
  const byArmies = field.settings.turnsByArmies;
  if (byArmies) field.random.shuffle<BattleUnit>(field.order, 0, middle);
  field.random.shuffle<BattleUnit>(field.order, byArmies ? middle : 0, end);
  for (let turn = 0; turn < end; turn++) {
    const unit = field.order.get(turn);
    if (unit.isAlive) activate(plan, field, unit);
  }
}

/** Each objective's prize goes to the side with more control there, and is shared among its units by their control. */
function scoreObjectives(field: Battlefield): void {
  for (let objective = 0; objective < field.settings.objectives; objective++) {
    const a = field.sides.get(0).control.get(objective);
    const b = field.sides.get(1).control.get(objective);
    if (field.isRecorded) host.recordControl(a, b);
    if (a === b) continue;
    const holder = field.sides.get(bit(b > a));
    for (let index = 0; index < holder.count; index++) {
      const unit = holder.living.get(index);
      unit.held +=
        ((unit.objectives >> objective) & 1) * ((field.settings.prize * unit.control) / greater(a, b));
    }
  }
  if (field.isRecorded) host.recordScore();
}

/** Plays one battle of the enlisted units, from deployment to the last round's score. */
export function playBattle(plan: Plan, field: Battlefield): void {
  const settings = field.settings;
  deploy(field);
  const first = bit(settings.turnsByArmies && field.random.chance(0.5));
  for (field.round = 0; field.round < settings.rounds; field.round++) {
    if (field.isRecorded) host.recordRound(field.round + 1);
    if (settings.recovers && field.round > 0)
      for (let side = 0; side < 2; side++) recover(field, field.sides.get(side));
    plan.beginRound(settings.rounds - field.round);
    playRound(plan, field, first);
    scoreObjectives(field);
  }
}
