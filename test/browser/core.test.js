import { expect, onTestFinished, test } from "vitest";
import { bundleForBrowser } from "../support/bundle.js";
import { inProject } from "../support/command.js";
import { skirmish, twiceTheShots } from "../support/skirmish.js";
import { launch } from "./chromium.js";
import { analyse } from "./core-entry.js";

test("an experiment is run, priced and reported in a browser as it is on Node", async () => {
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await (await browser.newContext({ offline: true })).newPage();
  await page.addScriptTag({ content: await bundleForBrowser(inProject("test/browser/core-entry.js")) });

  const found = await page.evaluate((data) => globalThis.bundle.analyse(data), skirmish(twiceTheShots));
  expect(found.names).toEqual(expect.arrayContaining(["index.html", expect.stringMatching(/\.svg$/)]));
  expect(found).toEqual(await analyse(skirmish(twiceTheShots)));
});
