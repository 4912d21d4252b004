import { PurityCheckDice } from "../../engines/dice/purity-check.js";
import { CountingDice } from "../../engines/dice/rolled-dice.js";
import { streamOf } from "../../engines/random/stream.js";
import { xoshiroWords } from "../../engines/random/xoshiro.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { type Matchup, matchupAt, matchupCount, matchupOf } from "../../experiment/model/matchups.js";
import type { Checkpoint } from "../../import/checkpoint.js";
import { engineCacheOf, planOf, survey } from "../../matchup/plans.js";
import { prepare } from "../../matchup/prepare.js";
import { tallyOf } from "../../matchup/tally.js";
import { guarded } from "./guard.js";

const ALL_UP_TO = 200;
/** Steps played with the purity check, over all the matchups. */
const STEPS_CHECKED = 10_000;
const SECONDS_WITH_DICE = 5;
const SECONDS_WITH_TABLES = 30;

/** Every matchup; or, of many, enough to use each attacker, each target and each situation. */
function matchupsToCheck(experiment: Experiment): Matchup[] {
  const count = matchupCount(experiment);
  if (count <= ALL_UP_TO) return Array.from({ length: count }, (_, index) => matchupAt(experiment, index));
  const { attackers, targets, situations } = experiment;
  const nth = <T>(items: readonly T[], index: number): T => items[index % items.length] as T;
  const length = Math.max(attackers.length, targets.length);
  return situations.flatMap((situation) =>
    Array.from({ length }, (_, index) =>
      matchupOf(experiment, nth(attackers, index), nth(targets, index), situation),
    ),
  );
}

/**
 * Tries a game's code before any result depends on it, whichever engine is asked for. Rolling real dice finds
 * rules that are impure or endless on common rolls. Building the tables then tries the rare rolls too.
 */
export async function checkGame(experiment: Experiment, url: string, checkpoint: Checkpoint): Promise<void> {
  const matchups = matchupsToCheck(experiment);
  const { system } = experiment;
  const dice = new CountingDice(xoshiroWords(streamOf(0), 0), engineCacheOf(system).vocabulary);
  const checking = new PurityCheckDice(dice);
  for (const matchup of matchups) {
    await checkpoint();
    const { prepared, plan } = guarded(url, SECONDS_WITH_TABLES, () => {
      const ready = prepare(matchup);
      return { prepared: ready, plan: planOf(ready.attack, matchup.situation.profile.rounds) };
    });
    guarded(url, SECONDS_WITH_DICE, () => {
      for (let played = 0; played < STEPS_CHECKED / matchups.length; played += plan.steps.length + 1) {
        dice.beginTrial();
        plan.steps.reduce((state, step) => checking.run(step, state), plan.start);
      }
    });
    guarded(url, SECONDS_WITH_TABLES, () => tallyOf(prepared, survey(system, plan, false)));
  }
}
