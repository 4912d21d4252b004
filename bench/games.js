import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { forgetShared } from "../build/dice/shared.js";
import { matchupAt } from "../build/experiment/model/matchups.js";
import { readExperiment, runExperiment } from "../build/index.js";
import { measure } from "../build/matchup/measure.js";
import {
  baselineRate,
  checkMean,
  engineRate,
  MEAN_KILLS,
  medians,
  pathOf,
  show,
  timed,
  workload,
} from "./harness.js";

const GAMES = [
  "wh40k-9e",
  "wh40k-10e",
  "wh40k-11e",
  "confrontation-3",
  "halo-tactics",
  "warzone-1",
  "warpath-2",
];

export async function games() {
  for (const game of GAMES) {
    const experiment = await workload(game);
    const [{ damage }] = (await runExperiment(await workload(game, { engine: "exact" }))).results;
    const { ratio } = await medians(async () => {
      // A copy of the game has no tables yet, so building them is in the time.
      const cold = { ...experiment, system: { ...experiment.system } };
      const rate = await engineRate(cold, "monte-carlo", 1_000_000, damage.mean, "damage");
      return { ratio: rate / (await engineRate(experiment, "dice", 50_000, damage.mean, "damage")) };
    });
    show(`${game}: monte-carlo`, ratio, "times dice", { least: 10 });
  }
}

export async function custom() {
  for (const name of ["W1", "W2"]) {
    const [builtIn, written] = [await workload(name), await workload(`${name}-custom`)];
    const { ratio } = await medians(async () => {
      const rate = (experiment) => engineRate(experiment, "monte-carlo", 5_000_000, MEAN_KILLS[name]);
      return { ratio: (await rate(builtIn)) / (await rate(written)) };
    });
    show(`${name} as a custom game`, ratio, "times the built-in's time", { most: 1.5 });
  }
}

/** Seconds for `exact` on one of the tests' cases, with its tables built afresh and its answer checked. */
async function exactSeconds(rules, { name, profiles, expected }) {
  const experiment = readExperiment({ system: "custom", rules, ...profiles }, { engine: "exact" });
  const mean = expected.damage.reduce((sum, chance, damage) => sum + damage * chance, 0);
  const times = 20;
  const { seconds } = await timed(async () => {
    for (let time = 0; time < times; time++) {
      forgetShared();
      const matchup = { ...matchupAt(experiment, 0), system: { ...experiment.system } };
      checkMean(`exact on ${name}`, (await measure(matchup, experiment)).damage, mean);
    }
  });
  return seconds / times;
}

export async function pools() {
  const lines = readFileSync(pathOf("../test/cases/own-games.jsonl"), "utf8").trim().split("\n");
  const cases = lines.map((line) => JSON.parse(line));
  for (const game of ["kill-team", "symbols"]) {
    const { rules } = parse(readFileSync(pathOf(`../experiments/games/${game}.yaml`), "utf8"));
    const { trials } = await medians(async () => {
      const baseline = await baselineRate("W2");
      let slowest = 0;
      for (const each of cases.filter((one) => one.game === game))
        slowest = Math.max(slowest, await exactSeconds(rules, each));
      return { trials: slowest * baseline };
    });
    show(`${game}: exact, on the slowest of its cases`, trials, "baseline W2 trials' time", { most: 5000 });
  }
}
