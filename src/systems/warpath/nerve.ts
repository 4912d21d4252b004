import { shared } from "../../dice/shared.js";
import { step } from "../../dice/steps.js";
import { ranksOf } from "../ranks.js";
import { damageIn } from "./rolls.js";

/**
 * The least damage that reaches a model with `tough` above 1. Behind five ordinary models it is 6. A unit with no
 * such model gives more than it can take.
 */
function firstToughDamage(models: readonly number[], health: readonly number[]): number {
  let damage = 1;
  for (let part = 0; health[part] === 1; part++) damage += models[part] ?? 0;
  return damage;
}

/** Marks `nerveTest` if one is due. `models` and `health` have an entry for each of the target's parts. */
export const nerveTest = shared((models: readonly number[], health: readonly number[]) => {
  const ranks = ranksOf(models, health);
  const toughDamage = firstToughDamage(models, health);
  return step<number>((state, dice) => {
    const damage = damageIn(state);
    const halfLost = 2 * ranks.killed(damage) >= ranks.models;
    if (damage < ranks.total && (halfLost || damage >= toughDamage)) dice.mark("nerveTest");
    return state;
  });
});
