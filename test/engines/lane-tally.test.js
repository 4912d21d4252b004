import { expect, test } from "vitest";
import { step } from "../../src/dice/steps.js";
import { compile } from "../../src/engines/monte-carlo/compile.js";
import { kernelFor } from "../../src/engines/monte-carlo/kernel.js";
import { LaneSampler } from "../../src/engines/monte-carlo/sampler.js";
import { streamOf } from "../../src/engines/random/stream.js";
import { Tables } from "../../src/engines/tables/tables.js";
import { Vocabulary } from "../../src/engines/vocabulary.js";

const vocabulary = new Vocabulary([], []);

function weightsOf(rule, trials, simd) {
  const plan = compile({ start: 0, steps: [step(rule)] }, new Tables(vocabulary));
  return new LaneSampler(plan, vocabulary, streamOf(1), kernelFor(simd)).sample(0, trials).weights;
}

// The kernel counts up to 24 states in another way, and only in a full set of lanes.
test.each([2, 3, 4, 5, 23, 24, 25])("every trial is counted once among %i states", (sides) => {
  const rule = (_, dice) => dice.roll(sides) - 1;
  for (const trials of [999, 1000, 12_345]) {
    const weights = weightsOf(rule, trials, true);
    expect(weights.reduce((total, weight) => total + weight)).toBe(trials);
    expect(weights).toEqual(weightsOf(rule, trials, false));
  }
});

test("trials that all end in one state overflow no counter", () => {
  expect(weightsOf(() => 1, 30_000, true)).toEqual([0, 30_000]);
});
