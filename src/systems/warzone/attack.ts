import type { Step } from "../../dice/dice.js";
import { named } from "../../dice/steps.js";
import type { Attack, Wounds } from "../attack.js";
import { assumptionsOfProfiles } from "./assumptions.js";
import { type Clash, isCharge } from "./fields.js";
import { hazardTurn, mayBeMines, PANIC_AFTER_MINES } from "./hazards.js";
import { morale } from "./morale.js";
import { leadershipOf } from "./night.js";
import { type Squad, squadOf } from "./squad.js";
import { casualtiesIn, FACT, factsIn, type State, stateOf } from "./state.js";
import { attackerTurn } from "./turn.js";

function moraleOf(
  { attacker, target, situation, sequence }: Clash,
  squad: Squad,
  notes: string[],
): Step<State> {
  const leader = target.parts.at(-1);
  let needed: number | undefined;
  if (leader && !leader.profile.abilities.immuneToPanic) {
    const { ld } = leader.profile;
    // Only deaths bring checks, and among hazards only mines kill.
    const shock = mayBeMines(attacker.hazard) ? PANIC_AFTER_MINES : 0;
    if (ld === undefined) notes.push(`${leader.name} has no ld, so no panic checks are made.`);
    else needed = leadershipOf(ld, leader.profile, situation) + shock;
  }
  const sergeants = target.parts.map(({ profile }) => Boolean(profile.abilities.sergeant));
  return named("Morale", morale(sequence.leadership, squad, needed, sergeants));
}

/** The state in which a duel's turn begins. */
function resume(clash: Clash, squad: Squad, { lost }: Wounds, memory: number): State {
  const charging = isCharge(clash) && !(memory & FACT.engaged) ? FACT.charging : 0;
  return stateOf(squad.casualtiesOf(lost), (memory & ~FACT.engaged) | charging);
}

export function attack(clash: Clash): Attack<State> {
  const { attacker, target } = clash;
  const health = target.parts.map(({ profile }) => profile.wounds);
  const squad = squadOf(
    target.parts.map(({ models }) => models),
    health,
  );
  const turn =
    attacker.hazard === undefined ? attackerTurn(clash, squad) : hazardTurn(clash, squad, attacker.hazard);
  const notes = [...turn.notes];
  const engaged = isCharge(clash) ? FACT.engaged : 0;
  return {
    ...turn,
    health,
    start: (wounds, memory) => (wounds ? resume(clash, squad, wounds, Number(memory ?? 0)) : 0),
    aftermath: moraleOf(clash, squad, notes),
    wounds: (state) => ({ lost: squad.lost(casualtiesIn(state)) }),
    memory: (state) => (factsIn(state) & ~FACT.charging) | engaged || undefined,
    notes,
    assumptions: [...turn.assumptions, ...assumptionsOfProfiles(clash)],
  };
}
