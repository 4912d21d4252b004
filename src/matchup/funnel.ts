import type { Matchup } from "../experiment/model/matchups.js";
import { planOf, survey } from "./plans.js";
import { prepare } from "./prepare.js";
import type { Funnel } from "./results.js";

/** The mean count at each of the game's stages, and whether it is exact or, past the tables' budget, sampled. */
export function surveyFunnel(matchup: Matchup): { funnel: Funnel; exact: boolean } {
  const plan = planOf(prepare(matchup).attack, matchup.situation.profile.rounds);
  const { counts, exact } = survey(matchup.system, plan, true);
  const funnel = Object.entries(matchup.system.stages).map(([stage, { label, isDamage = false }], index) => ({
    stage,
    label,
    isDamage,
    mean: counts?.[index] ?? 0,
  }));
  return { funnel, exact };
}

export const funnelOf = (matchup: Matchup): Funnel => surveyFunnel(matchup).funnel;
