// Bundled for the browser by import.test.js, which also runs it on Node to compare.
import { importFrom } from "../../src/import/import.js";
import { loadExperimentFrom } from "../../src/import/load.js";
import { memoryFiles } from "../../src/import/memory-files.js";
import { readResultsFrom } from "../../src/import/results/read-results.js";

export async function readEverything(contents) {
  const files = memoryFiles(contents);
  const rows = [];
  for await (const row of (await readResultsFrom(files, "reports/army")).rows()) rows.push(row);
  return {
    rows,
    experiment: (await loadExperimentFrom(files, "lists/army.yaml")).data,
    ninth: await importFrom(files, ["sheets"], { system: "wh40k-9e" }),
    tenth: await importFrom(files, ["patrol.rosz", "data/marsh.cat", "miners"]),
  };
}
