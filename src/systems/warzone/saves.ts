import type { Dice, Draw, Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { chain, draw, step } from "../../dice/steps.js";
import { checkOf, type Sequence } from "./sequence.js";
import { casualtiesIn, flagsIn, type State, stateOf } from "./state.js";
import { NOBODY, type TargetModels } from "./target.js";

/** Rolls the wounds that a hit does to a model with `left` to lose. With `denied`, the first save fails without a roll. */
export type WoundRolls = (dice: Dice, left: number, denied?: boolean) => number;

/** How many of a hit's saves fail. */
export const failedSaves = shared((save: Sequence["save"], needed: number, times: number): Draw<number> => {
  if (times === 0) return draw(() => 0);
  const first = checkOf(save, needed);
  const rest = failedSaves(save, needed, times - 1);
  return draw((dice) => {
    const result = dice.draw(first);
    if (result === "perfect") return 0;
    return (result === "failure" ? 1 : 0) + dice.draw(rest);
  });
});

/** A hit that forces `times` saves on one model. */
export const saves = shared((save: Sequence["save"], needed: number, times: number): WoundRolls => {
  const all = failedSaves(save, needed, times);
  const rest = failedSaves(save, needed, times - 1);
  return (dice, _, denied) => {
    const failed = denied ? 1 + dice.draw(rest) : dice.draw(all);
    dice.count("failedSaves", failed);
    return failed;
  };
});

/** Flames: the model saves again after each failure, until it succeeds or dies. */
export const burns = shared((save: Sequence["save"], needed: number): WoundRolls => {
  const once = failedSaves(save, needed, 1);
  return (dice, left) => {
    let failed = 0;
    while (failed < Math.max(1, left) && dice.draw(once) > 0) failed++;
    dice.count("failedSaves", failed);
    return failed;
  };
});

/** Wounds beyond the model's last are lost. */
export function inflict(
  targetModels: TargetModels,
  state: State,
  model: number,
  wounds: number,
  dice: Dice,
  sorted = false,
): State {
  if (wounds === 0) return state;
  const casualties = casualtiesIn(state);
  const taken = Math.min(wounds, targetModels.left(casualties, model));
  dice.count("damageDealt", taken);
  dice.count("damageWasted", wounds - taken);
  return taken === 0 ? state : stateOf(targetModels.wound(casualties, model, taken, sorted), flagsIn(state));
}

const woundLiving = shared((targetModels: TargetModels, place: number, woundRolls: readonly WoundRolls[]) =>
  step<State>((state, dice) => {
    const casualties = casualtiesIn(state);
    // A unit that is wiped out still takes one hit, so that its damage is counted as wasted.
    const model = place === 0 ? targetModels.firstLiving(casualties) : targetModels.living(casualties, place);
    if (model === NOBODY) return state;
    const rollWounds = woundRolls[targetModels.partOf(model)] as WoundRolls;
    return inflict(targetModels, state, model, rollWounds(dice, targetModels.left(casualties, model)), dice);
  }),
);

/**
 * Wounds the first `count` living models, each with the rolls for its part. It works from the back, so that a
 * death does not change who the other victims are.
 */
export const woundVictims = shared(
  (targetModels: TargetModels, count: number, woundRolls: readonly WoundRolls[]): Step<State> => {
    const length = Math.min(count, targetModels.size);
    return chain(
      Array.from({ length }, (_, index) => woundLiving(targetModels, length - 1 - index, woundRolls)),
    );
  },
);
