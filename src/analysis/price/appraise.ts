import { listed } from "../../common/words.js";
import type { Engine, Experiment } from "../../experiment/model/experiment.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import { assumptionTexts } from "../../systems/assumptions.js";
import { notesOn, pinWarnings, scaleWarnings, shareWarnings } from "./cautions.js";
import { dominanceIn } from "./dominance.js";
import { estimate, type Valuation } from "./estimate.js";
import type { Fighting, Fought } from "./fights/prices.js";
import { type Grouping, groupAttackers } from "./grouping.js";
import type { Appraisal } from "./results.js";
import { priceSteps } from "./stats.js";
import { unpaidIn } from "./unpaid.js";
import { mostMispricedFirst, pricesOf, unusablePrice } from "./verdicts.js";

export interface AppraiseOptions {
  /** By default `auto`, whatever the experiment's own: exact wherever tables fit. */
  readonly engine?: Engine;
  /** `false` skips the stat steps and the search for idle abilities, which take most of an estimate's time. */
  readonly stats?: boolean;
}

/** Roughly how long each stage takes beside the others. */
const EFFORT = { shares: 1, stats: 4, fights: 20 };

/** Gives each stage, in order, its stretch of the progress. */
function stagesOf(efforts: readonly number[], scheduler: Scheduler) {
  const total = efforts.reduce((sum, effort) => sum + effort, 0);
  let begun = 0;
  return efforts.map((effort) => {
    const from = begun;
    begun += effort;
    return scheduler.stage(from / total, begun / total);
  });
}

/** A duel cannot be fought in a situation for which a unit has no fields. */
async function fight(
  experiment: Experiment,
  units: Valuation,
  { unfit }: Grouping,
  fighting: Fighting,
  scheduler: Scheduler,
): Promise<Fought> {
  const { fightOver } = await import("./fights/prices.js");
  const playable = experiment.situations.filter(({ name }) => !unfit.includes(name));
  const isNarrowed = unfit.length > 0 && playable.length > 0 && !experiment.fight;
  const fought = await fightOver(experiment, units, scheduler, fighting, isNarrowed ? playable : undefined);
  const warning = `The fights leave out ${listed(unfit.map((name) => `"${name}"`))}, for which some units have no fields.`;
  return isNarrowed ? { ...fought, warnings: [warning, ...fought.warnings] } : fought;
}

/** Fair prices for an experiment's attackers. With `fighting`, the units' estimates are settled by fights. */
export async function appraise(
  experiment: Experiment,
  scheduler: Scheduler,
  { engine = "auto", stats = true }: AppraiseOptions = {},
  fighting?: Fighting,
): Promise<Appraisal> {
  const { system, tolerance, situations } = experiment;
  const efforts = [EFFORT.shares, fighting ? EFFORT.fights : 0, stats ? EFFORT.stats : 0];
  const [onShares, onFights, onStats] = stagesOf(efforts, scheduler) as [Scheduler, Scheduler, Scheduler];
  const grouping = await groupAttackers(experiment, engine, onShares);
  const { groups, unusable, unpriced, measured } = grouping;
  const sampledBy = new Set(measured.flatMap((pair) => pair.sampledBy));
  const estimates = groups.map((group) => estimate(group, situations));
  const units = estimates.find(({ group }) => !group.carrier);
  const fought = units && fighting && (await fight(experiment, units, grouping, fighting, onFights));
  const valuations = estimates.map((valuation) =>
    valuation === units && fought ? fought.valuation : valuation,
  );
  const steps =
    stats && units
      ? await priceSteps(experiment, engine, fought?.valuation ?? units, onStats.stage(0, 0.8))
      : undefined;
  const dominance = groups.map(dominanceIn);
  const assumed = new Set([...measured.flatMap((pair) => pair.assumptions), ...(fought?.assumptions ?? [])]);
  return {
    method: fought ? "fights" : "estimate",
    engine: (["dice", "monte-carlo"] as const).find((each) => sampledBy.has(each)) ?? "exact",
    tolerance,
    situations: situations.map(({ name, weight }) => ({ name, weight })),
    prices: [
      ...valuations.flatMap((valuation) => pricesOf(valuation, experiment)),
      ...unusable.map((force) => unusablePrice(experiment, force, unpriced.get(force.name) ?? "")),
    ].sort(mostMispricedFirst),
    dominated: dominance.flatMap(({ dominated }) => dominated),
    equivalent: dominance.flatMap(({ equivalent }) => equivalent),
    unpriced: [...unpriced].map(([name, reason]) => ({ name, reason })),
    stats: steps?.stats ?? [],
    leftOut: await unpaidIn(experiment, engine, groups, stats ? onStats.stage(0.8, 1) : undefined),
    fights: fought?.found ?? null,
    warnings: [
      ...(fought?.warnings ?? []),
      ...(fighting && estimates.some(({ group }) => group.carrier)
        ? ["Weapons are priced by estimate, since their targets do not shoot back. Only units fight."]
        : []),
      ...grouping.warnings,
      ...valuations.filter(({ winRates }) => !winRates).flatMap(shareWarnings),
      ...valuations.flatMap((valuation) => scaleWarnings(valuation, experiment)),
      ...pinWarnings(experiment, valuations),
      ...new Set(measured.flatMap((pair) => pair.warnings)),
    ],
    notes: [
      ...notesOn(experiment, valuations, sampledBy.size > 0),
      ...(fought?.notes ?? []),
      ...(steps?.notes ?? []),
    ],
    assumptions: assumptionTexts(system, assumed),
  };
}
