import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { readExperiment } from "../../src/experiment/read/experiment.js";
import { namedSystems } from "../../src/experiment/read/system.js";
import { withReference } from "../../src/experiment/reference/markdown.js";
import { experimentSchema } from "../../src/experiment/reference/schema.js";
import { loadExperiment } from "../../src/node/files/load-experiment.js";
import { writeStarter } from "../../src/node/files/starter.js";
import { BUILT_IN_SYSTEMS } from "../../src/systems/built-in.js";
import { casesIn } from "../support/cases.js";
import { folderWith, RIFLE, sample, TROOPER } from "./support.js";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const textOf = (path) => readFileSync(inProject(path), "utf8");
const pointsmith = (cwd, ...words) =>
  spawnSync(process.execPath, [inProject("dist/node/cli/bin.js"), ...words], { cwd, encoding: "utf8" });

describe('what "npm run generate" writes is not stale', () => {
  test("the schema", () =>
    expect(textOf("experiment.schema.json").trim() === JSON.stringify(experimentSchema(namedSystems()))).toBe(
      true,
    ));

  test.each(BUILT_IN_SYSTEMS)("the page of $id", (system) => {
    const page = textOf(`docs/games/${system.id}.md`);
    expect(page).toBe(withReference(page, system));
  });
});

describe("the JSON Schema", () => {
  const ajv = new Ajv({ allowUnionTypes: true, allowMatchingProperties: true });
  const validate = ajv.compile(experimentSchema(namedSystems()));
  const expectValid = (json) => expect(validate(json), ajv.errorsText(validate.errors)).toBe(true);

  test.each(readdirSync(inProject("experiments")).filter((name) => name.endsWith(".yaml")))(
    "accepts %s",
    (name) => expectValid(parse(textOf(`experiments/${name}`), { merge: true })),
  );

  test.each(BUILT_IN_SYSTEMS)("accepts the starter, armoury and cases of $id", ({ id, starter, armoury }) => {
    expectValid(parse(starter));
    expectValid({ system: id, ...armoury });
    for (const { experiment } of casesIn(id)) {
      expectValid(experiment);
      expectValid(readExperiment(experiment).data);
    }
  });

  test("accepts other spellings, and sheets", () =>
    expectValid({
      ...sample(),
      weapons: "weapons.csv",
      units: ["army.xlsx#Units", { It: { T: 3, "Feel no pain": "5+" } }],
    }));

  test.each([
    { titel: "x" },
    { system: "wh40k" },
    { engine: "quick" },
    { rules: { criticals: true } },
    { weapons: { It: { ...RIFLE, strenght: 4 } } },
    { weapons: { It: { modes: { High: { strenght: 4 } } } } },
    { units: { It: { ...TROOPER, resilience: 4 } } },
    { units: { It: { ...TROOPER, models: 0 } } },
    { situations: { It: { phase: "mellee" } } },
    { attackers: [{ unit: "Squad", eachWepon: "all" }] },
    { expect: [{ kills: { most: 1 } }] },
  ])("rejects %j", (changes) => expect(validate(sample(changes))).toBe(false));
});

describe("init", () => {
  test.each(BUILT_IN_SYSTEMS)("writes an experiment in $id that reads, as YAML or JSON", async (system) => {
    const [yaml, json] = ["new/start.yaml", "start.json"].map((name) => join(folderWith(), name));
    await writeStarter(system, yaml);
    await writeStarter(system, json);
    expect((await loadExperiment(json)).data).toEqual((await loadExperiment(yaml)).data);
    const [, schema] = /^# yaml-language-server: \$schema=(.*)/.exec(readFileSync(yaml, "utf8"));
    expect(fileURLToPath(new URL(schema, pathToFileURL(yaml)))).toBe(inProject("experiment.schema.json"));
  });

  test("never overwrites", () => {
    const folder = folderWith({ "mine.yaml": "mine" });
    expect(pointsmith(folder, "init", "warpath-2", "mine.yaml")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/exists already/),
    });
    expect(readFileSync(join(folder, "mine.yaml"), "utf8")).toBe("mine");
    expect(JSON.parse(pointsmith(folder, "init", "warpath-2", "--json").stdout)).toEqual({
      system: "warpath-2",
      file: "warpath-2.yaml",
    });
    expect(existsSync(join(folder, "warpath-2.yaml"))).toBe(true);
  });
});

test("systems lists the games, describes one, and suggests a name", () => {
  const { systems } = JSON.parse(pointsmith(".", "systems", "--json").stdout);
  expect(systems.map(({ id }) => id)).toEqual(expect.arrayContaining(BUILT_IN_SYSTEMS.map(({ id }) => id)));
  const { options, armoury } = JSON.parse(pointsmith(".", "systems", "warpath-2", "--json").stdout);
  expect(options).toMatchObject([{ name: "sevenPlus", default: "half-dice" }]);
  expect(armoury.units).toHaveProperty("Warlord");
  expect(pointsmith(".", "systems", "halo-tactics").stdout).toMatch(/Assumed rules.*Gravity Hammer/s);
  expect(pointsmith(".", "systems", "halo")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/"halo-tactics"\?/),
  });
});
