import { Draw, type Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { chain, draw, step } from "../../dice/steps.js";
import type { Ranks } from "../ranks.js";
import type { RollResult } from "./sequence.js";
import { byPart, lostIn } from "./state.js";

/**
 * What follows from a roll. For as long as that is just some damage to one model it stays a draw, whose table
 * is the same whatever the target has lost; anything more is a step.
 */
export type Effect = Draw<number> | Step<number>;

/** Damage goes to the first living model, and what exceeds its wounds is lost. */
const inflict = shared((ranks: Ranks, damage: Draw<number>) =>
  step<number>((state, dice) => {
    const rolled = dice.draw(damage);
    if (rolled === 0) return state;
    const dealt = Math.min(rolled, ranks.left(lostIn(ranks, state)));
    dice.count("damageDealt", dealt);
    dice.count("damageWasted", rolled - dealt);
    return state + dealt;
  }),
);

export const asStep = (ranks: Ranks, effect: Effect): Step<number> =>
  effect instanceof Draw ? inflict(ranks, effect) : effect;

const damageAfter = shared((roll: Draw<RollResult>, success: Draw<number>, critical: Draw<number>) =>
  draw((dice) => {
    const result = dice.draw(roll);
    return result === "failure" ? 0 : dice.draw(result === "critical" ? critical : success);
  }),
);

const stepAfter = shared((roll: Draw<RollResult>, success: Step<number>, critical: Step<number>) =>
  step<number>((state, dice) => {
    const result = dice.draw(roll);
    return result === "failure" ? state : dice.run(result === "critical" ? critical : success, state);
  }),
);

/** A hit or wound roll, and then the effect of a success or of a critical one. */
export function afterRoll(ranks: Ranks, roll: Draw<RollResult>, success: Effect, critical: Effect): Effect {
  if (success instanceof Draw && critical instanceof Draw) return damageAfter(roll, success, critical);
  return stepAfter(roll, asStep(ranks, success), asStep(ranks, critical));
}

export const followedBy = (ranks: Ranks, effect: Effect, next: Step<number> | undefined): Effect =>
  next ? chain([asStep(ranks, effect), next]) : effect;

/** The effect on whichever model is first when it happens, given one for each part of the target. */
export function onFirstModel(ranks: Ranks, effects: readonly Effect[]): Effect {
  const first = effects[0] as Effect;
  if (effects.every((effect) => effect === first)) return first;
  return byPart(
    ranks,
    effects.map((effect) => asStep(ranks, effect)),
  );
}
