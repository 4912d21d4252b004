import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMANDS } from "../../src/node/cli/program.js";
import { FILES } from "../report/in-memory.js";
import { contents } from "../report/scratch.js";
import { folderWith, inProject, pointsmith, ran } from "../support/command.js";
import { TOO_MANY_STATES } from "../support/experiments.js";

const ARMY = JSON.parse(FILES["army.json"]);
const INPUTS = {
  ...FILES,
  "-my army's.json": { ...ARMY, units: { ...ARMY.units, "-1 to hit": { like: "Line", bs: "4+" } } },
  "code.json": { ...ARMY, system: "./game.mjs" },
  "game.mjs": 'export { wh40k9e as default } from "pointsmith";',
};

/** Every flag that can change a figure is given here, with a value that does. */
const USES = [
  [
    "run",
    "code.json --allow-code --engine dice --trials 3e4 --seed 5 --precision 20% --only Far --only Line --distribution hits",
  ],
  [
    "duel",
    "code.json --allow-code --budget 80 --situation Far --first b --rounds 2 --engine dice --trials 90 --seed 5",
  ],
  ["battle", "code.json --allow-code --budget 120 --replay 3 --engine dice --trials 90 --seed 5"],
  ["duel", ["--trials", "90", "--", "-my army's.json", "-1 to hit", "walker"]],
  [
    "price",
    "code.json --allow-code --method fights --budget 60 --trials 25000 --seed 5 --round 5 --no-stats --only Close",
  ],
  ["price", "army.json --engine dice --trials 3e4 --precision 20% --no-stats"],
  [
    "lists",
    "code.json --allow-code --budget 50 --faction allunits --top 2 --engine dice --trials 50 --seed 5",
  ],
  ["formula", "code.json --allow-code --variants 20 --budget 120 --engine dice --trials 10 --seed 5"],
  ["check", "code.json --allow-code --engine dice --trials 3e4 --seed 5 --precision 20%"],
  [
    "diff",
    "code.json edited.json --allow-code --engine dice --trials 3e4 --seed 5 --precision 20% --no-prices",
  ],
].map(([name, words]) => [name, Array.isArray(words) ? words : words.split(" ")]);

const commandIn = (page) =>
  /<pre><code>(.*)<\/code>/.exec(page)[1].replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

/** check.json is what `--json` prints, and has each expectation's file as it was typed. */
const withoutCheckJson = (files) =>
  Object.fromEntries(Object.entries(files).filter(([file]) => !file.endsWith("/check.json")));

describe("the command that a report shows", () => {
  test.skipIf(process.platform === "win32").each(USES)("makes it again, for %s %j", async (name, words) => {
    const inFolder = Object.entries(INPUTS).map(([file, content]) => [`my lists/${file}`, content]);
    const folder = folderWith({ ...INPUTS, ...Object.fromEntries(inFolder) });
    // The first use of each command has absolute paths, and the page must show them as relative ones.
    const isAbsolute = USES.find(([used]) => used === name)[1] === words;
    const placed = words.map((word) =>
      /^\w+\.json$/.test(word) ? join(isAbsolute ? folder : "", "my lists", word) : word,
    );
    const first = await pointsmith(folder, name, "--out", "out of the way", "--workers", "1", ...placed);
    const written = withoutCheckJson(contents(join(folder, "out of the way")));
    for (const [file, text] of Object.entries(written)) expect(text, file).not.toContain(basename(folder));
    const line = commandIn(Object.entries(written).find(([file]) => file.endsWith("/index.html"))[1]);
    expect(line).not.toMatch(/--out|--workers/);
    expect(line).toMatch(/'my lists\/\w+\.json'|'-my army/);

    const script = `node="$1" bin="$2"; pointsmith() { "$node" "$bin" "$@"; }; ${line}`;
    const again = await ran(folder, "sh", [
      "-c",
      script,
      "sh",
      process.execPath,
      inProject("dist/node/cli/bin.js"),
    ]);
    expect(again.status, again.stderr).toBe(first.status);
    expect(withoutCheckJson(contents(join(folder, "reports")))).toEqual(written);
  });

  test("is tried above with every flag that can change a figure", async () => {
    const commands = await Promise.all(Object.values(COMMANDS).map((load) => load()));
    const untried = commands
      .filter(({ flags }) => "png" in flags)
      .flatMap(({ name, flags }) => {
        const tried = USES.flatMap(([used, words]) => (used === name ? words : [])).map((word) =>
          word.replace(/^--(no-)?/, "").replaceAll("-", ""),
        );
        return Object.keys(flags)
          .filter((key) => !flags[key].changesNoFigure && !tried.includes(key.toLowerCase()))
          .map((key) => `${name} ${key}`);
      });
    expect(untried).toEqual([]);
  });

  test("fixes the settings that came from the file", async () => {
    const folder = folderWith({ "army.json": { ...ARMY, seed: 9 } });
    await pointsmith(folder, "run", "army.json");
    expect(commandIn(readFileSync(join(folder, "reports/army/index.html"), "utf8"))).toBe(
      "pointsmith run army.json --engine monte-carlo --trials 500 --seed 9",
    );
  });
});

test.each([
  [
    ["price", "army.json", "--budget", "100", "--no-stats"],
    "--method battles",
    /only battles and fights have a budget/,
  ],
  [["run", "large.json", "--engine", "exact"], "--engine auto", /too many states/],
])("the remedy for %j is printed as a flag, and works", async (words, flag, problem) => {
  const folder = folderWith({ ...FILES, "large.json": TOO_MANY_STATES });
  const { status, stderr } = await pointsmith(folder, ...words, "--json");
  expect(status).toBe(2);
  expect(stderr).toMatch(problem);
  expect(stderr.trimEnd().endsWith(` Try "${flag}".`), stderr).toBe(true);
  expect((await pointsmith(folder, ...words, ...flag.split(" "), "--json")).status).toBe(0);
});
