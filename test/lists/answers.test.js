import { expect, test } from "vitest";
import { findLists, readExperiment } from "../../src/index.js";
import { listsAnswers } from "../../src/report/lists/answers.js";
import { game, squad } from "./rosters.js";

const experiment = readExperiment(
  game(
    { Reds: squad("Red", { points: 50 }) },
    { battle: { budget: 100, rounds: 2 }, ask: [{ worth: "Reds" }] },
  ),
);
const found = await findLists(experiment, { trials: 100, workers: 1 });

test.each([
  [1, 3, "Too few strong lists were found to judge Reds by."],
  [4, 0, "Too few strong lists were found to judge Reds by."],
  [5, 3, "Yes: strong lists favour Reds."],
  [5, 0, "Perhaps not: strong lists avoid Reds."],
  [5, 1.2, "Strong lists take Reds about as often as random ones do."],
])("%i strong lists that take %d, where random ones take 1, answer: %s", (strong, mean, headline) => {
  const takes = [{ unit: "Reds", least: 0, mean, most: 3, usual: 1 }];
  const factions = [{ ...found.factions[0], strong, takes }];
  expect(listsAnswers(experiment, { ...found, factions })[0].headline).toBe(headline);
});
