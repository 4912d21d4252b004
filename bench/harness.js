import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { median } from "simple-statistics";
import { matchupAt } from "../build/experiment/model/matchups.js";
import { loadExperiment } from "../build/index.js";
import { measure } from "../build/matchup/measure.js";
import { BASELINE } from "./baseline.js";

export const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
export const MEAN_KILLS = { W1: 1.416741848832, W2: 4.46691951712 };

export const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
export const workload = (name, overrides) =>
  loadExperiment(pathOf(`workloads/${name.toLowerCase()}.yaml`), overrides);

export const scratch = mkdtempSync(join(tmpdir(), "pointsmith-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export async function timed(work) {
  const began = performance.now();
  const value = await work();
  return { value, seconds: (performance.now() - began) / 1000 };
}

/** Plays `round` several times, after one that only warms up, and gives the median of each of its figures. */
export async function medians(round, { warm = true } = {}) {
  if (warm) await round();
  const rounds = [];
  for (let count = 0; count < ROUNDS; count++) rounds.push(await round());
  return Object.fromEntries(
    Object.keys(rounds[0]).map((key) => [key, median(rounds.map((each) => each[key]))]),
  );
}

/** A fast wrong answer is no figure. Three half-widths of the interval are about six standard errors. */
export function checkMean(what, { mean, low, high }, expected) {
  if (Math.abs(mean - expected) <= 1.5 * (high - low) + 1e-9) return;
  throw new Error(`${what} gave a mean of ${mean}, and should give ${expected}.`);
}

export function checkKills(what, mean, name, trials) {
  // Kills have a standard deviation below 2 in both workloads.
  const margin = 4 / Math.sqrt(trials);
  checkMean(what, { mean, low: mean - margin, high: mean + margin }, MEAN_KILLS[name]);
}

// Each loop has a function of its own, so that neither is slowed by sharing a call site with the other.
const LOOPS = {
  W1(trials) {
    let kills = 0;
    for (let trial = 0; trial < trials; trial++) kills += BASELINE.W1();
    return kills;
  },
  W2(trials) {
    let kills = 0;
    for (let trial = 0; trial < trials; trial++) kills += BASELINE.W2();
    return kills;
  },
};

/** The baseline's trials a second: its best of three goes. */
export async function baselineRate(name) {
  const trials = name === "W1" ? 200_000 : 60_000;
  let best = 0;
  for (let go = 0; go < 3; go++) {
    const { value, seconds } = await timed(() => LOOPS[name](trials));
    checkKills(`The baseline on ${name}`, value / trials, name, trials);
    best = Math.max(best, trials / seconds);
  }
  return best;
}

/** Trials a second of an experiment's first matchup on this thread, with the mean of `figure` checked. */
export async function engineRate(experiment, engine, trials, expected, figure = "kills") {
  const { value, seconds } = await timed(() =>
    measure(matchupAt(experiment, 0), { ...experiment, engine, trials }),
  );
  if (value.engine !== engine) throw new Error(`${experiment.title} ran on ${value.engine}, not ${engine}.`);
  checkMean(`${engine} on ${experiment.title}`, value[figure], expected);
  return trials / seconds;
}

export const command = (...words) => inProcess("../dist/node/cli/bin.js", ...words);

/** Runs a script in a process of its own, and gives its time, its processor time, its peak memory and what it printed. */
export async function inProcess(script, ...words) {
  const node = ["--import", new URL("peak-memory.js", import.meta.url).href, pathOf(script)];
  const { value, seconds } = await timed(() =>
    spawnSync(process.execPath, [...node, ...words], { encoding: "utf8", maxBuffer: 2 ** 30 }),
  );
  if (value.status !== 0) throw new Error(`${script} ${words.join(" ")} failed:\n${value.stderr}`);
  const [, kilobytes, microseconds] = /peak (\d+) cpu (\d+)/.exec(value.stderr);
  return { seconds, cpuSeconds: microseconds / 1e6, megabytes: kilobytes / 1024, output: value.stdout };
}

const digits = (figure) => Number(figure.toPrecision(3)).toLocaleString("en");

export const missed = [];

/** Prints a figure beside its goal, which is `{ least }`, `{ most }` or nothing. */
export function show(name, figure, unit, { least, most } = {}) {
  const met = figure >= (least ?? 0) && figure <= (most ?? Number.POSITIVE_INFINITY);
  const goal = least ? `at least ${digits(least)}` : most ? `at most ${digits(most)}` : "";
  if (!met) missed.push(name);
  console.log(
    `${name.padEnd(58)}${digits(figure).padStart(10)} ${unit.padEnd(28)}${goal}${met ? "" : "  MISSED"}`.trimEnd(),
  );
}
