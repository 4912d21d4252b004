// What a change to a unit is worth. Random lists fight at the fair prices, and in each battle every kind of unit on one
// side is either left as it is or given one change, by chance. A change is worth what it adds to the margin.

import { obtain } from "../../../common/maps.js";
import { sum } from "../../../common/statistics.js";
import { scenariosOf } from "../../../experiment/model/battle.js";
import type { ListedUnit } from "../../../experiment/model/definitions.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import type { Scheduler } from "../../../jobs/scheduler.js";
import { type Batch, type BattleEngine, defineBattleJob, playBatches } from "../../battle/batches.js";
import { SECONDS_A_BATTLE } from "../../battle/battle.js";
import type { Loadout } from "../../battle/loadouts.js";
import type { ArmyUnit } from "../../battle/play/army.js";
import { at } from "../group.js";
import { byUnit, type Change, type ChangeSet, setsOf, unchangedWeight } from "./change-sets.js";
import type { FittedPrices } from "./fit-prices.js";
import { addRow, LeastSquares, type Measured, type Rows, Sums } from "./least-squares.js";
import { budgetFactors } from "./pass.js";
import { BUDGET_SPREAD, LEAST_SHARE, type PricedCatalogue, pricedListsOf } from "./priced-lists.js";
import { meanOf, repeatsFor } from "./repeats.js";
import { unitOf } from "./variants.js";
import type { ScaledWorths } from "./worths.js";

interface GainBatch extends Batch {
  readonly catalogue: PricedCatalogue;
  /** What each of the fit's columns adds to the margin. That is taken off, which leaves what the changes add. */
  readonly slopes: readonly number[];
  readonly changes: readonly Change[];
  /** What each change costs. */
  readonly surcharges: readonly number[];
  readonly factions: readonly [number, number];
  readonly battles: number;
  /** How often each pair of lists fights. */
  readonly repeats: number;
}

function changed(experiment: Experiment, { entry, leader, led }: Loadout, change: Change): ListedUnit {
  if ("field" in change) return unitOf(experiment, { entry, changes: [change.field] });
  const without = [change.without];
  return experiment.roster.unit(
    leader && led ? { ...led.entry, leader: { ...leader.entry, without } } : { ...entry, without },
  );
}

/** A row has a column for each change, then one for each unit that has changes, whether it had one or not, and then luck. */
export const GAINS_JOB = defineBattleJob<GainBatch, Float64Array>(
  "gain battles",
  (player, experiment, { catalogue, slopes, changes, surcharges, factions, battles, repeats }) => {
    const { random } = player;
    const lists = pricedListsOf(experiment, catalogue);
    const factors = budgetFactors(experiment, catalogue);
    const names = catalogue.units.map(({ name }) => name);
    const members = at(catalogue.factions, factions[0]).units.map((name) => names.indexOf(name));
    const units = [...byUnit(changes)];
    const made = changes.map(() => new Map<Loadout, ArmyUnit>());
    const withChange = (loadout: Loadout, change: number): ArmyUnit =>
      obtain(at(made, change), loadout, () => ({
        unit: changed(experiment, loadout, at(changes, change)),
        points: loadout.points.map((points) => points * (1 + at(surcharges, change) / loadout.price)),
      }));
    const expected = (list: readonly Loadout[]): number =>
      sum(list.map((loadout) => sum(lists.columnsOf(loadout).map((column) => at(slopes, column)))));

    function draw() {
      const scenario = player.pickScenario();
      const factor = at(factors, scenariosOf(experiment).indexOf(scenario));
      const drawn = new Map(
        units.map(([unit, own], place) => {
          const change = own[Math.floor(random.uniform() * (own.length + unchangedWeight(own.length)))];
          return [unit, { change, column: changes.length + place }];
        }),
      );
      const costs = members
        .map((unit) => drawn.get(unit)?.change)
        .map((change) => (change === undefined ? 0 : at(surcharges, change)));
      const a = lists.make(random, factions[0], scenario, costs);
      const b = lists.make(random, factions[1], scenario);
      const counts = new Map<number, number>();
      const count = (column: number) => counts.set(column, (counts.get(column) ?? 0) + factor);
      const army = a.map((loadout) => {
        // Where a leader has joined a unit, only the leader is changed.
        const { change, column } = drawn.get(lists.placeOf(loadout.leader ?? loadout)) ?? {};
        if (column !== undefined) count(column);
        if (change === undefined) return loadout;
        count(change);
        return withChange(loadout, change);
      });
      return { scenario, a: army, b, counts, usual: factor * (expected(a) - expected(b)) };
    }

    const all = Array.from({ length: Math.ceil(battles / repeats) }, draw);
    player.expect(all);
    const rows: Rows = [];
    for (const { scenario, a, b, counts, usual } of all) {
      const { margin, luck } = meanOf(Array.from({ length: repeats }, () => player.play(scenario, a, b)));
      addRow(rows, margin - usual, counts.set(changes.length + units.length, luck));
    }
    return new Float64Array(rows);
  },
);

/**
 * The share of a set's battles in each pass. The margin levels off once one side is far ahead, so a large change that
 * came free would seem smaller than it is. The first pass therefore only finds what to charge for each in the next.
 */
const PASSES = [0.12, 0.25, 0.63];
const BATTLES_A_BATCH = 1000;
const MOST_BATTLES = 400_000;

/** A gain that may be luck is charged less. The unit keeps a price above 0, and within every budget. */
function surchargeFor(gain: Measured | null, price: number, { budgets }: PricedCatalogue): number {
  const believed = gain?.value ? gain.value ** 3 / (gain.value ** 2 + gain.error ** 2) : 0;
  return Math.min(
    (1 - BUDGET_SPREAD) * Math.min(...budgets) - price,
    Math.max((LEAST_SHARE - 1) * price, believed),
  );
}

/** `point` is what a point adds to the margin. */
async function gainsInSet(
  experiment: Experiment,
  { faction, changes, battles }: ChangeSet,
  common: Pick<GainBatch, "engine" | "seed" | "names" | "catalogue" | "slopes" | "repeats">,
  point: number,
  scheduler: Scheduler,
): Promise<(Measured | null)[]> {
  const { catalogue } = common;
  const { length } = catalogue.factions;
  let gains: (Measured | null)[] = changes.map(() => null);
  let [number, played] = [0, 0];
  function* batches(share: number): Generator<GainBatch> {
    const surcharges = changes.map(({ unit }, change) =>
      surchargeFor(at(gains, change), at(catalogue.prices, unit), catalogue),
    );
    for (let other = 0; other < length; other++) {
      const factions = [faction, other] as const;
      for (let left = Math.ceil((share * battles) / length); left > 0; left -= BATTLES_A_BATCH)
        yield {
          ...common,
          number: number++,
          changes,
          surcharges,
          factions,
          battles: Math.min(left, BATTLES_A_BATCH),
        };
    }
  }
  const size = changes.length + byUnit(changes).size + 1;
  const pooled = new Sums(size);
  for (const [pass, share] of PASSES.entries()) {
    const sums = pass === 0 ? new Sums(size) : pooled;
    for await (const { input, output } of playBatches(scheduler, GAINS_JOB, experiment, batches(share))) {
      sums.add(output);
      played += input.battles;
      scheduler.progress(played / battles);
    }
    const fit = new LeastSquares(sums);
    gains = changes.map((_, column) =>
      fit.determines([[column, 1]]) ? fit.measure([[column, 1 / point]]) : null,
    );
  }
  return gains;
}

/** The points that each change adds to its unit; `null` where it was never tried. `battles` is how many to fight in all. */
export async function gainsOf(
  experiment: Experiment,
  fitted: FittedPrices & { readonly worths: ScaledWorths },
  changes: readonly Change[],
  { engine, name, battles: stated }: { engine: BattleEngine; name: string; battles?: number },
  scheduler: Scheduler,
): Promise<(Measured | null)[]> {
  const { columns, worths } = fitted;
  const catalogue = { ...fitted.catalogue, isPlain: true };
  const slopes = columns.map(
    ({ item }, column) => worths.point * (worths.columns[column]?.value ?? at(catalogue.prices, item)),
  );
  const sets = setsOf(catalogue, changes);
  const wanted = sum(sets.map(({ battles }) => battles));
  const total = stated ?? Math.min(wanted, MOST_BATTLES);
  scheduler.expect(experiment, total * SECONDS_A_BATTLE[engine]);
  const gains = new Map<Change, Measured | null>();
  let done = 0;
  for (const [index, set] of sets.entries()) {
    const share = set.battles / wanted;
    const common = {
      engine,
      seed: experiment.seed,
      names: ["price", name, `set ${index}`],
      catalogue,
      slopes,
      repeats: repeatsFor(experiment, stated),
    };
    const stage = scheduler.stage(done, done + share);
    const found = await gainsInSet(
      experiment,
      { ...set, battles: share * total },
      common,
      worths.point,
      stage,
    );
    for (const [place, change] of set.changes.entries()) gains.set(change, at(found, place));
    done += share;
  }
  return changes.map((change) => gains.get(change) ?? null);
}
