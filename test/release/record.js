// Records a built release into stored/<its commit>: node test/release/record.js CHECKOUT
// A release also needs a program that uses its types, as programs/<its commit>.ts.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { commandOf, commandsIn, entryOf, flagsIn, jsonIn, keyPaths, kindOf, reportsIn } from "./surface.js";

const ENGINES = ["exact", "monte-carlo", "dice"];
const GAMES = [
  "wh40k-9e",
  "wh40k-10e",
  "confrontation-3",
  "halo-tactics",
  "warpath-2",
  "warzone-1",
  "custom",
];
const RUNS = [
  ...[...GAMES, "custom-field-names", "game-in-code", "sheets"].flatMap((name) =>
    ENGINES.map((engine) => [name, engine]),
  ),
  ["confrontation-3-stand-in", "exact"],
  ["house-rule", "exact"],
];

/** Commands whose figures are kept, as well as their keys. */
const WITH_FIGURES = [
  "run sheets.yaml --out reports --png",
  "run list.yaml --only attacker=Line --only target=Walker --seed 3 --trials 300",
  "odds 2d6+9>=15",
  "price list.yaml --out reports",
  "price weapon-list.yaml --no-stats",
  "price list.yaml --method fights --budget 100 --trials 100 --no-stats --out reports",
  "duel list.yaml Line Walker --engine exact --rounds 6 --out reports",
  "duel list.yaml Line Levy --engine dice --situation Close --first b --rounds 6",
  "duel list.yaml Line Walker --budget 120 --rounds 6 --out reports",
  "duel list.yaml --rounds 4 --out reports",
  "duel custom-field-names.yaml Scouts Ogre --rounds 4",
  "diff list.yaml list-edited.yaml --out reports",
  "check list.yaml --out reports",
  "import weapons.csv units.csv --system wh40k-9e",
];
const KEYS_ONLY = [
  "explain list.yaml --attacker Walker --target Line --situation Far --seed 2",
  "init wh40k-10e new.yaml",
  "systems",
  "systems wh40k-9e",
];

if (process.argv.length !== 3) throw new Error("Give the path of a release's built checkout.");
const checkout = resolve(process.argv[2]);
const git = (...words) => execFileSync("git", ["-C", checkout, ...words], { encoding: "utf8" }).trim();
if (git("status", "--porcelain", "--untracked-files=no")) throw new Error("That checkout has been edited.");

const here = dirname(fileURLToPath(import.meta.url));
const destination = join(here, "stored", git("rev-parse", "--short=7", "HEAD"));
if (existsSync(destination)) throw new Error("That release is recorded, and is never recorded again.");

const scratch = mkdtempSync(join(tmpdir(), "pointsmith-record-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const [work, record] = [join(scratch, "work"), join(scratch, "record")];
cpSync(join(here, "inputs"), work, { recursive: true });
cpSync(join(here, "inputs"), join(record, "files"), { recursive: true });

function command(...words) {
  const ran = spawnSync(process.execPath, [commandOf(checkout), ...words], { cwd: work, encoding: "utf8" });
  if (ran.status !== 0 && !(ran.status === 1 && words[0] === "check"))
    throw new Error(`${words.join(" ")}: ${ran.stderr}`);
  return ran;
}

const saveLines = (name, items) =>
  writeFileSync(
    join(record, `${name}.json`),
    `[\n${items.map((item) => JSON.stringify(item)).join(",\n")}\n]\n`,
  );

for (const [name, engine] of RUNS) {
  command("run", `${name}.yaml`, "--engine", engine, "--allow-code", "--out", "runs");
  mkdirSync(join(record, "results", name, engine), { recursive: true });
  cpSync(join(work, "runs", name, "results.json"), join(record, "results", name, engine, "results.json"));
}

saveLines(
  "outputs",
  [...WITH_FIGURES, ...KEYS_ONLY].map((line) => {
    rmSync(join(work, "reports"), { recursive: true, force: true });
    const { status, stdout } = command(...line.split(" "), "--json");
    const printed = JSON.parse(stdout);
    const kept = WITH_FIGURES.includes(line) ? { printed } : { keys: keyPaths(printed) };
    const reports = reportsIn(join(work, "reports"));
    // A report's JSON file mostly repeats what is printed, and its keys need not be stored twice.
    for (const [file, keys] of Object.entries(reports.keys))
      if (isDeepStrictEqual(keys, keyPaths(printed))) reports.keys[file] = "as printed";
    return { line, status, ...kept, reports };
  }),
);

const help = command("--help").stdout;
saveLines("commands", [
  { words: [], commands: commandsIn(help), flags: flagsIn(help) },
  ...commandsIn(help)
    .filter((name) => name !== "help")
    .map((name) => ({ words: [name], commands: [], flags: flagsIn(command(name, "--help").stdout) })),
]);

const library = await import(pathToFileURL(entryOf(checkout)));
const experiment = await library.loadExperiment(join(work, "list.yaml"));
const members = (path, value) => ({
  path,
  members: Object.fromEntries(Object.entries(value).map(([name, member]) => [name, kindOf(member)])),
});
const systems = Object.entries(library).filter(([, value]) => value.sequence && value.attack);
saveLines(
  "exports",
  [
    members(["library"], library),
    members(["library", "kinds"], library.kinds),
    ...systems.flatMap(([name, system]) => [
      members(["library", name], system),
      ...["unit", "weapon", "situation", "options", "sequence", "events", "hazards", "stages"].map((part) =>
        members(["library", name, part], system[part]),
      ),
      ...["weapons", "units"].map((part) =>
        members(["library", name, "armoury", part], system.armoury[part]),
      ),
    ]),
    members(["experiment"], experiment),
    members(["package", "exports"], jsonIn(checkout, "package.json").exports),
  ].filter((entry) => Object.keys(entry.members).length > 0),
);

cpSync(record, destination, { recursive: true });
