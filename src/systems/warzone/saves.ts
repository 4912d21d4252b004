import type { Dice, Draw, Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { chain, draw, step } from "../../dice/steps.js";
import { checkOf, type Sequence } from "./sequence.js";
import { NOBODY, type Squad } from "./squad.js";
import { casualtiesIn, factsIn, type State, stateOf } from "./state.js";

/** Rolls the wounds that a hit does to a model with `left` to lose. `denied` fails the first save unrolled. */
export type Harm = (dice: Dice, left: number, denied?: boolean) => number;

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
export const saves = shared((save: Sequence["save"], needed: number, times: number): Harm => {
  const all = failedSaves(save, needed, times);
  const rest = failedSaves(save, needed, times - 1);
  return (dice, _, denied) => {
    const failed = denied ? 1 + dice.draw(rest) : dice.draw(all);
    dice.count("failedSaves", failed);
    return failed;
  };
});

/** Flames: the model saves again after each failure, until it succeeds or dies. */
export const burns = shared((save: Sequence["save"], needed: number): Harm => {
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
  squad: Squad,
  state: State,
  model: number,
  wounds: number,
  dice: Dice,
  sorted = false,
): State {
  if (wounds === 0) return state;
  const casualties = casualtiesIn(state);
  const taken = Math.min(wounds, squad.left(casualties, model));
  dice.count("damageDealt", taken);
  dice.count("damageWasted", wounds - taken);
  return taken === 0 ? state : stateOf(squad.wound(casualties, model, taken, sorted), factsIn(state));
}

const harmLiving = shared((squad: Squad, place: number, harms: readonly Harm[]) =>
  step<State>((state, dice) => {
    const casualties = casualtiesIn(state);
    // A unit that is wiped out still takes one hit, so that its damage is counted as wasted.
    const model = place === 0 ? squad.foremost(casualties) : squad.living(casualties, place);
    if (model === NOBODY) return state;
    const harm = harms[squad.partOf(model)] as Harm;
    return inflict(squad, state, model, harm(dice, squad.left(casualties, model)), dice);
  }),
);

/**
 * Harms the first `count` living models, each as its part's entry says. It works from the back, so that a
 * death does not change who the other victims are.
 */
export const harmVictims = shared((squad: Squad, count: number, harms: readonly Harm[]): Step<State> => {
  const length = Math.min(count, squad.size);
  return chain(Array.from({ length }, (_, index) => harmLiving(squad, length - 1 - index, harms)));
});
