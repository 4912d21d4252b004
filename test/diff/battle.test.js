import { expect, test } from "vitest";
import { diffExperiments, readExperiment } from "../../src/index.js";
import { plainGame, RIFLE, troopers } from "../support/plain-game.js";

test("a change under battle is an edit", async () => {
  const version = (objectives) =>
    readExperiment(plainGame({ Rifle: RIFLE }, { Squad: troopers(["Rifle"]) }, { battle: { objectives } }));
  const { edits } = await diffExperiments(version(2), version(5), { prices: false });
  expect(edits).toMatchObject([{ kind: "experiment", field: "battle > objectives", before: 2, after: 5 }]);
});
