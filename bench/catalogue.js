import { createReadStream, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse";
import { catalogueOf } from "./catalogue-list.js";
import { baselineRate, command, inProcess, medians, scratch, show } from "./harness.js";

export const ENGINES = { exact: [], "monte-carlo": ["--trials", "10000"] };

/** A generated list, to run and to read the report of. `change` makes another version of it. */
export function listOf(attackers, targets, version = "list", change = (list) => list) {
  const name = `${version}-${3 * attackers * targets}`;
  const file = join(scratch, `${name}.json`);
  writeFileSync(file, JSON.stringify(change(catalogueOf(attackers, targets))));
  const summary = (engine) => createReadStream(join(scratch, engine, name, "summary.csv"));
  return {
    summary,
    matchups: 3 * attackers * targets,
    run: (engine) =>
      command(
        "run",
        file,
        "--engine",
        engine,
        ...ENGINES[engine],
        "--workers",
        "2",
        "--out",
        join(scratch, engine),
      ),
    runByLibrary: (engine) => inProcess("library-run.js", file, engine, join(scratch, engine, name)),
    rows: (engine) => summary(engine).pipe(parse({ columns: true, bom: true })),
  };
}

/** Every row must be there, and about 95% of the sampled intervals must hold the exact mean. */
export async function checkReports({ matchups, rows }) {
  const exact = [];
  for await (const row of rows("exact")) exact.push(Number(row.damage_mean));
  let count = 0;
  let covered = 0;
  for await (const row of rows("monte-carlo")) {
    const mean = exact[count++];
    if (Number(row.damage_low) <= mean + 1e-9 && mean - 1e-9 <= Number(row.damage_high)) covered++;
  }
  if (count !== matchups || exact.length !== matchups || covered < 0.94 * matchups) {
    throw new Error(
      `Of ${matchups} matchups, ${count} were sampled, and ${covered} intervals held the exact mean.`,
    );
  }
  return covered / matchups;
}

/** In million baseline W2 trials. */
const MOST_TIME = { exact: 1.5, "monte-carlo": 2 };

export async function catalogue() {
  const list = listOf(200, 100);
  for (const [way, run] of Object.entries({ command: list.run, library: list.runByLibrary })) {
    for (const engine of Object.keys(ENGINES)) {
      const round = async () => {
        const baseline = await baselineRate("W2");
        const { seconds, megabytes } = await run(engine);
        return { seconds, megabytes, trials: seconds * baseline };
      };
      const { seconds, megabytes, trials } = await medians(round, { warm: false });
      const name = `60,000 matchups by ${engine}, reported by the ${way}`;
      show(name, seconds, "seconds");
      show(name, trials / 1e6, "million baseline W2 trials", { most: MOST_TIME[engine] });
      show(name, megabytes, "MB", { most: 350 });
    }
    show("Sampled intervals that hold the exact mean damage", 100 * (await checkReports(list)), "%");
  }
}

/** One run of each size, since the largest takes a minute and writes over a gigabyte. */
export async function scale() {
  for (const engine of Object.keys(ENGINES)) {
    let before;
    for (const list of [listOf(50, 40), listOf(200, 100), listOf(500, 400)]) {
      const { seconds, megabytes } = await list.run(engine);
      const name = `${list.matchups.toLocaleString("en")} matchups by ${engine}`;
      if (before) show(name, seconds / before, "times a tenth as many", { most: 10 });
      show(name, megabytes, "MB", { most: 500 });
      before = seconds;
    }
  }
}

/** Every weapon of a real game against every unit. It takes five to ten minutes, and writes some 30 GB. */
export async function largest() {
  const list = listOf(2700, 1360);
  const { seconds, megabytes } = await list.run("exact");
  let lines = 0;
  for await (const chunk of list.summary("exact"))
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
  if (lines !== list.matchups + 1) throw new Error(`${list.matchups} matchups gave ${lines - 1} rows.`);
  const name = `${list.matchups.toLocaleString("en")} matchups by exact`;
  show(name, seconds, "seconds");
  show(name, megabytes, "MB");
}
