import { RuleError } from "../common/errors.js";
import { type Dice, Draw, Step } from "./dice.js";
import { shared } from "./shared.js";

/** The most times that `until` goes round before its rule is taken never to end. */
export const LONGEST_LOOP = 100_000;

export const endlessRule = (): RuleError =>
  new RuleError("a rule never ends: it goes on rolling, and never reaches a state that stops it");

const RULE = { kind: "rule" } as const;

/** A step from plain code. Make it in a `shared` factory or once in a module, never inside another rule. */
export const step = <S>(play: (state: S, dice: Dice) => S): Step<S> => new Step(play, RULE);

/** A roll that needs no state, from plain code. Make it where a step would be made. */
export const draw = <T>(play: (dice: Dice) => T): Draw<T> => new Draw(play);

/** The steps, one after another. */
export const chain = shared(<S>(steps: readonly Step<S>[]): Step<S> => {
  if (steps.length === 1) return steps[0]!;
  const play = (start: S, dice: Dice): S => {
    let state = start;
    for (let index = 0; index < steps.length; index++) state = dice.run(steps[index]!, state);
    return state;
  };
  return new Step(play, { kind: "chain", steps });
});

/** The step a number of times, which may be rolled first. */
export const repeat = shared(<S>(step: Step<S>, times: number | Draw<number>): Step<S> => {
  if (times === 1) return step;
  const play = (start: S, dice: Dice): S => {
    let state = start;
    for (let left = typeof times === "number" ? times : dice.draw(times); left > 0; left--) {
      state = dice.run(step, state);
    }
    return state;
  };
  return new Step(play, { kind: "repeat", step, times });
});

/** The step again and again, until the state is `done`. A state that starts done is left alone. */
export function until<S>(step: Step<S>, done: (state: S) => boolean): Step<S> {
  const play = (start: S, dice: Dice): S => {
    let state = start;
    for (let turns = 0; !done(state); turns++) {
      if (turns === LONGEST_LOOP) throw endlessRule();
      state = dice.run(step, state);
    }
    return state;
  };
  return new Step(play, { kind: "until", step, done });
}

/** The step that the state calls for, such as the attack on whichever model is now first. */
export const select = <S>(pick: (state: S) => Step<S>): Step<S> =>
  new Step((state, dice) => dice.run(pick(state), state), { kind: "select", pick });

/** The step with a heading, which `explain` shows above its dice. It shares the inner step's tables. */
export const named = <S>(name: string, step: Step<S>): Step<S> =>
  new Step(step.play, { kind: "named", step, name });

/** The step that changes nothing. */
export const nothing = <S>(): Step<S> => chain<S>([]);
