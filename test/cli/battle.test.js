import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { folderWith, pointsmith } from "../support/command.js";

const BODY = { points: 100, toughness: 3, wounds: 1, save: "6+" };
const NAME = "=<b>Pack";

const GAME = {
  system: "wh40k-10e",
  weapons: {
    Rifle: { range: 24, attacks: 2, skill: "4+", strength: 4 },
    Claws: { range: "melee", attacks: 3, skill: "3+", strength: 4 },
  },
  units: {
    Riflemen: { ...BODY, faction: "League", models: 5, move: 6, weapons: ["Rifle"] },
    Hounds: { ...BODY, faction: "Swarm", models: 5, move: 10, weapons: ["Claws"] },
    Wall: { ...BODY, move: 0, limit: 0 },
  },
  armies: { League: { Riflemen: 2 }, [NAME]: { Hounds: 2 }, Walls: { Wall: 2 }, Towers: { Wall: 2 } },
  battle: { rounds: 3, budget: 300 },
};

async function battle(game, ...words) {
  const folder = folderWith({ "game.json": game });
  const printed = await pointsmith(folder, "battle", "game.json", ...words);
  const read = (name) => readFileSync(join(folder, "reports", "game-battle", name), "utf8");
  return { ...printed, folder, read, rows: (name) => parse(read(name), { columns: true }) };
}

test("--json gives a result that can be worked out by hand, and writes no report", async () => {
  // The runner is never more than 12.1 from the objective, so it is there in round 1. Nothing can hurt it.
  const game = {
    system: "wh40k-10e",
    units: { Runner: { ...BODY, move: 20 }, Wall: { ...BODY, move: 0 } },
    armies: { Runners: ["Runner"], Walls: ["Wall"] },
    battle: { width: 2, objectives: 1, objectiveShare: 0.4 },
  };
  const { stdout, stderr, folder } = await battle(game, "runners", "Walls", "--trials", "50", "--json");
  expect(stderr).toBe("");
  const results = JSON.parse(stdout);
  expect(results).toMatchObject({
    a: "Runners",
    trials: 50,
    winA: { mean: 1 },
    margin: { mean: expect.closeTo(0.4, 9) },
    units: [{ name: "Runner", held: expect.closeTo(0.4, 9), destroyed: 0, lost: 0 }, { held: 0 }],
  });
  expect(results).not.toHaveProperty("replay");
  expect(readdirSync(folder)).toEqual(["game.json"]);
});

test("a report agrees with its JSON, keeps names as text, and says how to make it again", async () => {
  const { stdout, stderr, read, rows } = await battle(
    GAME,
    "faction=League",
    NAME,
    "--trials",
    "300",
    "--replay",
    "0",
  );
  expect(stderr).toBe("");
  const results = JSON.parse(read("results.json"));
  expect(results.replay).toEqual(JSON.parse(read("replay.json")));
  expect(results.replay.seed).toBe(0);
  // Against an army, a faction's budget is that army's price and not the file's.
  expect(stdout).toContain("Random lists have a budget of 200 points.");
  expect(stdout).toMatch(/Round 3\n.*Assumed: The table is 60" wide/s);
  expect(rows("summary.csv")).toMatchObject([
    { kind_a: "faction", b: `'${NAME}`, scenario: "", win_a_mean: `${results.winA.mean}`, points_b: "200" },
  ]);
  expect(rows("units.csv").map(({ unit, destroyed }) => [unit, Number(destroyed)])).toEqual(
    results.units.map(({ name, destroyed }) => [name, destroyed]),
  );
  const page = read("index.html");
  expect(page).not.toContain(NAME);
  expect(page).toMatch(/battle game.json faction=League \S+ --replay 0 --engine \S+ --trials 300 --seed 1</);
  for (const chart of ["wins", "score", "destroyed", "deployment", "round-3"])
    expect(read(`charts/${chart}.svg`)).toContain("<svg");
});

test("a replay depends on its seed, which by default is the file's, and not on workers or trials", async () => {
  const replay = async (...words) =>
    JSON.parse((await battle({ ...GAME, seed: 7 }, "League", NAME, "--json", ...words)).stdout).replay;
  const usual = await replay("--replay", "--trials", "1");
  expect(await replay("--replay", "7", "--trials", "600", "--workers", "2")).toEqual(usual);
  expect((await replay("--replay", "8", "--trials", "1")).events).not.toEqual(usual.events);
});

test("with no names every pair fights, and a stalemate gets no win rate", async () => {
  const { stdout, read, rows } = await battle(GAME, "--trials", "100");
  // Four armies make six pairs, and two factions one.
  expect(rows("summary.csv")).toHaveLength(7);
  expect(rows("summary.csv").filter((row) => row.is_stalemate === "true")).toMatchObject([
    { a: "Walls", b: "Towers" },
  ]);
  expect(rows("standings.csv").map(({ kind }) => kind)).toEqual([
    ...Array(4).fill("army"),
    "faction",
    "faction",
  ]);
  const cells = JSON.parse(read("charts/pairs-armies.vl.json")).data.values;
  expect(cells.find(({ row, column }) => row === "Walls" && column === "Towers")).toMatchObject({
    text: "stalemate",
    mean: null,
  });
  expect(stdout).toMatch(/\. Walls .* stalemate/);
  expect(stdout).toContain("1 pair is a stalemate");
});

describe("bad input", () => {
  const withArmy = (army) => ({
    ...GAME,
    units: { ...GAME.units, Free: { toughness: 3, wounds: 1, save: "6+" } },
    armies: { ...GAME.armies, Bad: army },
  });
  const endless = {
    ...GAME,
    units: { ...GAME.units, Hounds: { ...GAME.units.Hounds, limit: 200 }, Pups: { like: "Hounds" } },
  };
  test.each([
    ["an unknown unit", withArmy({ Hownds: 1 }), [], /armies > Bad > Hownds: .*Did you mean "Hounds"/],
    ["an unpriced unit", withArmy({ Free: 1 }), [], /armies > Bad: "Free" has no price/],
    [
      "an army past the limit",
      withArmy({ Hounds: 150, Wall: 51 }),
      [],
      /armies > Bad: .*201 units. The limit is 200/,
    ],
    ["a budget that buys nothing", GAME, ["--budget", "99"], /99 points buys nothing of League.*costs 100/],
    [
      "a random list past the limit",
      endless,
      ["--budget", "30000"],
      /too many units of Swarm. The limit is 200/,
    ],
    ["one name", GAME, ["League"], /name two armies or factions/],
    ["a unit as a side", GAME, ["League", "Hounds"], /B: found "Hounds".*That is a unit/],
    ["a seed that is no number", GAME, ["--replay", "League", "Walls"], /--replay.*expected a whole number/],
  ])("%s", async (_, game, words, message) => {
    const { status, stdout, stderr, folder } = await battle(game, ...words);
    expect(stderr).toMatch(message);
    expect([status, stdout, readdirSync(folder)]).toEqual([2, "", ["game.json"]]);
  });
});
