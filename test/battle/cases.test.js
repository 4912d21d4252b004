import { describe, expect, test } from "vitest";
import { battle, readExperiment } from "../../src/index.js";
import { casesIn, samplingMargin } from "../support/cases.js";

// Each case was played 200,000 times by a plain reference program, and is rounded to four places.
describe.each([
  ["monte-carlo", 3000],
  ["dice", 1500],
])("on %s", (engine, trials) => {
  test.each(casesIn("battles"))("$name", async ({ experiment, a, b, battles, expected }) => {
    const found = await battle(readExperiment(experiment, { engine }), a, b, { trials });
    expect(found).toMatchObject({ engine, trials });
    const within = (variance, range) =>
      samplingMargin(variance, range, trials) + samplingMargin(variance, range, battles) + 5e-5;
    for (const key of ["winA", "winB", "draw"]) {
      const chance = expected[key];
      expect(Math.abs(found[key].mean - chance), key).toBeLessThan(within(chance * (1 - chance), 1));
    }
    const variance = trials * ((found.margin.high - found.margin.low) / (2 * 1.96)) ** 2;
    expect(Math.abs(found.margin.mean - expected.margin)).toBeLessThan(within(variance, 1));
  });
});
