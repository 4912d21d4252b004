import { expect, onTestFinished, test } from "vitest";
import { ARMY_FILES } from "../import/army-files.js";
import { bundleForBrowser } from "../support/bundle.js";
import { inProject } from "../support/command.js";
import { launch } from "./chromium.js";
import { readEverything } from "./import-entry.js";

test("experiments, imports and results are read in a browser as they are on Node", async () => {
  const code = await bundleForBrowser(inProject("test/browser/import-entry.js"));
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await (await browser.newContext({ offline: true })).newPage();
  await page.addScriptTag({ content: code });
  expect(await page.evaluate("[typeof Buffer, typeof process]")).toEqual(["undefined", "undefined"]);

  const read = await page.evaluate((contents) => globalThis.bundle.readEverything(contents), ARMY_FILES);
  expect(Object.keys(read.tenth.experiment.units)).toEqual(["Reeve", "Reeve (2)", "Digger"]);
  expect(read).toEqual(await readEverything(ARMY_FILES));
});
