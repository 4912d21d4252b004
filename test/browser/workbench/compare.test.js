import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { formatEstimate } from "../../../src/common/numbers.js";
import { folderWith, pointsmithProcess } from "../../support/command.js";
import { heatMap, typeIn } from "./cells.js";
import { press } from "./keeping.js";
import { holdFinalAnswers } from "./rough.js";
import {
  accessFaults,
  answered,
  bothWays,
  eventually,
  fromMenu,
  openWorkbench,
  SMALL_GAME,
} from "./support.js";

/** Exact, so that figures can be worked out by hand. */
const AIMED = `system: wh40k-10e
engine: exact
effects:
  Aim: { add: { weapon.hitModifier: 1 } }
  Smoke: { while: attacked, add: { weapon.hitModifier: -1 } }
weapons:
  Rifle: { range: 24, attacks: 6, skill: 4+, strength: 4 }
units:
  Guard: { points: 10, toughness: 4, wounds: 1, save: 7+, weapons: [Rifle], effects: [Aim] }
  <img src=x onerror=alert(1)>: { models: 20, points: 100, toughness: 4, wounds: 1, save: 7+ }
situations: { Near: { distance: 12 } }
`;
const MOB = "<img src=x onerror=alert(1)>";

async function tick(page, list, name) {
  await page.getByRole("button", { name: `${list}:` }).click();
  await page.getByRole("checkbox", { name, exact: true }).click();
  await page.keyboard.press("Escape");
}

bothWays((open) => {
  test("the heat map, the downloads and a cell's explanation are the command's", async () => {
    const { page, folder, command } = await open({ "game.yaml": SMALL_GAME });
    await answered(page);
    await pointsmithProcess(folder, "run", "game.yaml");
    const report = unzipSync((await fromMenu(page, /^Download$/, "The whole report")).bytes);
    expect(Object.keys(report)).toEqual(
      expect.arrayContaining(["results.json", "summary.csv", "index.html", "charts/efficiency.svg"]),
    );
    // A download has no index beside it, and was run in no folder.
    const inFolder =
      /<a href="..\/index.html">All reports<\/a> · |<p class="note">Type it in the folder .*?<\/p>/g;
    for (const [name, bytes] of Object.entries(report))
      expect(`${Buffer.from(bytes)}`, name).toBe(
        readFileSync(join(folder, "reports/game", name), "utf8").replace(inFolder, ""),
      );
    expect(`${(await fromMenu(page, "Download the chart: Who is worth", "SVG")).bytes}`).toMatch(
      /^<svg.*Riflemen/s,
    );
    expect(
      `${(await fromMenu(page, "Download the chart: What do you get", "PNG")).bytes.subarray(1, 4)}`,
    ).toBe("PNG");

    await page.getByLabel("Measure").selectOption("Damage");
    await page.getByRole("combobox", { name: "Situation" }).selectOption("Shooting");
    await tick(page, "Attackers", "Tank");
    const { results } = await command("run", "game.yaml", "--only", "attacker=Tank", "--only", "Shooting");
    const damage = Object.fromEntries(results.map((row) => [row.target, formatEstimate(row.damage)]));
    await eventually(() => heatMap(page)).toEqual({ Tank: damage });

    await page.locator(".heat button").first().focus();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    const dialog = page.getByRole("dialog", { name: "Tank against Tank" });
    await dialog.locator(".answer[data-status=done]").waitFor();
    expect(await dialog.locator(".headline-figures").textContent()).toContain(`Damage${damage.Tank}`);
    await dialog.getByRole("img", { name: "What is the chance of at least" }).first().waitFor();
    const { weapons } = await command("explain", "game.yaml", "--attacker", "Tank", "--target", "Tank");
    for (const line of weapons[0].needs) expect(await dialog.textContent()).toContain(line);
    // The Cannon has 6 attacks.
    await dialog
      .getByRole("img", { name: "At which step" })
      .locator("text", { hasText: /^6.00$/ })
      .hover();
    expect(await page.getByRole("tooltip").textContent()).toMatch(/^Attacks: Tank.*6\.00$/);
    expect(await accessFaults(page)).toEqual([]);
  });

  test("effects switch, an edit shows its move from the baseline, and a mistake leaves the old figures", async () => {
    const { page } = await open({ "game.yaml": AIMED });
    await page.getByLabel("Measure").selectOption("Kills");
    const kills = async () => (await heatMap(page)).Guard[MOB];
    // 6 attacks, of which half the hits wound: 4/6 hit with Aim, 3/6 with neither, and 2/6 with Smoke alone.
    await eventually(kills).toBe("2.00");
    await tick(page, "Effects", "Aim");
    await eventually(kills).toBe("1.50");
    await tick(page, "Effects", "Smoke");
    await eventually(kills).toBe("1.00");
    await page.getByRole("button", { name: "Effects:" }).click();
    await press(page, "As listed");
    await page.keyboard.press("Escape");
    await eventually(kills).toBe("2.00");

    await press(page, "Keep as baseline");
    // Strength 4 wounds toughness 3 on 3+: 6 x 4/6 x 4/6.
    await typeIn(page, MOB, "Toughness", "3");
    await eventually(kills).toBe("2.67 +0.667");
    await page.getByRole("tab", { name: "Changes" }).click();
    const findings = await (await answered(page)).textContent();
    expect(findings).toContain(MOB);
    expect(findings).toContain("toughness");
    expect(await page.locator("img").count()).toBe(0);

    await page.getByRole("tab", { name: "Compare" }).click();
    await typeIn(page, MOB, "Toughness", "hard");
    await page.getByText("These figures are old").waitFor();
    expect(await kills()).toBe("2.67 +0.667");
    await press(page, "Baseline kept");
    await page.getByRole("button", { name: "Go back to the baseline" }).click();
    await eventually(kills).toBe("2.00");
  });

  test("what changed is what diff says", async () => {
    const game = SMALL_GAME.replace(/^battle:.*\n/m, "");
    const edited = game.replace("toughness: 9", "toughness: 7");
    const { page, command } = await open({ "game.yaml": game });
    await answered(page);
    await press(page, "Keep as baseline");
    await typeIn(page, "Tank", "Toughness", "7");
    await page.getByRole("tab", { name: "Changes" }).click();
    await answered(page);
    const shown = JSON.parse((await fromMenu(page, /^Download$/, "diff.json")).bytes);
    const folder = folderWith({ "old.yaml": game, "new.yaml": edited });
    expect(shown.changes.length).toBeGreaterThan(0);
    expect(shown).toEqual(await command("diff", join(folder, "old.yaml"), join(folder, "new.yaml")));
  });
});

test("long work is rough at first, can be stopped, and outlives the death of any worker", async () => {
  const { page, faults, command } = await openWorkbench("from disk", {
    "game.yaml": SMALL_GAME.replace("20000", "1000000000"),
  });
  await page.locator("[data-rough=true]").waitFor();
  await press(page, "Stop");
  await page.getByText("Stopped before the end.").waitFor();
  expect(await page.getByText("Rough, from fewer trials").count()).toBe(1);

  await page.getByRole("tab", { name: "Text" }).click();
  const release = await holdFinalAnswers(page);
  await page.locator(".cm-content").fill(SMALL_GAME.replace("20000", "20000000"));
  await page.locator(".answer[data-status=working][data-old=false]").waitFor();
  await release();
  // The workers that had the stopped run may be being replaced, so each is sought until it is found.
  async function breakOne(name, code) {
    const tryIn = (worker) =>
      worker.evaluate(`self.name === "${name}" && !!setTimeout(() => { ${code} })`).catch(() => false);
    for (const worker of page.workers()) if (await tryIn(worker)) return true;
    return false;
  }
  await eventually(() => breakOne("jobs", "throw new Error('A test broke it.')")).toBe(true);
  for (const name of ["analysis", "document"])
    await eventually(() => breakOne(name, "self.close()")).toBe(true);
  await answered(page);
  const shown = JSON.parse((await fromMenu(page, /^Download$/, "results.json")).bytes);
  expect(shown.results).toEqual((await command("run", "game.yaml", "--trials", "20000000")).results);
  await page.locator(".cm-content").fill(SMALL_GAME.replaceAll("Brutes", "Ogres"));
  await eventually(async () => Object.keys(await heatMap(page))).toContain("Ogres");
  faults.splice(0, faults.length, ...faults.filter((fault) => !fault.includes("A test broke it.")));
});

test("a unit that the file does not list as a target can be picked as one", async () => {
  const { page } = await openWorkbench("from disk", { "game.yaml": `${AIMED}targets: [Guard]\n` });
  await page.getByLabel("Measure").selectOption("Kills");
  await tick(page, "Targets", MOB);
  await eventually(() => heatMap(page)).toEqual({ Guard: { [MOB]: "2.00" } });
});

test("harm to the attacker and a stage's spread are shown, and are in the downloads as the command has them", async () => {
  const game = `${AIMED.replace("strength: 4 }", "strength: 4, abilities: [Hazardous] }")}distributions: [hits]\n`;
  const { page, folder } = await openWorkbench("from disk", { "game.yaml": game });
  await answered(page);
  await pointsmithProcess(folder, "run", "game.yaml");
  for (const name of ["summary.csv", "distributions.csv"])
    expect(`${(await fromMenu(page, /^Download$/, name)).bytes}`).toBe(
      readFileSync(join(folder, "reports/game", name), "utf8"),
    );
  await page.locator(".heat button").last().click();
  // A 1 on one D6 takes the Guard's only wound, and 4 of its 6 attacks hit.
  await eventually(() => page.locator(".headline-figures").textContent()).toMatch(
    /Attacker damage0\.167.*Hits4\.00/,
  );
});
