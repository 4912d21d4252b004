import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { forgetShared } from "../build/dice/shared.js";
import { simdKernel } from "../build/engines/monte-carlo/kernel.js";
import { LANES } from "../build/engines/monte-carlo/layout.js";
import { seedChunk, streamOf } from "../build/engines/random/stream.js";
import { matchupAt } from "../build/experiment/model/matchups.js";
import { measure } from "../build/matchup/measure.js";
import { engineCacheOf } from "../build/matchup/plans.js";
import {
  baselineRate,
  checkKills,
  checkMean,
  engineRate,
  inProcess,
  MEAN_KILLS,
  medians,
  pathOf,
  scratch,
  show,
  timed,
  workload,
} from "./harness.js";

const WORKLOADS = {
  W1: { draws: 20, overBaseline: 40, overC: 4, ofWords: 55, onDice: 0.5 },
  W2: { draws: 10, overBaseline: 150, overC: 25, onDice: 0.7 },
};

function buildPlainLoop() {
  const program = join(scratch, "plain-loop");
  return (
    spawnSync(process.env.CC ?? "cc", ["-O3", "-o", program, pathOf("plain-loop.c")]).status === 0 && program
  );
}

function plainLoopRate(program, name) {
  const trials = 1_000_000;
  const [rate, mean] = execFileSync(program, [name, String(trials)], { encoding: "utf8" })
    .split(" ")
    .map(Number);
  checkKills(`The C loop on ${name}`, mean, name, trials);
  return rate;
}

async function wordRate(kernel) {
  const batches = 4000;
  seedChunk(streamOf(1), 0, kernel.memory(65_536));
  const { seconds } = await timed(() => {
    for (let call = 0; call < 100; call++) kernel.generate(batches);
  });
  return (100 * batches * LANES) / seconds;
}

export async function kernel() {
  const program = buildPlainLoop();
  const generator = simdKernel();
  for (const [name, { draws, overBaseline, overC, ofWords, onDice }] of Object.entries(WORKLOADS)) {
    const experiment = await workload(name);
    const figures = await medians(async () => {
      const baseline = await baselineRate(name);
      const rate = await engineRate(experiment, "monte-carlo", 20_000_000, MEAN_KILLS[name]);
      const plain = program ? plainLoopRate(program, name) : 0;
      const share = (rate * draws) / (await wordRate(generator));
      const dice = await engineRate(experiment, "dice", 200_000, MEAN_KILLS[name]);
      return {
        baseline,
        rate,
        share,
        fast: rate / baseline,
        overC: rate / plain,
        c: plain / baseline,
        dice: dice / baseline,
      };
    });
    show(`${name}: the baseline`, figures.baseline / 1e6, "million trials a second");
    show(`${name}: monte-carlo, one core`, figures.rate / 1e6, "million trials a second");
    show(`${name}: monte-carlo, one core`, figures.fast, "times the baseline", { least: overBaseline });
    if (program) {
      show(`${name}: a plain C loop`, figures.c, "times the baseline");
      show(`${name}: monte-carlo, one core`, figures.overC, "times the C loop", { least: overC });
    }
    show(`${name}: the kernel's draws`, (figures.rate * draws) / 1e6, "million a second");
    show(`${name}: the kernel's draws`, 100 * figures.share, "% of bare random words", { least: ofWords });
    // V8 inlines a game's rules only while each call among them has met one rule, as it has in each baseline loop.
    const alone = Number((await inProcess("dice-alone.js", name)).output);
    show(`${name}: dice, in a process of its own`, alone, "times the baseline", { least: onDice });
    show(`${name}: dice, after other work`, figures.dice, "times the baseline");
  }
  if (!program) console.log("No C compiler was found, so the C loop is left out.");
}

export async function exact() {
  const experiment = await workload("W2");
  const times = 500;
  const { trials } = await medians(async () => {
    const baseline = await baselineRate("W2");
    const { seconds } = await timed(async () => {
      for (let time = 0; time < times; time++) {
        forgetShared();
        engineCacheOf(experiment.system).tables.clear();
        const matchup = matchupAt(experiment, 0);
        checkMean(
          "exact on W2",
          (await measure(matchup, { ...experiment, engine: "exact" })).kills,
          MEAN_KILLS.W2,
        );
      }
    });
    return { trials: (seconds / times) * baseline };
  });
  show("W2: exact, with its tables built afresh", trials, "baseline trials' time", { most: 80 });
}
