import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { folderWith, pointsmith } from "../support/command.js";

const rifles = { models: 5, points: 50, toughness: 3, wounds: 1, save: "4+", weapons: ["Rifle"] };
const GAME = {
  system: "wh40k-10e",
  engine: "exact",
  weapons: {
    Rifle: { range: 24, attacks: 1, skill: "4+", strength: 4 },
    Claws: { range: "melee", attacks: 3, skill: "4+", strength: 4 },
  },
  units: { Rifles: rifles, Beasts: { ...rifles, weapons: ["Claws"] } },
};
const BOUND = { attacker: "Rifles", target: "Beasts", kills: { max: 5 } };
const AT_TWELVE = /no situations, so every matchup is shooting at 12 inches/;
const THE_MIX = /game(&#39;|')s mix/;
const THE_TABLE = /A battle lasts 5 rounds/;

/** What a command prints, and its report's page if it writes one. */
async function said(line, game) {
  const folder = folderWith({ "game.json": game, "old.json": { ...game, units: { Rifles: rifles } } });
  const { stdout, stderr } = await pointsmith(folder, ...line.split(" "));
  const [, page] = /^Report: (.*)/m.exec(stdout) ?? [];
  return [stdout + stderr, ...(page ? [readFileSync(join(folder, page), "utf8")] : [])];
}

describe("in a file with no situations, the terminal and the report say what was assumed", () => {
  test.each([
    ["run game.json", {}, AT_TWELVE],
    ["explain game.json", {}, AT_TWELVE],
    ["duel game.json Rifles Beasts", {}, AT_TWELVE],
    ["diff old.json game.json", {}, AT_TWELVE],
    ["check game.json", { expect: [BOUND] }, AT_TWELVE],
    ["check game.json", { expect: [{ prices: "fair" }] }, THE_MIX],
    ["check game.json --trials 200", { expect: [{ factions: { min: "45%" } }] }, THE_TABLE],
    ["price game.json --no-stats", {}, THE_MIX],
  ])("%s, with %j", async (line, more, assumed) => {
    const texts = await said(line, { ...GAME, ...more });
    expect(texts).toHaveLength(line.startsWith("explain") ? 1 : 2);
    for (const text of texts) expect(text).toMatch(assumed);
  });
});

test("the line that the note suggests is a valid one, and ends the note", async () => {
  const [before] = await said("explain game.json", GAME);
  const [, line] = /add a line such as "(.*)"/.exec(before);
  const folder = folderWith({ "game.yaml": `${stringify(GAME)}${line}\n` });
  const { status, stdout } = await pointsmith(folder, "explain", "game.yaml");
  expect(status).toBe(0);
  expect(stdout).not.toMatch(/no situations/);
});
