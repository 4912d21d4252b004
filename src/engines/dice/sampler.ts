import { CHUNK, type Plan, type Sampler } from "../plan.js";
import type { Words } from "../random/xoshiro.js";
import { StateIndex } from "../state-index.js";
import { addMarks, type Vocabulary, zeros } from "../vocabulary.js";
import { RolledDice } from "./rolled-dice.js";

export function playTrial<S>({ start, steps }: Plan<S>, dice: RolledDice): S {
  dice.beginTrial();
  let state = start;
  for (let index = 0; index < steps.length; index++) state = dice.run(steps[index]!, state);
  return state;
}

/** The `dice` engine: every die of every trial is rolled, from the words of that trial's chunk. */
export function diceSampler<S>(
  plan: Plan<S>,
  vocabulary: Vocabulary,
  wordsOf: (chunk: number) => Words,
): Sampler<S> {
  return {
    sample(from, to) {
      const index = new StateIndex();
      const counts = zeros(index.size);
      const events = zeros(vocabulary.events.length);
      for (let first = from; first < to; first += CHUNK) {
        const dice = new RolledDice(wordsOf(first / CHUNK), vocabulary);
        for (let left = Math.min(CHUNK, to - first); left > 0; left--) {
          const id = index.idOf(playTrial(plan, dice));
          counts[id] = (counts[id] ?? 0) + 1;
          addMarks(events, dice.marks, 1);
        }
      }
      const reached = [...counts.keys()].filter((id) => counts[id]! > 0);
      return {
        states: reached.map((id) => index.stateOf(id) as S),
        weights: reached.map((id) => counts[id]!),
        events,
      };
    },
  };
}
