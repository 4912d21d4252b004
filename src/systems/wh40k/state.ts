import type { Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { select } from "../../dice/steps.js";
import type { Ranks } from "../ranks.js";
import { RUINED } from "./fields.js";

/*
 * The state is one whole number with three digits. The lowest is the health that the target has lost. Above it
 * are the points of damage that the attacker has done to the building, and the bands of size, as Blast counts
 * them, that the target had dropped when the round began. Those two are usually 0.
 */

const DAMAGE_POINTS = RUINED + 1;

export const stateOf = (ranks: Ranks, lost: number, buildingDamage: number, bandsDropped: number): number =>
  lost + (ranks.total + 1) * (buildingDamage + DAMAGE_POINTS * bandsDropped);

export const lostIn = (ranks: Ranks, state: number): number =>
  state <= ranks.total ? state : state % (ranks.total + 1);

export const buildingDamageIn = (ranks: Ranks, state: number): number =>
  Math.floor(state / (ranks.total + 1)) % DAMAGE_POINTS;

const bandsDroppedIn = (ranks: Ranks, state: number): number =>
  Math.floor(state / ((ranks.total + 1) * DAMAGE_POINTS));

/** Picks from a list of steps by a digit of the state. The last step also serves for any higher digit. */
function selecting(digit: (ranks: Ranks, state: number) => number) {
  const selector = shared((ranks: Ranks, steps: readonly Step<number>[]) =>
    select<number>((state) => steps[Math.min(digit(ranks, state), steps.length - 1)] as Step<number>),
  );
  return (ranks: Ranks, steps: readonly Step<number>[]): Step<number> => {
    const first = steps[0] as Step<number>;
    return steps.every((step) => step === first) ? first : selector(ranks, steps);
  };
}

/** One step for each part of the target: that of the first living model is played. */
export const byPart = selecting((ranks, state) => ranks.part(lostIn(ranks, state)));
export const byCasualties = selecting((ranks, state) => ranks.killed(lostIn(ranks, state)));
export const byBuildingDamage = selecting(buildingDamageIn);
export const byBandsDropped = selecting(bandsDroppedIn);
