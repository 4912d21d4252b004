import { expect, test } from "vitest";
import { parse } from "yaml";
import { battleMatrix, loadExperiment, readExperiment, runExperiment } from "../../src/index.js";
import { BUILT_IN_SYSTEMS } from "../../src/systems/built-in.js";
import { folderWith, inProject, pointsmith } from "../support/command.js";

test.each(BUILT_IN_SYSTEMS)(
  "the starter of $id runs, and its armies and factions fight",
  async ({ starter }) => {
    const file = parse(starter);
    const experiment = readExperiment(file, { trials: 200 });
    expect(experiment.warnings).toEqual([]);
    const { results } = await runExperiment(experiment, { workers: 1 });
    expect(results.some(({ damage }) => damage.mean > 0)).toBe(true);

    const { battles, notes } = await battleMatrix(experiment, { trials: 100, workers: 1 });
    expect(battles.map(({ sides }) => sides.a.kind)).toEqual(["army", "faction"]);
    expect(battles.filter(({ isStalemate }) => isStalemate)).toEqual([]);
    // A unit without a move, or a budget that cannot be filled, would have a note.
    expect([...notes, ...battles.flatMap((battle) => battle.notes)]).toEqual([]);
  },
);

test("init names the commands to try next", async () => {
  const { stdout } = await pointsmith(folderWith(), "init", "custom", "my game.yaml");
  for (const name of ["battle", "price", "lists", "run"])
    expect(stdout).toContain(`pointsmith ${name} "my game.yaml"`);
});

test("the example of docs/pricing.md reads its sheets with no warning, and its three factions fight", async () => {
  const game = await loadExperiment(inProject("examples/three-factions/game.yaml"));
  expect(game.warnings).toEqual([]);
  expect(game.data.units.Stalkers).toMatchObject({ faction: "Brood", move: 12, moraleTest: "D6 >= 4" });
  const { standings } = await battleMatrix(game, { trials: 10, workers: 1 });
  expect(standings.map(({ name }) => name).sort()).toEqual(["Brood", "League", "Synod"]);
});
