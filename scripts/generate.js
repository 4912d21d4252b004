// Rewrites what is made from the games' definitions: the JSON Schema, and the reference in each game's page.
import { readFileSync, writeFileSync } from "node:fs";
import { namedSystems } from "../build/experiment/read/system.js";
import { withReference } from "../build/experiment/reference/markdown.js";
import { experimentSchema } from "../build/experiment/reference/schema.js";
import { BUILT_IN_SYSTEMS } from "../build/systems/built-in.js";

const inProject = (path) => new URL(`../${path}`, import.meta.url);

writeFileSync(inProject("experiment.schema.json"), `${JSON.stringify(experimentSchema(namedSystems()))}\n`);
for (const system of BUILT_IN_SYSTEMS) {
  const page = inProject(`docs/games/${system.id}.md`);
  writeFileSync(page, withReference(readFileSync(page, "utf8"), system));
}
