import { isBuiltin } from "node:module";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { ARMY_FILES } from "../import/army-files.js";
import { inProject } from "../support/command.js";
import { launch } from "./chromium.js";
import { readEverything } from "./import-entry.js";

/** Left to itself, Vite would put an empty module in the place of one of Node's. */
const refuseNode = {
  name: "refuse-node",
  enforce: "pre",
  resolveId(id, importer) {
    if (isBuiltin(id)) throw new Error(`${importer} imports ${id}.`);
  },
};

test("experiments, imports and results are read in a browser as they are on Node", async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    plugins: [refuseNode],
    build: {
      write: false,
      lib: { entry: inProject("test/browser/import-entry.js"), formats: ["iife"], name: "bundle" },
    },
  });
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await (await browser.newContext({ offline: true })).newPage();
  await page.addScriptTag({ content: output[0].code });
  expect(await page.evaluate("[typeof Buffer, typeof process]")).toEqual(["undefined", "undefined"]);

  const read = await page.evaluate((contents) => globalThis.bundle.readEverything(contents), ARMY_FILES);
  expect(Object.keys(read.tenth.experiment.units)).toEqual(["Reeve", "Reeve (2)", "Digger"]);
  expect(read).toEqual(await readEverything(ARMY_FILES));
});
