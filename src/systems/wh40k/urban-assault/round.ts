import type { Ranks } from "../../ranks.js";
import type { Context } from "../context.js";
import { type Round, roundAtUnit } from "../round.js";
import { selectWeapons } from "../steps/1-select-weapons.js";
import { roundAtBuilding } from "./attack-building.js";
import { restsOnIgnoresCover, terrainByBuildingDamage } from "./building-cover.js";
import { roundOfHazard } from "./hazards.js";

/** A round of 9th edition: a hazard, an attack on the building, or an attack on the unit. */
export function urbanAssaultRound(context: Context<9>, ranks: Ranks): Round {
  const { attacker, situation } = context;
  if (attacker.hazard !== undefined) return roundOfHazard(attacker.hazard, context, ranks);
  if (situation.aimAt === "building") return roundAtBuilding(context, ranks);
  const selection = selectWeapons<9>(context);
  const round = roundAtUnit(selection, ranks, terrainByBuildingDamage);
  const isAssumed = selection.weapons.some((weapon) => restsOnIgnoresCover(weapon.context));
  return isAssumed ? { ...round, assumptions: ["ignoresCover"] } : round;
}
