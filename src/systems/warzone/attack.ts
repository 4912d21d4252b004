import type { Step } from "../../dice/dice.js";
import { named } from "../../dice/steps.js";
import type { Attack, Wounds } from "../attack.js";
import { assumptionsOfProfiles } from "./assumptions.js";
import type { WarzoneEngagement } from "./fields.js";
import { hazardRounds, mayBeMines, PANIC_AFTER_MINES } from "./hazards.js";
import { isCharge } from "./melee.js";
import { morale } from "./morale.js";
import { leadershipOf } from "./night.js";
import { unitRounds } from "./rounds.js";
import { casualtiesIn, FLAG, flagsIn, type State, stateOf } from "./state.js";
import { type TargetModels, targetModelsOf } from "./target.js";

function moraleOf(
  { attacker, target, situation, sequence }: WarzoneEngagement,
  targetModels: TargetModels,
  notes: string[],
): Step<State> {
  const leader = target.parts.at(-1);
  let needed: number | undefined;
  if (leader && !leader.profile.abilities.immuneToPanic) {
    const { ld } = leader.profile;
    // Panic checks follow only a death, and mines are the only hazard that kills, so any check is after a mine.
    const modifier = mayBeMines(attacker.hazard) ? PANIC_AFTER_MINES : 0;
    if (ld === undefined) notes.push(`${leader.name} has no ld, so no panic checks are made.`);
    else needed = leadershipOf(ld, leader.profile, situation) + modifier;
  }
  const sergeants = target.parts.map(({ profile }) => Boolean(profile.abilities.sergeant));
  return named("Morale", morale(sequence.leadership, targetModels, needed, sergeants));
}

/** The state in which a duel's turn begins. */
function resume(
  engagement: WarzoneEngagement,
  targetModels: TargetModels,
  { lost }: Wounds,
  memory: number,
): State {
  const charging = isCharge(engagement) && !(memory & FLAG.engaged) ? FLAG.charging : 0;
  return stateOf(targetModels.casualtiesOf(lost), (memory & ~FLAG.engaged) | charging);
}

export function attack(engagement: WarzoneEngagement): Attack<State> {
  const { attacker, target } = engagement;
  const health = target.parts.map(({ profile }) => profile.wounds);
  const targetModels = targetModelsOf(
    target.parts.map(({ models }) => models),
    health,
  );
  const rounds =
    attacker.hazard === undefined
      ? unitRounds(engagement, targetModels)
      : hazardRounds(engagement, targetModels, attacker.hazard);
  const notes = [...rounds.notes];
  const engaged = isCharge(engagement) ? FLAG.engaged : 0;
  return {
    ...rounds,
    health,
    start: (wounds, memory) => (wounds ? resume(engagement, targetModels, wounds, Number(memory ?? 0)) : 0),
    aftermath: moraleOf(engagement, targetModels, notes),
    wounds: (state) => ({ lost: targetModels.lost(casualtiesIn(state)) }),
    memory: (state) => (flagsIn(state) & ~FLAG.charging) | engaged || undefined,
    notes,
    assumptions: [...rounds.assumptions, ...assumptionsOfProfiles(engagement)],
  };
}
