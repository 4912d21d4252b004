import { describe, expect, test } from "vitest";
import { matchupAt, matchupCount } from "../src/experiment/model/matchups.js";
import { readExperiment } from "../src/experiment/read/experiment.js";
import { measure } from "../src/matchup/measure.js";
import { BUILT_IN_SYSTEMS } from "../src/systems/built-in.js";
import { casesIn, expectRow } from "./support/cases.js";

const TRIALS = { exact: 1, "monte-carlo": 200_000, dice: 10_000 };

describe.each(BUILT_IN_SYSTEMS.map(({ id }) => id))("%s", (system) => {
  const cases = [
    ...casesIn(system),
    ...[...casesIn("worked"), ...casesIn("wh40k-rarer"), ...casesIn("effects")].filter(
      ({ experiment }) => experiment.system === system,
    ),
  ];

  describe.each(Object.keys(TRIALS))("on %s", (engine) => {
    test.each(cases.map((line) => [line.name, line]))("%s", async (_, line) => {
      const experiment = readExperiment({ ...line.experiment, engine, trials: TRIALS[engine], seed: 1 });
      expect(matchupCount(experiment)).toBe(line.expected.length);
      for (const [index, expected] of line.expected.entries()) {
        const row = await measure(matchupAt(experiment, index), experiment);
        expect(row.engine).toBe(engine);
        expectRow(row, expected);
      }
    });
  });
});
