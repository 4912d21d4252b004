import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CORRECTED_ASSUMPTIONS } from "./corrections.js";
import { command, copyOfFiles, differences, loadLibrary, releases } from "./releases.js";
import { jsonIn } from "./surface.js";

const { diffExperiments, loadExperiment, readExperiment, readResults, runExperiment } = await loadLibrary();

async function printedBy(cwd, ...words) {
  const { status, stdout, stderr } = await command(cwd, ...words, "--allow-code", "--json");
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

function expectNoChange({ counts, edits }, { results }) {
  expect(counts).toMatchObject({ matchups: results.length, moved: 0, changes: 0, added: 0, removed: 0 });
  expect(edits).toEqual([]);
}

const runsIn = (folder) =>
  readdirSync(join(folder, "results")).flatMap((name) =>
    readdirSync(join(folder, "results", name)).map((engine) => ({ name, engine })),
  );

describe.each(releases)("release $commit", ({ commit, folder }) => {
  describe.each(runsIn(folder))("$name on $engine", ({ name, engine }) => {
    const report = join(folder, "results", name, engine);
    const stored = jsonIn(report, "results.json");

    test("its results open whole", async () => {
      const saved = await readResults(join(report, "results.json"));
      const results = [];
      for await (const row of saved.rows()) results.push(row);
      expect({ ...saved, results, assumptions: await saved.assumptions() }).toMatchObject(stored);
    });

    // A game in code imports "pointsmith", so it is run by the command, away from vitest's module loader.
    if (stored.experiment.system.endsWith(".mjs")) {
      test("its file gives the same numbers", async () => {
        const found = await printedBy(copyOfFiles(folder), "run", `${name}.yaml`, "--engine", engine);
        expect(differences(stored, found)).toEqual([]);
      });

      // Each of these starts a process, and what they read does not depend on the engine.
      if (engine !== "monte-carlo") return;

      test("the experiment in its results gives the same numbers", async () => {
        const copy = copyOfFiles(folder);
        writeFileSync(join(copy, "embedded.json"), JSON.stringify(stored.experiment));
        expect(differences(stored, await printedBy(copy, "run", "embedded.json"))).toEqual([]);
      });

      test("a diff of its results against its file finds nothing", async () => {
        expectNoChange(await printedBy(copyOfFiles(folder), "diff", report, `${name}.yaml`), stored);
      });
      return;
    }

    const load = () => loadExperiment(join(folder, "files", `${name}.yaml`), { engine });

    test("its file gives the same numbers", async () => {
      expect(differences(stored, await runExperiment(await load()))).toEqual([]);
    });

    const corrected = CORRECTED_ASSUMPTIONS.filter(
      ({ release, results }) => release === commit && results.includes(name),
    );
    if (corrected.length > 0) {
      test("its assumptions differ only by their corrections", async () => {
        expect(stored.assumptions).toEqual(expect.arrayContaining(corrected.map(({ was }) => was)));
        const wanted = stored.assumptions.flatMap((sentence) => {
          const correction = corrected.find(({ was }) => was === sentence);
          return correction ? (correction.now ?? []) : sentence;
        });
        expect((await runExperiment(await load())).assumptions).toEqual(wanted);
      });
    }

    test("the experiment in its results gives the same numbers", async () => {
      const { experiment } = await readResults(report);
      expect(differences(stored, await runExperiment(readExperiment(experiment)))).toEqual([]);
    });

    test("a diff of its results against its file finds nothing", async () => {
      expectNoChange(await diffExperiments(await readResults(report), await load()), stored);
    });
  });
});

test("a changed figure, a lost key and a lost row all count as differences", () => {
  const stored = { rows: [{ mean: 1, name: "A" }] };
  expect(differences(stored, { rows: [{ mean: 1, name: "A", added: 2 }] })).toEqual([]);
  expect(differences(stored, { rows: [{ mean: 1.000001, name: "A" }] })).toHaveLength(1);
  expect(differences(stored, { rows: [{ mean: 1 }] })).toHaveLength(1);
  expect(differences(stored, { rows: [] })).toHaveLength(1);
});
