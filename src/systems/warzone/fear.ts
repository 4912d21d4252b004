import { shared } from "../../dice/shared.js";
import { step } from "../../dice/steps.js";
import type { WarzoneEngagement } from "./fields.js";
import { leadershipOf } from "./night.js";
import { checkOf, type Sequence } from "./sequence.js";
import { FLAG, hasFlag, type State, withFlag } from "./state.js";

export const FEAR_RANGE = 6;

export const causesFear = ({ target }: WarzoneEngagement): boolean =>
  target.parts.some(({ profile }) => profile.abilities.fear);

/** The number for the attacker's check against Fear, if it must make one. */
export function fearNumber(engagement: WarzoneEngagement): number | undefined {
  const { attacker, situation, need } = engagement;
  const leader = attacker.parts.at(-1);
  const near = situation.phase === "melee" || situation.distance <= FEAR_RANGE;
  if (!leader || !near || !causesFear(engagement)) return undefined;
  return leadershipOf(need(leader, "ld"), leader.profile, situation);
}

/** The check is made only once: its result stays in the state. */
export const fearCheck = shared((leadership: Sequence["leadership"], ld: number) => {
  const passes = checkOf(leadership, ld);
  return step<State>((state, dice) => {
    if (hasFlag(state, FLAG.fearChecked)) return state;
    return withFlag(state, dice.draw(passes) ? FLAG.fearChecked : FLAG.fearChecked | FLAG.afraid);
  });
});
