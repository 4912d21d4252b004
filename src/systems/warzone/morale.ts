import type { Draw } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { chain, repeat, step } from "../../dice/steps.js";
import { checkOf, type Sequence } from "./sequence.js";
import { casualtiesIn, type State } from "./state.js";
import { NOBODY, type TargetModels } from "./target.js";

type Leadership = Sequence["leadership"];

/** The first `count` living models check `ld`, given for each part. Any failure is the event. */
export const eachChecks = shared(
  (
    leadership: Leadership,
    targetModels: TargetModels,
    count: number,
    ld: readonly number[],
    event: string,
  ) => {
    const byPart = ld.map((needed) => checkOf(leadership, needed));
    const checkAt = (place: number) =>
      step<State>((state, dice) => {
        const model = targetModels.living(casualtiesIn(state), place);
        if (model !== NOBODY && !dice.draw(byPart[targetModels.partOf(model)] as Draw<boolean>))
          dice.mark(event);
        return state;
      });
    return chain(Array.from({ length: Math.min(count, targetModels.size) }, (_, place) => checkAt(place)));
  },
);

export const isBroken = (models: number, killed: number): boolean => 2 * killed >= models;

const panicCheck = shared((leadership: Leadership, ld: number) => {
  const passes = checkOf(leadership, ld);
  return step<number>((unchanged, dice) => {
    if (!dice.draw(passes)) dice.mark("panic");
    return unchanged;
  });
});

/** Marks `broken`, and with an `ld` checks for panic. `sergeants` says which of the parts are Sergeants. */
export const morale = shared(
  (
    leadership: Leadership,
    targetModels: TargetModels,
    ld: number | undefined,
    sergeants: readonly boolean[],
  ) => {
    // Indexed by the number of checks due: at most one for each death from half size on, and one for a Sergeant.
    const checks =
      ld === undefined
        ? []
        : Array.from({ length: (targetModels.size >> 1) + 2 }, (_, times) =>
            repeat(panicCheck(leadership, ld), times),
          );
    return step<State>((state, dice) => {
      const casualties = casualtiesIn(state);
      let killed = 0;
      let atHalfOrLess = 0;
      let sergeantDied = false;
      for (let model = 0; model < targetModels.size; model++) {
        if (targetModels.left(casualties, model) > 0) continue;
        if (isBroken(targetModels.size, ++killed)) atHalfOrLess++;
        if (sergeants[targetModels.partOf(model)]) sergeantDied = true;
      }
      if (isBroken(targetModels.size, killed)) dice.mark("broken");
      const due = checks[atHalfOrLess + (sergeantDied ? 1 : 0)];
      if (due && killed < targetModels.size) dice.run(due, 0);
      return state;
    });
  },
);
