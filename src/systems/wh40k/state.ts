import type { Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { select } from "../../dice/steps.js";
import type { Ranks } from "../ranks.js";
import { MOST_BUILDING_DAMAGE } from "./profiles/fields.js";

/*
 * The state of an attack is three counts, packed into one whole number because the engines are fastest on those:
 *
 * - the health that the target has lost;
 * - the points of damage that the attacker has done to the target's building;
 * - the band that the target's casualties were in when the round began (see `CasualtyBands`).
 *
 * The last two are usually 0, and the state is then just the health lost.
 */

/**
 * Some rules look at the target as it stood when the round began. These are the numbers of casualties at which
 * such a rule changes, from 0 up. With `[0, 1, 6]`, band 0 is no casualties, band 1 is 1 to 5, and band 2 is more.
 */
export type CasualtyBands = readonly number[];

const BUILDING_STATES = MOST_BUILDING_DAMAGE + 1;

export const stateOf = (ranks: Ranks, lost: number, buildingDamage: number, band: number): number =>
  lost + (ranks.total + 1) * (buildingDamage + BUILDING_STATES * band);

export const lostIn = (ranks: Ranks, state: number): number =>
  state <= ranks.total ? state : state % (ranks.total + 1);

export const buildingDamageIn = (ranks: Ranks, state: number): number =>
  Math.floor(state / (ranks.total + 1)) % BUILDING_STATES;

const bandIn = (ranks: Ranks, state: number): number =>
  Math.floor(state / ((ranks.total + 1) * BUILDING_STATES));

/** Makes a function that picks one of a list of steps by the state. An index past the end picks the last. */
function selectBy(indexIn: (ranks: Ranks, state: number) => number) {
  const selector = shared((ranks: Ranks, steps: readonly Step<number>[]) =>
    select<number>((state) => steps[Math.min(indexIn(ranks, state), steps.length - 1)] as Step<number>),
  );
  return (ranks: Ranks, steps: readonly Step<number>[]): Step<number> => {
    const first = steps[0] as Step<number>;
    return steps.every((step) => step === first) ? first : selector(ranks, steps);
  };
}

/** Given a step for each part of the target, plays that of the first living model. */
export const byPart = selectBy((ranks, state) => ranks.part(lostIn(ranks, state)));
export const byCasualties = selectBy((ranks, state) => ranks.killed(lostIn(ranks, state)));
export const byBuildingDamage = selectBy(buildingDamageIn);
export const byCasualtyBand = selectBy(bandIn);
