import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { playTrial } from "../../src/engines/dice/sampler.js";
import { streamOf } from "../../src/engines/random/stream.js";
import { matchupAt } from "../../src/experiment/model/matchups.js";
import { battle, readExperiment, runExperiment } from "../../src/index.js";
import { planOf } from "../../src/matchup/plans.js";
import { prepare } from "../../src/matchup/prepare.js";
import { totalLost } from "../../src/systems/ranks.js";
import { ROSTERS } from "../duel/rosters.js";
import { expectChances } from "../support/chances.js";
import { inProject } from "../support/command.js";
import { hostOf } from "./hosts.js";

const read = (path) => parse(readFileSync(inProject(path), "utf8"));
const OWN_GAMES = readdirSync(inProject("experiments/games")).map((name) => [
  name,
  read(`experiments/games/${name}`),
]);
const TRIALS = 5000;

test.each([...Object.entries(ROSTERS), ...OWN_GAMES])(
  "draws from tables do the exact engine's damage, in %s",
  async (_, data) => {
    const experiment = readExperiment({ ...data, engine: "exact" });
    const [{ damage }] = (await runExperiment(experiment, { workers: 1 })).results;
    const { attack, matchup } = prepare(matchupAt(experiment, 0));
    const plan = planOf(attack, matchup.situation.profile.rounds);
    const { host, method, seed } = hostOf(experiment, "rules");
    seed(streamOf(1));
    const byDraws = () => playTrial(plan, method.dice);
    const byRules = () => plan.steps.reduce((state, each) => host.playStep(each, 1, state), plan.start);
    expect(damage.mean).toBeGreaterThan(0);
    for (const play of [byDraws, byRules]) {
      const shares = damage.distribution.map(() => 0);
      for (let trial = 0; trial < TRIALS; trial++) shares[totalLost(attack.wounds(play()))] += 1 / TRIALS;
      expectChances(shares, damage.distribution, TRIALS);
    }
  },
);

test("a roster with many choices, which draws so, fights as on dice, and alike on any number of workers", async () => {
  const data = read("bench/workloads/factions.yaml");
  const fight = (engine, workers) =>
    battle(readExperiment({ ...data, engine }), "League", "Horde", { trials: 1500, workers });
  const [alone, shared, onDice] = [
    await fight("monte-carlo", 1),
    await fight("monte-carlo", 2),
    await fight("dice", 1),
  ];
  expect(alone.engine).toBe("monte-carlo");
  expect(shared).toEqual(alone);
  expect(Math.abs(alone.margin.mean - onDice.margin.mean)).toBeLessThan(
    1.5 * (alone.margin.high - alone.margin.low),
  );
});
