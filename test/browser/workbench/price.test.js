import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rowOf, textIn, typeIn } from "./cells.js";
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
  showTab,
} from "./support.js";

const WITHOUT_BATTLE = SMALL_GAME.replace(/^battle:.*\n/m, "");
const priceRow = (page, name) =>
  page.locator(".price-list tr", { has: page.getByRole("button", { name, exact: true }) });
const firstFinding = async (page) => (await answered(page)).locator(".findings li").first().textContent();

/** Logarithms differ in their last digit from one JavaScript engine to another. */
const toTwelveDigits = (data) =>
  JSON.parse(JSON.stringify(data), (_, value) =>
    typeof value === "number" ? Number(value.toPrecision(12)) : value,
  );

bothWays((open, way) => {
  test("a first guess goes to balanced prices, and they are the command's", async () => {
    const { page, folder, command } = await open({ "game.yaml": SMALL_GAME });
    const release = await holdFinalAnswers(page);
    await showTab(page, "Price");
    await page.getByText("These are rough prices").waitFor();
    await page.getByLabel("Round to").selectOption("5");
    await release();
    const expected = await command("price", "game.yaml", "--no-stats", "--round", "5", "--out", "reports");
    const tank = expected.prices.find(({ name }) => name === "Tank");
    const acceptTank = page.getByRole("button", { name: `Accept ${tank.suggested} for Tank` });
    await page
      .locator(".answer[data-status=done][data-old=false]", { hasText: "Points table" })
      .or(acceptTank)
      .first()
      .waitFor();
    await eventually(async () =>
      JSON.parse((await fromMenu(page, /^Download$/, "prices.json")).bytes),
    ).toEqual(expected);
    expect(`${(await fromMenu(page, /^Download$/, "points.md")).bytes}`).toBe(
      readFileSync(join(folder, "reports/game-price/points.md"), "utf8"),
    );
    expect(await rowOf(page, "Tank").textContent()).toContain(`100${Math.round(tank.fair.mean)}too cheap`);
    expect(await accessFaults(page)).toEqual([]);

    await acceptTank.click();
    await eventually(() => textIn(page, "Tank", "Points")).toBe(`${tank.suggested}`);
    await press(page, "Undo");
    await eventually(() => textIn(page, "Tank", "Points")).toBe("100");
    await answered(page);
    await page.getByRole("button", { name: "Accept all" }).click();
    for (const { name, suggested } of expected.prices)
      await eventually(() => textIn(page, name, "Points")).toBe(`${suggested}`);
    await eventually(() => firstFinding(page)).toMatch(/^All \d prices are fair\./);
    if (way === "through open")
      expect(readFileSync(join(folder, "game.yaml"), "utf8")).toMatch(
        new RegExp(`points: ${tank.suggested}, move: 10.* # Too cheap\\?`),
      );
  });

  test("a stat's worth is the command's, and a fair price shows its move from the baseline", async () => {
    const { page, command } = await open({ "game.yaml": `${WITHOUT_BATTLE}pin: [Riflemen]\n` });
    await showTab(page, "Price");
    await showTab(page, "Stats");
    await (await answered(page)).getByRole("heading", { name: "What a stat is worth" }).waitFor();
    const before = await command("price", "game.yaml", "--round", "1");
    const { stats } = JSON.parse((await fromMenu(page, /^Download$/, "prices.json")).bytes);
    expect(toTwelveDigits(stats)).toEqual(toTwelveDigits(before.stats));

    await showTab(page, "Prices");
    await press(page, "Keep as baseline");
    await typeIn(page, "Tank", "Wounds", "20");
    const move = priceRow(page, "Tank").locator(".move.up");
    const [was, is] = [
      before.prices.find(({ name }) => name === "Tank").fair.mean,
      priceRow(page, "Tank").locator("strong"),
    ];
    expect(
      Math.abs(Number(await move.textContent()) + was - Number(await is.textContent())),
    ).toBeLessThanOrEqual(1);
    expect(await priceRow(page, "Riflemen").locator(".move").count()).toBe(0);
  });
});

test("a formula and a check are the commands'", async () => {
  const game = `${SMALL_GAME}expect:\n  - { attacker: Tank, target: Hounds, situation: Shooting, kills: { min: 4.9 } }\n`;
  const { page, command } = await openWorkbench("from disk", { "game.yaml": game });
  await showTab(page, "Price");
  await showTab(page, "Check");
  await answered(page);
  const checked = await command("check", "game.yaml");
  expect(checked.passed).toBe(false);
  expect(JSON.parse((await fromMenu(page, /^Download$/, "check.json")).bytes)).toEqual(checked);
  const release = await holdFinalAnswers(page);
  await showTab(page, "Formula");
  await page.getByText("This formula is rough").waitFor();
  await press(page, "Stop");
  await release();
  const { costFormula } = await command("formula", "game.yaml", "--variants", "60", "--trials", "40");
  expect(costFormula).not.toBeNull();
  expect(JSON.parse((await fromMenu(page, /^Download$/, "results.json")).bytes).costFormula).toEqual(
    costFormula,
  );
});
