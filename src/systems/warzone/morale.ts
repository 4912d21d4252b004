import type { Draw } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { chain, repeat, step } from "../../dice/steps.js";
import { checkOf, type Sequence } from "./sequence.js";
import { NOBODY, type Squad } from "./squad.js";
import { casualtiesIn, FACT, holds, type State, withFact } from "./state.js";

type Leadership = Sequence["leadership"];

/** Made only once: its result stays in the state. */
export const fearCheck = shared((leadership: Leadership, ld: number) => {
  const passes = checkOf(leadership, ld);
  return step<State>((state, dice) => {
    if (holds(state, FACT.fearChecked)) return state;
    return withFact(state, dice.draw(passes) ? FACT.fearChecked : FACT.fearChecked | FACT.afraid);
  });
});

/** The first `count` living models check `ld`, given for each part. Any failure is the event. */
export const eachChecks = shared(
  (leadership: Leadership, squad: Squad, count: number, ld: readonly number[], event: string) => {
    const byPart = ld.map((needed) => checkOf(leadership, needed));
    const checkAt = (place: number) =>
      step<State>((state, dice) => {
        const model = squad.living(casualtiesIn(state), place);
        if (model !== NOBODY && !dice.draw(byPart[squad.partOf(model)] as Draw<boolean>)) dice.mark(event);
        return state;
      });
    return chain(Array.from({ length: Math.min(count, squad.size) }, (_, place) => checkAt(place)));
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
  (leadership: Leadership, squad: Squad, ld: number | undefined, sergeants: readonly boolean[]) => {
    const checks =
      ld === undefined
        ? []
        : Array.from({ length: (squad.size >> 1) + 2 }, (_, times) =>
            repeat(panicCheck(leadership, ld), times),
          );
    return step<State>((state, dice) => {
      const casualties = casualtiesIn(state);
      let killed = 0;
      let atHalfOrLess = 0;
      let sergeantDied = false;
      for (let model = 0; model < squad.size; model++) {
        if (squad.left(casualties, model) > 0) continue;
        if (isBroken(squad.size, ++killed)) atHalfOrLess++;
        if (sergeants[squad.partOf(model)]) sergeantDied = true;
      }
      if (isBroken(squad.size, killed)) dice.mark("broken");
      const due = checks[atHalfOrLess + (sergeantDied ? 1 : 0)];
      if (due && killed < squad.size) dice.run(due, 0);
      return state;
    });
  },
);
