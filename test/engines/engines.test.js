import { describe, expect, test } from "vitest";
import { RuleError } from "../../src/common/errors.js";
import { parseDiceExpression, rolled } from "../../src/dice/expression.js";
import { shared } from "../../src/dice/shared.js";
import { chain, draw, named, repeat, select, step, until } from "../../src/dice/steps.js";
import { diceSampler } from "../../src/engines/dice/sampler.js";
import { solve } from "../../src/engines/exact.js";
import { compile } from "../../src/engines/monte-carlo/compile.js";
import { kernelFor, simdKernel } from "../../src/engines/monte-carlo/kernel.js";
import { LaneSampler } from "../../src/engines/monte-carlo/sampler.js";
import { streamOf } from "../../src/engines/random/stream.js";
import { twisterWords } from "../../src/engines/random/twister.js";
import { TablesTooLarge } from "../../src/engines/tables/budget.js";
import { TableCache } from "../../src/engines/tables/cache.js";
import { Tables } from "../../src/engines/tables/tables.js";
import { Vocabulary } from "../../src/engines/vocabulary.js";
import { samplingMargin } from "../support/cases.js";

const vocabulary = new Vocabulary(["one", "six", "even"], ["rolls", "pips"]);
const stream = streamOf(1, "test");
const fresh = (counting) => new Tables(vocabulary, counting);
const lanes = (plan, simd = true) =>
  new LaneSampler(compile(plan, fresh()), vocabulary, stream, kernelFor(simd));
const rolledDice = (plan) => diceSampler(plan, vocabulary, (chunk) => twisterWords(stream, chunk));

function chancesOf({ states, weights }, total = 1) {
  const chances = {};
  for (const [index, state] of states.entries()) {
    const key = JSON.stringify(state);
    if (weights[index] > 0) chances[key] = (chances[key] ?? 0) + weights[index] / total;
  }
  return chances;
}

const addDie = step((total, dice) => {
  const face = dice.roll(6);
  if (face === 1) dice.mark("one");
  if (face === 6) dice.mark("six");
  if (face % 2 === 0) dice.mark("even");
  dice.count("rolls");
  dice.count("pips", face);
  return total + face;
});
const coin = step((heads, dice) => heads + dice.roll(2) - 1);
const sixOrAgain = step(({ tries }, dice) => {
  dice.count("rolls");
  return { tries: Math.min(3, tries + 1), done: dice.roll(6) === 6 };
});
const openEnded = draw((dice) => {
  let sixes = 0;
  while (dice.roll(6) === 6) sixes++;
  return Math.min(sixes, 2);
});

const PLANS = {
  "two dice": {
    plan: { start: 0, steps: [addDie, named("second", addDie)] },
    chances: Object.fromEntries(
      [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map((ways, index) => [index + 2, ways / 36]),
    ),
    // At least one 1 is 1 - (5/6)^2, and at least one even face is 1 - (1/2)^2.
    events: [11 / 36, 11 / 36, 3 / 4],
  },
  "a rolled number of coins": {
    plan: { start: 0, steps: [repeat(coin, rolled(parseDiceExpression("D3-1")))] },
    // 0, 1 or 2 coins: no head is (1 + 1/2 + 1/4) / 3, one is (1/2 + 1/2) / 3, and two is (1/4) / 3.
    chances: { 0: 7 / 12, 1: 4 / 12, 2: 1 / 12 },
  },
  "a loop over object states": {
    plan: { start: { tries: 0, done: false }, steps: [until(sixOrAgain, ({ done }) => done)] },
    chances: {
      '{"tries":1,"done":true}': 1 / 6,
      '{"tries":2,"done":true}': 5 / 36,
      '{"tries":3,"done":true}': 25 / 36,
    },
  },
  "an open-ended roll": {
    plan: { start: 5000, steps: [step((state, dice) => state + dice.draw(openEnded))] },
    chances: { 5000: 5 / 6, 5001: 5 / 36, 5002: 1 / 36 },
  },
  "a step chosen by the state": {
    plan: { start: 0, steps: [coin, select((heads) => (heads === 1 ? chain([coin, coin]) : chain([])))] },
    chances: { 0: 1 / 2, 1: 1 / 8, 2: 1 / 4, 3: 1 / 8 },
  },
  "a state that comes back": {
    plan: { start: 0, steps: Array(3).fill(step((side, dice) => (dice.roll(4) === 1 ? side : 1 - side))) },
    // An odd number of flips, each with chance 3/4: (1 - (1 - 2 * 3/4)^3) / 2.
    chances: { 0: 7 / 16, 1: 9 / 16 },
  },
  "no steps": { plan: { start: 7, steps: [] }, chances: { 7: 1 } },
};

describe.each(Object.entries(PLANS))("%s", (_, { plan, chances, events = [0, 0, 0] }) => {
  test("is exact", () => {
    const outcomes = solve(plan, fresh());
    const found = chancesOf(outcomes);
    expect(Object.keys(found).sort()).toEqual(Object.keys(chances).sort());
    for (const [state, chance] of Object.entries(chances)) expect(found[state]).toBeCloseTo(chance, 12);
    for (const [event, chance] of events.entries()) expect(outcomes.events[event]).toBeCloseTo(chance, 12);
  });

  test.each([
    ["monte-carlo", lanes, 2_000_003],
    ["dice", rolledDice, 200_003],
  ])("is sampled by %s", (_engine, samplerOf, trials) => {
    const outcomes = samplerOf(plan).sample(0, trials);
    expect(outcomes.weights.reduce((sum, weight) => sum + weight)).toBe(trials);
    const found = chancesOf(outcomes, trials);
    const expectNear = (share, chance) =>
      expect(Math.abs(share - chance)).toBeLessThan(samplingMargin(chance * (1 - chance), 1, trials));
    expect(Object.keys(found).sort()).toEqual(Object.keys(chances).sort());
    for (const [state, chance] of Object.entries(chances)) expectNear(found[state], chance);
    for (const [event, chance] of events.entries()) expectNear(outcomes.events[event] / trials, chance);
  });

  test("gives the same bits with SIMD and without", () => {
    expect(lanes(plan, false).sample(0, 25_001)).toEqual(lanes(plan, true).sample(0, 25_001));
  });
});

test("the SIMD kernel really runs here", () => {
  expect(simdKernel()).toBeDefined();
  expect(kernelFor(true)).not.toBe(kernelFor(false));
});

test.each([lanes, rolledDice])("trials add up the same however they are split", (samplerOf) => {
  const sampler = samplerOf(PLANS["two dice"].plan);
  const whole = chancesOf(sampler.sample(0, 35_000));
  const late = chancesOf(sampler.sample(20_000, 35_000));
  samplerOf(PLANS["an open-ended roll"].plan).sample(0, 10);
  const early = chancesOf(sampler.sample(0, 20_000));
  for (const [state, count] of Object.entries(whole)) expect(early[state] + late[state]).toBe(count);
});

test("each copy in a plan is a draw of its own", () => {
  expect(lanes({ start: 0, steps: Array(20).fill(coin) }).draws).toBe(20);
});

test("mean counts pass through every way of joining steps", () => {
  const countsOf = (start, ...steps) => solve({ start, steps }, fresh(true)).counts;
  const nested = step((total, dice) => (dice.roll(2) === 1 ? dice.run(repeat(addDie, 4), total) : total));
  const expectCounts = (counts, rolls) => {
    expect(counts[0]).toBeCloseTo(rolls, 10);
    expect(counts[1]).toBeCloseTo(3.5 * rolls, 10);
  };
  expectCounts(countsOf(0, addDie, repeat(addDie, rolled(parseDiceExpression("D6")))), 1 + 3.5);
  expectCounts(countsOf(0, nested, nested), 2 * (4 / 2));
  // The wait for a 6 is geometric, with a mean of 6 rolls.
  expect(
    countsOf({ tries: 0, done: false }, PLANS["a loop over object states"].plan.steps[0])[0],
  ).toBeCloseTo(6, 10);
});

describe("a rule that breaks its contract", () => {
  test("is caught asking for different dice on a replay", () => {
    let calls = 0;
    const fickle = step((_, dice) => dice.roll(++calls % 2 === 0 ? 6 : 4));
    expect(() => solve({ start: 0, steps: [fickle] }, fresh())).toThrow(/not a pure function/);
  });

  test.each([
    [
      "a loop that is never done",
      until(
        step((state, dice) => state + 0 * dice.roll(2)),
        () => false,
      ),
    ],
    [
      "a rule that rolls for ever",
      step((_, dice) => {
        for (;;) dice.roll(6);
      }),
    ],
  ])("%s has no tables, and is an error with real dice", (_, endless) => {
    const plan = { start: 0, steps: [endless] };
    expect(() => solve(plan, fresh())).toThrow(TablesTooLarge);
    expect(() => rolledDice(plan).sample(0, 1)).toThrow(/never ends/);
  });

  test("may not mark an event that its game lacks, or roll an impossible die", () => {
    for (const play of [
      (_, dice) => dice.mark("sixx"),
      (_, dice) => dice.roll(0),
      (_, dice) => dice.roll(2.5),
    ]) {
      const plan = { start: 0, steps: [step(play)] };
      expect(() => solve(plan, fresh())).toThrow(RuleError);
      expect(() => rolledDice(plan).sample(0, 1)).toThrow(RuleError);
    }
  });
});

describe("shared tables", () => {
  test("a factory gives one step for arguments of one content", () => {
    const factory = shared((_options) => step((state) => state));
    expect(factory({ need: [3, "a"] })).toBe(factory({ need: [3, "a"] }));
    for (const other of [
      { need: [3.5, "a"] },
      { need: [3, "a"], more: 1 },
      { want: [3, "a"] },
      { need: [3] },
    ]) {
      expect(factory(other)).not.toBe(factory({ need: [3, "a"] }));
    }
  });

  test("what was cached changes neither the order of outcomes nor a bit of them", () => {
    const plan = { start: { tries: 0, done: false }, steps: [sixOrAgain, sixOrAgain] };
    const cache = new TableCache(vocabulary);
    cache.use((tables) =>
      solve({ start: { tries: 1, done: true }, steps: [sixOrAgain, sixOrAgain] }, tables),
    );
    expect(cache.use((tables) => solve(plan, tables))).toEqual(solve(plan, fresh()));
  });

  test("work that fits alone is not refused because the cache was in use", () => {
    const cache = new TableCache(vocabulary);
    const spend = (amount) => (tables) => {
      tables.charge(amount);
      return tables.budget.spent;
    };
    expect(cache.use(spend(1e6))).toBe(1e6);
    expect(cache.use(spend(1e6))).toBe(2e6);
    expect(cache.use(spend(49e6))).toBe(49e6);
    expect(cache.use(spend(1))).toBe(1);
    expect(() => cache.use(spend(51e6))).toThrow(TablesTooLarge);
  });
});
