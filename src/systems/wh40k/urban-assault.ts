import type { Ranks } from "../ranks.js";
import { type Round, roundAtUnit } from "./attack.js";
import { roundAtBuilding } from "./building.js";
import type { Battle } from "./edition.js";
import { roundOfHazard } from "./hazards.js";
import { NINTH, type Ninth } from "./ninth.js";
import { getsInside, stands } from "./shelter.js";

/** A 9th edition round: a hazard, an attack on the building, or an attack on the unit. */
export function ninthRound(battle: Battle<Ninth>, ranks: Ranks): Round {
  const { attacker, situation } = battle;
  if (attacker.hazard !== undefined) return roundOfHazard(attacker.hazard, battle, ranks);
  if (situation.aimAt === "building") return roundAtBuilding(battle, ranks);
  let ignoresBuilding = false;
  const round = roundAtUnit(NINTH, battle, ranks, ({ weapon: { profile } }) => {
    ignoresBuilding ||= profile.abilities.ignoresCover === true && !getsInside(profile);
  });
  const sheltered =
    situation.building && situation.phase === "shooting" && stands(situation, situation.buildingDamage);
  return ignoresBuilding && sheltered ? { ...round, assumptions: ["ignoresCover"] } : round;
}
