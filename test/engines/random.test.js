import fc from "fast-check";
import { sampleCorrelation } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { step } from "../../src/dice/steps.js";
import { RolledDice } from "../../src/engines/dice/rolled-dice.js";
import { aliasOf, columnBits } from "../../src/engines/monte-carlo/alias.js";
import { compile } from "../../src/engines/monte-carlo/compile.js";
import { kernelFor } from "../../src/engines/monte-carlo/kernel.js";
import { LaneSampler } from "../../src/engines/monte-carlo/sampler.js";
import { streamOf } from "../../src/engines/random/stream.js";
import { twisterWords } from "../../src/engines/random/twister.js";
import { nextWord, xoshiroWords } from "../../src/engines/random/xoshiro.js";
import { Row } from "../../src/engines/tables/row.js";
import { Tables } from "../../src/engines/tables/tables.js";
import { Vocabulary } from "../../src/engines/vocabulary.js";

const vocabulary = new Vocabulary([], []);

/** Pearson's statistic as a standard normal deviate, by the Wilson-Hilferty transform. */
function uniformityScore(counts) {
  const each = counts.reduce((sum, count) => sum + count) / counts.length;
  const statistic = counts.reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  const spread = 2 / (9 * (counts.length - 1));
  return (Math.cbrt(statistic / (counts.length - 1)) - 1 + spread) / Math.sqrt(spread);
}

function pairsPlan(sides) {
  const roll = step((state, dice) => state * sides + dice.roll(sides) - 1);
  return compile({ start: 0, steps: [roll, roll] }, new Tables(vocabulary));
}

describe.each([2, 3, 6, 10, 20])("pairs of D%i are uniform", (sides) => {
  test.each([twisterWords, xoshiroWords])("as real dice", (wordsOf) => {
    const dice = new RolledDice(wordsOf(streamOf(1), 0), vocabulary);
    const counts = Array(sides * sides).fill(0);
    for (let pair = 0; pair < 400_000; pair++)
      counts[(dice.roll(sides) - 1) * sides + dice.roll(sides) - 1]++;
    expect(Math.abs(uniformityScore(counts))).toBeLessThan(4);
  });

  test("in the kernel", () => {
    const { weights } = new LaneSampler(pairsPlan(sides), vocabulary, streamOf(1), kernelFor(true)).sample(
      0,
      2e7,
    );
    expect(weights).toHaveLength(sides * sides);
    expect(Math.abs(uniformityScore(weights))).toBeLessThan(4);
  });
});

test("a word that would bias a die is passed over", () => {
  // 2^31 - 1 lies past the last whole multiple of 6^10, so only the zeros are used, and they give 1s.
  let calls = 0;
  const dice = new RolledDice(() => (calls++ % 2 === 0 ? 0xffffffff : 0), vocabulary);
  expect(new Set(Array.from({ length: 1000 }, () => dice.roll(6)))).toEqual(new Set([1]));
});

describe("neighbouring streams are uncorrelated", () => {
  const compiled = pairsPlan(6);
  const sum = ({ states, weights }) =>
    states.reduce((total, state, index) => total + state * weights[index], 0);
  const kernelSum = (stream, chunk) =>
    sum(new LaneSampler(compiled, vocabulary, stream, kernelFor(true)).sample(chunk * 1e4, chunk * 1e4 + 4));
  const firstWord = (stream, chunk) => twisterWords(stream, chunk)();

  describe.each([
    ["the kernel", kernelSum],
    ["real dice", firstWord],
  ])("in %s", (_, figureOf) => {
    test.each([
      ["by seed", (n) => figureOf(streamOf(n, "Rifle"), 0)],
      ["by chunk", (n) => figureOf(streamOf(1, "Rifle"), n)],
      ["by name", (n) => figureOf(streamOf(1, `Rifle ${n}`), 0)],
    ])("%s", (_how, figure) => {
      const figures = Array.from({ length: 4001 }, (_figure, n) => figure(n));
      // The correlation of 4,000 independent pairs has a standard error of 1 / sqrt(4000).
      expect(Math.abs(sampleCorrelation(figures.slice(1), figures.slice(0, -1)))).toBeLessThan(
        4 / Math.sqrt(4000),
      );
    });
  });
});

test("names cannot be cut differently to give one stream", () => {
  expect(streamOf(1, "ab", "c")).not.toEqual(streamOf(1, "a", "bc"));
});

test("the generator is xoshiro128++", () => {
  // From the state 1, 2, 3, 4 the first word is rotl(1 + 4, 7) + 1 = 641. The state becomes 7, 0, 1026, 12288,
  // so the second is rotl(7 + 12288, 7) + 7 = 1573767. The rest are from the tests of Rust's rand_xoshiro.
  const state = new Int32Array(16);
  for (const word of [0, 1, 2, 3]) state[4 * word] = word + 1;
  const words = Array.from({ length: 6 }, () => nextWord(state, 0) >>> 0);
  expect(words).toEqual([641, 1573767, 3222811527, 3517856514, 836907274, 4247214768]);
});

test("an alias table gives each cell its chance", () => {
  const weight = fc.oneof(fc.double({ min: 1e-12, max: 1, noNaN: true }), fc.constantFrom(0.25, 0.5, 1));
  const law = fc.property(fc.array(weight, { minLength: 1, maxLength: 70 }), (weights) => {
    const total = weights.reduce((sum, each) => sum + each);
    const chances = weights.map((each) => each / total);
    const table = aliasOf(new Row([...chances.keys()], chances));
    const span = 2 ** (32 - columnBits(chances.length));
    const words = chances.map(() => 0);
    for (let column = 0; column < table.length / 3; column++) {
      const below = (table[3 * column] >>> 0) - column * span;
      expect(below >= 0 && below < span).toBe(true);
      words[table[3 * column + 1]] += below;
      words[table[3 * column + 2]] += span - below;
    }
    // Each of at most 128 columns rounds to the nearest word.
    for (const [cell, chance] of chances.entries())
      expect(Math.abs(words[cell] - chance * 2 ** 32)).toBeLessThan(65);
  });
  fc.assert(law, { seed: 1 });
});
