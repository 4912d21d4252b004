import { scenariosOf } from "../../../experiment/model/battle.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import type { Scheduler } from "../../../jobs/scheduler.js";
import { assumptionTexts } from "../../../systems/assumptions.js";
import { dominanceAmong } from "../dominance.js";
import { estimate } from "../estimate.js";
import { at } from "../group.js";
import { groupAttackers } from "../grouping.js";
import type { ReadSettings } from "../settings.js";
import { spentByEntries } from "../spent.js";
import { mostMispricedFirst, pricesOf } from "../verdicts.js";
import { scaleWarnings } from "../warnings.js";

/** What single rounds can say: where the fit starts, what is dominated, and the price of a weapon for its carrier. */
export async function bySingleRounds(
  experiment: Experiment,
  { engine = "auto" }: ReadSettings,
  scheduler: Scheduler,
) {
  const { groups, measured, unpriced } = await groupAttackers(experiment, engine, scheduler.stage(0, 0.5));
  const estimates = groups.map((group) => estimate(group, experiment.situations));
  const ofWeapons = estimates.filter(({ group }) => group.carrier);
  const spent = await spentByEntries(
    experiment,
    ofWeapons.map(({ group }) => group),
    scheduler.quiet(),
  );
  const { group, prices = [] } = estimates.find((each) => !each.group.carrier) ?? {};
  const bySituation = scenariosOf(experiment).map(({ name }) => ({ situation: name, fair: null }));
  const note =
    'Weapons under "eachWeapon" are priced by estimate. To price one by battles, make it an option of its unit.';
  return {
    starts: new Map(group?.entries.map(({ unit }, index) => [unit.name, at(prices, index)])),
    weapons: ofWeapons
      .flatMap((each) => pricesOf(each, experiment, [], spent))
      .map((row) => ({ ...row, bySituation }))
      .sort(mostMispricedFirst),
    unpriced: experiment.attackers.flatMap(({ name, eachWeapon, hazard }) => {
      const reason = (eachWeapon || hazard) && unpriced.get(name);
      return reason ? [{ name, reason }] : [];
    }),
    warnings:
      ofWeapons.length > 0 ? [note, ...ofWeapons.flatMap((each) => scaleWarnings(each, experiment))] : [],
    assumptions: assumptionTexts(experiment.system, new Set(measured.flatMap((pair) => pair.assumptions))),
    dominance: await dominanceAmong(experiment, groups, scheduler.stage(0.5, 1)),
  };
}
