// The page, in Chromium. BENCH_FACTION may name an experiment, such as an imported faction, to type and scroll in.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { formatEstimate } from "../build/common/numbers.js";
import { launch } from "../test/browser/chromium.js";
import { cellOf, heatMap } from "../test/browser/workbench/cells.js";
import { catalogueOf } from "./catalogue-list.js";
import { command, medians, pathOf, scratch, show, timed } from "./harness.js";

const DONE = ".answers .answer[data-status=done][data-old=false]";
/** Long enough for the charts that follow an answer to be drawn. */
const REST_MILLISECONDS = 1500;

async function withPage(browser, work) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(1_800_000);
  await page.goto(new URL("../dist/workbench.html", import.meta.url).href);
  await page.locator(".starters button").first().waitFor();
  try {
    return await work(page, (files) => page.locator("input[type=file]").setInputFiles(files));
  } finally {
    await page.close();
  }
}

/** Runs in the page. From the next Enter: the seconds until a frame is drawn with new figures, and with final ones. */
function watchForFigures() {
  const answer = document.querySelector(".answers .answer");
  const before = answer.querySelector(".heat").textContent;
  const drawnWhen = (test) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (answer.querySelector(".heat").textContent === before || !test()) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(answer, { subtree: true, characterData: true, childList: true, attributes: true });
    });
  const entered = new Promise((resolve) =>
    document.addEventListener("keydown", ({ timeStamp }) => resolve(timeStamp), {
      capture: true,
      once: true,
    }),
  );
  globalThis.watched = Promise.all([
    entered,
    drawnWhen(() => true),
    drawnWhen(() => answer.dataset.status === "done"),
  ]).then(([began, ...ends]) => ends.map((end) => (end - began) / 1000));
}

function checkCells(what, shown, { results }, attacker) {
  const rows = results.filter((row) => row.attacker === attacker);
  for (const target of new Set(rows.map((row) => row.target))) {
    const own = rows.filter((row) => row.target === target);
    const mean = own.reduce((sum, { efficiency }) => sum + efficiency.mean, 0) / own.length;
    const cell = shown[attacker][target];
    if (Math.abs(Number(cell) - mean) > 10 ** -(cell.split(".")[1]?.length ?? 0))
      throw new Error(
        `${what} shows ${cell} for ${attacker} against ${target}, and not ${formatEstimate(mean)}.`,
      );
  }
}

async function afterAnEdit(page, open) {
  const folder = pathOf("../examples/three-factions");
  await open(readdirSync(folder).map((name) => join(folder, name)));
  await page.locator(DONE).waitFor();
  const edited = ["Riflemen", "Stormtroopers", "Lancers", "Swarmlings", "Spitters", "Stalkers", "Wardens"];
  let round = 0;
  const { first, final } = await medians(async () => {
    await page.waitForTimeout(REST_MILLISECONDS);
    const small = await command("run", pathOf("workloads/w1.yaml"), "--json");
    // A value that the unit has not had, so that nothing is remembered of it.
    await (await cellOf(page, edited[round % edited.length], "Models")).click();
    await page.keyboard.type(`${11 + Math.floor(round++ / edited.length)}`);
    await page.evaluate(watchForFigures);
    await page.keyboard.press("Enter");
    const [early, late] = await page.evaluate(() => globalThis.watched);
    return { first: early / small.seconds, final: late / small.seconds };
  });
  await page.getByRole("button", { name: "Download", exact: true }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "results.json" }).click(),
  ]);
  const file = join(scratch, "edited.json");
  writeFileSync(file, JSON.stringify(JSON.parse(readFileSync(await download.path())).experiment));
  const { output } = await command("run", file, "--json", "--only", "attacker=Riflemen");
  checkCells("The edited list", await heatMap(page), JSON.parse(output), "Riflemen");
  show("From an edit to new figures on screen", first, "times a small run --json", { most: 1 });
  show("From an edit to the figures of a million trials each", final, "times a small run --json");
}

async function longRuns(browser) {
  const workers = ["--workers", `${Math.min(8, availableParallelism())}`];
  const file = join(scratch, "long.json");
  writeFileSync(file, JSON.stringify(catalogueOf(40, 24)));
  const game = pathOf("../experiments/battle-10e.yaml");
  const { run, price } = await medians(
    async () => {
      const [ran, priced] = [
        await command("run", file, "--json", ...workers),
        await command("price", game, "--no-stats", "--json", ...workers),
      ];
      const running = await withPage(browser, async (page, open) => {
        const { seconds } = await timed(() => open(file).then(() => page.locator(DONE).waitFor()));
        checkCells("The long run", await heatMap(page), JSON.parse(ran.output), "Unit 1");
        return seconds;
      });
      const pricing = await withPage(browser, async (page, open) => {
        await open(game);
        await page.locator(DONE).waitFor();
        const { seconds } = await timed(async () => {
          await page.getByRole("tab", { name: "Price" }).click();
          await page.locator(`${DONE} .price-list`).first().waitFor();
        });
        const { name, fair } = JSON.parse(priced.output).prices.find(({ kind }) => kind === "unit");
        const shown = await page
          .locator(".price-list tr", { hasText: name })
          .locator("strong")
          .first()
          .textContent();
        if (Math.abs(Number(shown) - fair.mean) > 0.5)
          throw new Error(`${name} is shown at ${shown}, and not ${fair.mean}.`);
        return seconds;
      });
      return { run: running / ran.seconds, price: pricing / priced.seconds };
    },
    { warm: false },
  );
  show("2,880 matchups of a million trials in the page", run, "times the command", { most: 1.5 });
  show("Prices by battles in the page", price, "times the command", { most: 1.5 });
}

/** Types in a column and scrolls the grid, and gives the milliseconds between frames, shortest first. */
async function framesWhileUsed(page) {
  await page.locator(".grid-scroller").evaluate((scroller) => scroller.scrollTo(0, 0));
  await page.getByRole("gridcell").first().click();
  await page.evaluate(() => {
    const frames = [];
    const note = (time) => frames.push(time) && globalThis.drawn === frames && requestAnimationFrame(note);
    Object.assign(globalThis, { drawn: frames });
    requestAnimationFrame(note);
  });
  for (let burst = 0; burst < 6; burst++) {
    // Escape, since an edit would start the prices again.
    await page.keyboard.type("12345678", { delay: 60 });
    await page.keyboard.press("Escape");
    for (let step = 0; step < 10; step++)
      await page.mouse.wheel(0, burst % 2 ? -120 : 120).then(() => page.waitForTimeout(30));
  }
  const times = await page.evaluate(
    () => [globalThis.drawn, Object.assign(globalThis, { drawn: undefined })][0],
  );
  return times
    .slice(1)
    .map((time, at) => time - times[at])
    .sort((a, b) => a - b);
}

async function whilePricing(page, open) {
  const { targets: _, attackers: __, ...roster } = catalogueOf(100, 100);
  const units = Object.entries(roster.units).map(([name, unit]) => [name, { ...unit, move: 6 }]);
  const file = process.env.BENCH_FACTION ?? join(scratch, "faction.json");
  if (!process.env.BENCH_FACTION)
    writeFileSync(file, JSON.stringify({ ...roster, units: Object.fromEntries(units), battle: {} }));
  await open(file);
  await page.getByRole("tab", { name: "Price" }).click();
  await page.getByLabel("Price by").selectOption("battles");
  const { share, slow, worst } = await medians(async () => {
    await page.locator(".working").waitFor();
    await page.waitForTimeout(REST_MILLISECONDS);
    const busy = await framesWhileUsed(page);
    await page.getByRole("button", { name: "Stop" }).click();
    await page.waitForTimeout(REST_MILLISECONDS);
    const idle = await framesWhileUsed(page);
    await page.getByRole("button", { name: "Work it out again" }).click();
    const [frame, mean] = [
      idle[idle.length >> 1],
      (gaps) => gaps.reduce((sum, gap) => sum + gap) / gaps.length,
    ];
    return {
      share: mean(idle) / mean(busy),
      slow: busy[Math.floor(0.95 * busy.length)] / frame,
      worst: busy.at(-1) / frame,
    };
  });
  show("Frames a second, typing and scrolling while it prices", share, "times those at rest", { least: 0.8 });
  show("The wait that one frame in twenty passes", slow, "frames at rest", { most: 2.1 });
  show("The longest wait", worst, "frames at rest");
}

export async function workbench() {
  const browser = await launch();
  try {
    await withPage(browser, afterAnEdit);
    await longRuns(browser);
    await withPage(browser, whilePricing);
  } finally {
    await browser.close();
  }
}
