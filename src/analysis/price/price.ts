import { InputError } from "../../common/errors.js";
import { LIMITS } from "../../common/limits.js";
import { ENGINES, type Engine, type Experiment } from "../../experiment/model/experiment.js";
import { rereadable } from "../../experiment/read/with-mix.js";
import { choice, wholeNumber } from "../../fields/kinds.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import { assumptionTexts } from "../../systems/assumptions.js";
import { readOptional } from "../arguments.js";
import { OPTION_KINDS } from "../duel/options.js";
import { headingOf } from "../heading.js";
import { estimateGains } from "./additions/estimate.js";
import { additionsOf } from "./additions/list.js";
import { withAdditions } from "./additions/rows.js";
import { dominanceIn } from "./dominance.js";
import { estimate } from "./estimate.js";
import type { FightSettings } from "./fights/prices.js";
import { groupAttackers } from "./grouping.js";
import { leftOutOf } from "./left-out.js";
import { PRICE_METHODS, type PriceMethod, type Prices } from "./results.js";
import { spentByEntries, spentRemedies } from "./spent.js";
import { priceSteps } from "./stats.js";
import { tooFarRemedies, tooFarToPrice } from "./too-far.js";
import { mostMispricedFirst, pricesOf, unusablePrice } from "./verdicts.js";
import { notesOn, pinWarnings, scaleWarnings, shareWarnings } from "./warnings.js";

export interface PriceSettings {
  /** By default `estimate`. */
  readonly method?: PriceMethod;
  /** By default `auto`, whatever the experiment's own: exact wherever tables fit. */
  readonly engine?: Engine;
  /** `false` skips the stat steps and the search for idle abilities, which take most of an estimate's time. */
  readonly stats?: boolean;
  /** For `fights`: each side's points. By default, 5 times the dearest unit. */
  readonly budget?: number;
  /** For `fights`: how many each unit's win rate rests on. The default, 24,000, is also the least. */
  readonly trials?: number;
}

/** Roughly how long each stage takes beside the others. */
const EFFORT = { shares: 1, fights: 20, variations: 1, additions: 3, stats: 4 };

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

function readSettings(settings: PriceSettings): { engine: Engine; fightSettings?: FightSettings } {
  const method = readOptional("method", choice(PRICE_METHODS), settings.method);
  const engine = readOptional("engine", choice(ENGINES), settings.engine) ?? "auto";
  const budget = readOptional("budget", OPTION_KINDS.budget, settings.budget);
  if (method === "fights") {
    const trials = readOptional("trials", wholeNumber({ min: 1, max: LIMITS.trials }), settings.trials);
    return { engine, fightSettings: { budget, trials } };
  }
  if (budget === undefined) return { engine };
  const message = "only fights have a budget. Leave it out, or price by fights.";
  throw new InputError([{ field: "budget", message, remedy: { setting: "method", value: "fights" } }]);
}

/** Fair prices for an experiment's attackers. Pricing by fights starts from the estimate. */
export async function price(
  experiment: Experiment,
  scheduler: Scheduler,
  settings: PriceSettings = {},
): Promise<Prices> {
  const { engine, fightSettings } = readSettings(settings);
  const { stats = true } = settings;
  const { system, tolerance, situations } = experiment;
  const additions = additionsOf(experiment);
  const efforts = [
    EFFORT.shares,
    fightSettings ? EFFORT.fights : 0,
    EFFORT.variations,
    additions.length > 0 ? EFFORT.additions : 0,
    stats ? EFFORT.stats : 0,
  ];
  const [onShares, onFights, onVariations, onAdditions, onStats] = stagesOf(efforts, scheduler) as [
    Scheduler,
    Scheduler,
    Scheduler,
    Scheduler,
    Scheduler,
  ];
  const grouping = await groupAttackers(experiment, engine, onShares);
  const { groups, lone, unusable, unpriced } = grouping;
  const estimates = groups.map((group) => estimate(group, situations));
  const units = estimates.find(({ group }) => !group.carrier);
  const byFights =
    units &&
    fightSettings &&
    (await (
      await import("./fights/prices.js")
    ).priceByFights(experiment, units, grouping.unfit, onFights, fightSettings));
  const allPriced = estimates.map((priced) => (priced === units && byFights ? byFights.priced : priced));
  const method = byFights ? "fights" : "estimate";
  const tooFar = await tooFarToPrice(experiment, grouping, method, onVariations.quiet());
  const estimated = allPriced.filter(({ winRates }) => !winRates);
  const spent = await spentByEntries(
    experiment,
    estimated.map(({ group }) => group),
    onVariations.quiet(),
  );
  const dominance = [];
  for (const [index, group] of groups.entries()) {
    const stage = onVariations.stage(index / groups.length, (index + 1) / groups.length);
    dominance.push(await dominanceIn(experiment, group, stage));
  }
  onVariations.progress(1);
  const opponents = byFights?.priced ?? units ?? (lone && estimate(lone, situations));
  const added =
    opponents && additions.length > 0
      ? await estimateGains(experiment, engine, opponents, additions, onAdditions)
      : undefined;
  const scaled = lone && added && opponents ? [...allPriced, opponents] : allPriced;
  const plainRows = {
    prices: [
      ...allPriced.flatMap((priced) => pricesOf(priced, experiment, tooFar, spent)),
      ...unusable.map((unit) => unusablePrice(experiment, unit, unpriced.get(unit.name) ?? "")),
    ],
    unpriced: [...unpriced].map(([name, reason]) => ({ name, reason })),
  };
  const tooFarNames = tooFar.map(({ name }) => name);
  const rows = withAdditions(experiment, plainRows, additions, added?.gains ?? new Map(), tooFarNames);
  const remedies = [...tooFarRemedies(experiment, method, tooFar), ...spentRemedies(rows.prices)];
  const measured = [...grouping.measured, ...(added?.measured ?? [])];
  const sampledBy = new Set(measured.flatMap((pair) => pair.sampledBy));
  const steps =
    stats && units
      ? await priceSteps(experiment, engine, byFights?.priced ?? units, onStats.stage(0, 0.8))
      : undefined;
  const assumed = new Set([
    ...measured.flatMap((pair) => pair.assumptions),
    ...(byFights?.assumptions ?? []),
  ]);
  return {
    ...headingOf({ ...experiment, data: rereadable(experiment) }),
    method,
    engine: (["dice", "monte-carlo"] as const).find((each) => sampledBy.has(each)) ?? "exact",
    tolerance,
    situations: situations.map(({ name, weight }) => ({ name, weight })),
    prices: rows.prices.toSorted(mostMispricedFirst),
    dominated: dominance.flatMap(({ dominated }) => dominated),
    equivalent: dominance.flatMap(({ equivalent }) => equivalent),
    unpriced: rows.unpriced,
    tooFar: tooFarNames,
    stats: steps?.stats ?? [],
    leftOut: await leftOutOf(experiment, engine, groups, stats ? onStats.stage(0.8, 1) : undefined),
    fights: byFights?.found ?? null,
    warnings: [
      ...(byFights?.warnings ?? []),
      ...(fightSettings && estimates.some(({ group }) => group.carrier)
        ? ["Weapons are priced by estimate, since their targets do not shoot back. Only units fight."]
        : []),
      ...remedies.map(({ warning }) => warning),
      ...grouping.warnings,
      ...rows.warnings,
      ...estimated.flatMap(shareWarnings),
      ...scaled.flatMap((priced) => scaleWarnings(priced, experiment)),
      ...pinWarnings(experiment, scaled, grouping),
      ...new Set(measured.flatMap((pair) => pair.warnings)),
    ],
    remedies,
    notes: [
      ...notesOn(experiment, allPriced, sampledBy.size > 0),
      ...dominance.flatMap(({ notes }) => notes),
      ...(byFights?.notes ?? []),
      ...(added?.notes ?? []),
      ...(steps?.notes ?? []),
    ],
    assumptions: assumptionTexts(system, assumed),
  };
}
