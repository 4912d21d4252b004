import { formatNumber } from "../common/numbers.js";
import type { Experiment } from "../experiment/model/experiment.js";

/** What the matchups of a file with no situations rest on: one sentence, or none if the file states some. */
export function assumedSituation({ unstated, isMix, situations, system, battle }: Experiment): string[] {
  const [first] = situations;
  if (!first || isMix || !unstated.includes("situations")) return [];
  const distance = `${formatNumber(first.profile.distance)} ${system.distanceUnit}`;
  const prices = battle ? "battles" : "the game's mix of ranges and melee";
  return [
    `The file has no situations, so every matchup is shooting at ${distance}, with no melee. Prices come from ${prices} instead, and may rank the units differently. To choose, add a line such as "situations: { Far: { distance: 24 }, Melee: { phase: melee } }".`,
  ];
}
