import { duel, loadExperiment, priceExperiment, runExperiment } from "../dist/index.js";
import { checkMean, engineRate, MEAN_KILLS, medians, pathOf, show, timed, workload } from "./harness.js";

const GAMES = ["wh40k-9e", "wh40k-10e", "confrontation-3", "halo-tactics", "warzone-1", "warpath-2"];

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

export async function duels() {
  const roster = (engine, trials) => loadExperiment(pathOf("workloads/roster.yaml"), { engine, trials });
  const exact = await duel(await roster("exact"), "Line", "Guard");
  const rate = async (engine, trials) => {
    const experiment = await roster(engine, trials);
    const { value, seconds } = await timed(() => duel(experiment, "Line", "Guard", { workers: 1 }));
    checkMean(`A duel on ${engine}`, value.winA, exact.winA.mean);
    return trials / seconds;
  };
  const { ratio } = await medians(async () => ({
    ratio: (await rate("monte-carlo", 3_000_000)) / (await rate("dice", 200_000)),
  }));
  show("A duel on monte-carlo", ratio, "times dice", { least: 10 });

  const experiment = await loadExperiment(pathOf("workloads/roster.yaml"));
  const round = async () => {
    const { value, seconds } = await timed(() => priceExperiment(experiment, { method: "fights" }));
    if (value.prices.length !== 12 || !value.fights?.converged)
      throw new Error("Twelve even prices were not found.");
    return { seconds };
  };
  show("Prices by fights for 12 units", (await medians(round, { warm: false })).seconds, "seconds");
}
