import { matchupAt } from "../../experiment/model/matchups.js";
import { defineJob } from "../../jobs/job.js";
import { type FunnelSurvey, surveyFunnel, surveyFunnelQuickly } from "../../matchup/funnel.js";
import { type Explanation, explainMatchup } from "./explain.js";

export interface FunnelRequest {
  /** The matchup's place among the experiment's. */
  readonly index: number;
  /** How many trials the run gave it; `null` if it was exact. */
  readonly trials: number | null;
}

/** The funnel of a matchup that has been run, at about the cost of running it. */
export const FUNNEL_JOB = defineJob<FunnelRequest, FunnelSurvey>(
  "funnel",
  (experiment, { index, trials }) => {
    const matchup = matchupAt(experiment, index);
    return trials === null ? surveyFunnel(matchup) : surveyFunnelQuickly(matchup, trials);
  },
);

/** Explains the matchup at an index. */
export const EXPLAIN_JOB = defineJob<number, Explanation>("explain", (experiment, index) =>
  explainMatchup(matchupAt(experiment, index), experiment),
);
