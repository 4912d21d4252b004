import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkExperiment, diffExperiments, readExperiment } from "../../src/index.js";
import { folderWith, pointsmith } from "../support/command.js";
import { plainGame, RIFLE, troopers } from "../support/plain-game.js";
import { price, rowOf } from "./rosters.js";

const WEAPONS = { Rifle: RIFLE, Claws: { range: "melee", shots: 3 }, Spit: { range: 24, shots: 1 } };
const SITUATIONS = { Far: { distance: 20 }, Melee: { phase: "melee" } };
const withBeasts = (more, weapons = ["Claws"]) =>
  plainGame(
    WEAPONS,
    { Rifles: troopers(["Rifle"], { models: 3 }), Beasts: troopers(weapons, { models: 3 }) },
    { situations: SITUATIONS, pin: ["Rifles"], ...more },
  );
const byFights = (json) => price(json, { method: "fights", workers: 1 });
const warningOf = ({ warnings }) => warnings.find((warning) => warning.includes("cannot price"));
const IGNORES_FIGHT = /ignore.*"fight"|"fight" is ignored/;

test("the estimate cannot price a melee unit that half the situations leave at range", async () => {
  const results = await price(withBeasts());
  expect(results.tooFar).toEqual(["Beasts"]);
  expect(warningOf(results)).toMatch(/^The estimate cannot price Beasts\..*Price by battles/);
  expect(results.remedies).toEqual([{ warning: warningOf(results), setting: "method", value: "battles" }]);
  expect(rowOf(results, "Beasts").why).toContain("do not trust this price");
});

test("it can be priced once less than half of the weight is too far", async () => {
  const tooFar = async (Melee) => (await price(withBeasts({ weights: { situations: { Melee } } }))).tooFar;
  expect(await tooFar(1)).toEqual(["Beasts"]);
  expect(await tooFar(1.01)).toEqual([]);
});

test("a token gun does not hide that a unit needs melee, even where no situation has any", async () => {
  // No damage is wasted, so a shot does 1/3 of what three claws do, and 1/5 of five. Under a quarter is too little.
  const tooFar = async (shots, situations) => {
    const json = withBeasts({ situations }, ["Spit", "Claws"]);
    json.weapons = { ...WEAPONS, Claws: { range: "melee", shots } };
    for (const unit of Object.values(json.units)) unit.hp = 30;
    return (await price(json)).tooFar;
  };
  expect(await tooFar(3, SITUATIONS)).toEqual([]);
  expect(await tooFar(5, SITUATIONS)).toEqual(["Beasts"]);
  expect(await tooFar(5, { Far: SITUATIONS.Far })).toEqual(["Beasts"]);
});

test("a short gun counts as claws do, and so does a unit that never comes into range", async () => {
  const json = withBeasts({ situations: { Far: { distance: 20 }, Near: { distance: 6 } } }, ["Spit"]);
  json.weapons = { ...WEAPONS, Spit: { range: 8, shots: 2 } };
  expect((await price(json)).tooFar).toEqual(["Beasts"]);
  const never = await price(withBeasts({ situations: { Far: SITUATIONS.Far } }));
  expect(warningOf(never)).toContain("cannot price Beasts");
});

test("units that all need melee are not at a disadvantage", async () => {
  const json = withBeasts();
  json.units.Rifles.weapons = ["Claws"];
  expect((await price(json)).tooFar).toEqual([]);
});

test("fights cannot price it either, unless the file's fight closes the range", async () => {
  expect(warningOf(await byFights(withBeasts()))).toMatch(
    /^Fights cannot price Beasts\..*battles.*"fight".*closes it/,
  );
  const closing = await byFights(withBeasts({ fight: { situations: ["Far", "Melee"] } }));
  expect(closing.tooFar).toEqual([]);
  expect(closing.notes.join()).not.toMatch(IGNORES_FIGHT);
  const distant = await byFights(withBeasts({ fight: { situations: ["Far"] } }));
  expect(warningOf(distant)).toContain('"fight" does not close');
});

test("the estimate says that it ignores a fight, in price and in diff", async () => {
  const fight = { situations: ["Far", "Far", "Melee"] };
  const [without, withFight] = [await price(withBeasts()), await price(withBeasts({ fight }))];
  expect(withFight.prices).toEqual(without.prices);
  expect(withFight.notes.join()).toMatch(IGNORES_FIGHT);
  expect(without.notes.join()).not.toMatch(IGNORES_FIGHT);

  const notesOf = async (before, after) =>
    (await diffExperiments(readExperiment(before), readExperiment(after))).notes.join();
  expect(await notesOf(withBeasts(), withBeasts({ fight }))).toMatch(IGNORES_FIGHT);
  const edited = await notesOf(withBeasts(), withBeasts({}, { Claws: 4 }));
  expect(edited).not.toMatch(IGNORES_FIGHT);
  expect(edited).toContain("The estimate cannot price Beasts");
});

test("check doubts such a price", async () => {
  const { doubts } = await checkExperiment(readExperiment(withBeasts({ expect: [{ prices: "fair" }] })));
  expect(doubts).toMatchObject([{ name: "Beasts", message: expect.stringContaining("cannot price") }]);
});

test("the terminal and the report say both things", async () => {
  const folder = folderWith({ "list.json": withBeasts({ fight: { situations: ["Far", "Melee"] } }) });
  const { stdout, stderr } = await pointsmith(folder, "price", "list.json", "--no-stats");
  const page = readFileSync(join(folder, "reports/list-price/index.html"), "utf8");
  for (const text of [stdout + stderr, page]) {
    expect(text).toContain("The estimate cannot price Beasts.");
    expect(text).toContain("--method battles");
    expect(text).toContain("Do not trust the figures for Beasts");
    expect(text).toContain("cannot tell");
    expect(text).toContain("The estimate ignores the file");
  }
});
