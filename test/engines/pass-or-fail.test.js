import { describe, expect, test } from "vitest";
import { step } from "../../src/dice/steps.js";
import { compile } from "../../src/engines/monte-carlo/compile.js";
import { kernelFor } from "../../src/engines/monte-carlo/kernel.js";
import { ordersOf } from "../../src/engines/monte-carlo/program.js";
import { LaneSampler } from "../../src/engines/monte-carlo/sampler.js";
import { streamOf } from "../../src/engines/random/stream.js";
import { Tables } from "../../src/engines/tables/tables.js";
import { Vocabulary } from "../../src/engines/vocabulary.js";

const vocabulary = new Vocabulary(["hit"], []);
const compiled = (steps) => compile({ start: 0, steps }, new Tables(vocabulary));
const countedIn = (steps) => ordersOf(compiled(steps)).flatMap(({ copies }) => copies ?? []);

function sampled(steps, simd, trials = 20_000) {
  const sampler = new LaneSampler(compiled(steps), vocabulary, streamOf(1), kernelFor(simd));
  const { states, weights } = sampler.sample(0, trials);
  return Object.fromEntries(states.map((state, index) => [state, weights[index]]));
}

const opening = step((lost, dice) => lost + dice.roll(3) - 1);

describe("copies of a step that passes or fails", () => {
  const RULES = {
    "a rare pass on a high roll": (lost, dice) => (dice.roll(6) === 6 ? lost + 1 : lost),
    "a rare pass on a low roll": (lost, dice) => (dice.roll(7) <= 2 ? lost + 1 : lost),
    "a likely pass on a high roll": (lost, dice) => (dice.roll(6) >= 2 ? lost + 1 : lost),
    "a likely pass on a low roll": (lost, dice) => (dice.roll(10) <= 7 ? lost + 1 : lost),
    "an even chance": (lost, dice) => (dice.roll(2) === 2 ? lost + 1 : lost),
    "a target that can be wiped out": (lost, dice) => (dice.roll(3) === 3 ? Math.min(7, lost + 2) : lost),
  };

  for (const [name, rule] of Object.entries(RULES)) {
    test(`are counted, and end as they would one by one: ${name}`, () => {
      const together = [opening, ...Array(40).fill(step(rule))];
      const apart = [opening, ...Array.from({ length: 40 }, () => step(rule))];
      expect(countedIn(together)).toEqual([31, 9]);
      expect(countedIn(apart)).toEqual([]);
      const expected = sampled(apart, true);
      expect(sampled(together, true)).toEqual(expected);
      expect(sampled(together, false)).toEqual(expected);
    });
  }

  test("pass as often as the binomial says", () => {
    const counts = sampled(Array(4).fill(step(RULES["a rare pass on a high roll"])), true, 1_000_000);
    for (const [passes, ways] of [625, 500, 150, 20, 1].entries()) {
      const expected = (1e6 * ways) / 1296;
      expect(Math.abs(counts[passes] - expected)).toBeLessThan(5 * Math.sqrt(expected));
    }
  });

  const OTHERS = {
    "a chance that depends on the state": (lost, dice) => (dice.roll(6) > 3 + (lost % 2) ? lost + 1 : lost),
    "a failure that changes the state": (lost, dice) => lost + dice.roll(2),
    "three results": (lost, dice) => lost + dice.roll(3) - 1,
    "an event": (lost, dice) => {
      if (dice.roll(2) === 1) return lost;
      dice.mark("hit");
      return lost + 1;
    },
  };

  for (const [name, rule] of Object.entries(OTHERS)) {
    test(`are not counted where there is ${name}`, () => {
      expect(countedIn(Array(5).fill(step(rule)))).toEqual([]);
    });
  }
});
