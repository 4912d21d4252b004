import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInto } from "../build/analysis/run/run.js";
import { loadExperiment } from "../build/index.js";
import { withScheduler } from "../build/node/workers/schedule.js";
import { REPORT_ROWS } from "../build/report/run/rows.js";
import { catalogueOf } from "./catalogue-list.js";
import {
  checkMean,
  command,
  MEAN_KILLS,
  medians,
  pathOf,
  scratch,
  show,
  timed,
  workload,
} from "./harness.js";

/** Encodes every row as a report would, and gives the first. */
async function encodeAll(experiment, options) {
  let first;
  const take = (rows) => {
    first ??= rows;
  };
  await withScheduler(options, (scheduler) => runInto(experiment, REPORT_ROWS, take, scheduler));
  const [row] = JSON.parse(`[${new TextDecoder().decode(first.json)}]`);
  return row;
}

async function twoAgainstOne(experiment, check) {
  const seconds = async (workers) => {
    const run = await timed(() => encodeAll(experiment, { workers }));
    await check(run.value);
    return run.seconds;
  };
  return (await medians(async () => ({ ratio: (await seconds(1)) / (await seconds(2)) }), { warm: false }))
    .ratio;
}

export async function workers() {
  const long = await workload("W1", { trials: 600_000_000 });
  const onLong = await twoAgainstOne(long, (row) => checkMean("W1", row.kills, MEAN_KILLS.W1));
  show("Two workers, one long matchup", onLong, "times one worker", { least: 1.8 });

  const file = join(scratch, "short.json");
  writeFileSync(file, JSON.stringify(catalogueOf(50, 40)));
  const exact = await encodeAll(await loadExperiment(file, { engine: "exact" }), {});
  const onShort = await twoAgainstOne(await loadExperiment(file), (row) =>
    checkMean("The first short matchup", row.damage, exact.damage.mean),
  );
  show("Two workers, 6,000 matchups of a million trials", onShort, "times one worker", { least: 1.8 });
}

export async function memory() {
  for (const [trials, name] of [
    [1e8, "A hundred million"],
    [1e9, "A billion"],
  ]) {
    const { megabytes, output } = await command(
      "run",
      pathOf("workloads/w1.yaml"),
      "--json",
      "--trials",
      `${trials}`,
    );
    checkMean("W1", JSON.parse(output).results[0].kills, MEAN_KILLS.W1);
    show(`${name} trials of W1, peak memory`, megabytes, "MB", { most: 300 });
  }
}

export async function startup() {
  const small = [pathOf("../dist/node/cli/bin.js"), "run", pathOf("workloads/w1.yaml"), "--json"];
  const { ratio } = await medians(async () => {
    const bare = await timed(() => spawnSync(process.execPath, ["-e", "0"]));
    const { value, seconds } = await timed(() => spawnSync(process.execPath, small));
    checkMean("W1", JSON.parse(value.stdout).results[0].kills, MEAN_KILLS.W1);
    return { ratio: seconds / bare.seconds };
  });
  show("A small run --json (W1, a million trials)", ratio, "times node -e 0", { most: 10 });
}
