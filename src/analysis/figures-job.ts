import { LIMITS } from "../common/limits.js";
import type { Engine } from "../experiment/model/experiment.js";
import { matchupAt } from "../experiment/model/matchups.js";
import { defineJob } from "../jobs/job.js";
import { measureBy } from "../matchup/measure.js";
import { methodFor } from "../matchup/method.js";
import { figuresOf, type MatchupFigures } from "./figures.js";

export interface EngineChoice {
  /** By default, whatever the file says, figures are exact wherever tables fit. */
  readonly engine?: Engine;
}

export interface WantedMatchup extends EngineChoice {
  /** Its place in the experiment's order. */
  readonly index: number;
  /** Sampled figures are of no use to the caller. */
  readonly exactOnly?: boolean;
}

export interface FreshFigures {
  /** `null` if only an exact answer was wanted, and there is none. */
  readonly figures: MatchupFigures | null;
  /** The keys of the game's assumptions that they rest on. */
  readonly assumptions: readonly string[];
}

/** Runs chosen matchups. Here `auto` is exact wherever tables fit, however few trials the file asks for. */
export const FIGURES_JOB = defineJob<readonly WantedMatchup[], FreshFigures[]>(
  "matchup figures",
  async (experiment, wanted) => {
    const fresh: FreshFigures[] = [];
    for (const { index, engine = "auto", exactOnly } of wanted) {
      const matchup = matchupAt(experiment, index);
      const method = await methodFor(matchup, {
        engine: exactOnly ? "auto" : engine,
        seed: experiment.seed,
        trials: LIMITS.trials,
        precision: null,
      });
      const isOfUse = method.engine === "exact" || !exactOnly;
      const figures = isOfUse ? figuresOf(await measureBy(method, matchup, experiment)) : null;
      fresh.push({ figures, assumptions: method.assumptions });
    }
    return fresh;
  },
);
