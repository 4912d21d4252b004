import { sum } from "../../../common/statistics.js";
import { zeros } from "../../../engines/vocabulary.js";
import { scenariosOf } from "../../../experiment/model/battle.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import type { Scheduler } from "../../../jobs/scheduler.js";
import { type Batch, defineBattleJob, playBatches } from "../../battle/batches.js";
import { BATTLES_A_BATCH } from "../../battle/battle.js";
import type { Loadout } from "../../battle/loadouts.js";
import { type BattleOutcome, winnerOf } from "../../battle/play/outcome.js";
import { objectiveShareOf } from "../../battle/play/table.js";
import { addSums } from "../../battle/tally.js";
import { at } from "../group.js";
import { addRow, type Rows, Sums } from "./least-squares.js";
import { type PricedCatalogue, pricedListsOf } from "./priced-lists.js";
import { meanOf } from "./repeats.js";

/**
 * Sums over all the times that a unit was fielded, with whatever options and leader it had. `destroyed` and `lost`
 * are in points. The rest is in score: what it won by killing and by holding, and what it denied the enemy by lasting.
 */
const noRecord = () => ({ points: 0, destroyed: 0, lost: 0, killing: 0, lasting: 0, holding: 0 });
export type UnitRecord = ReturnType<typeof noRecord>;

/** What some battles came to, apart from their margins. */
interface Tally {
  readonly totals: { battles: number; draws: number; bloodless: number };
  /** For each column, how many were fielded by both sides. */
  readonly fielded: number[];
  readonly records: readonly UnitRecord[];
}

const noTally = (units: number, columns: number): Tally => ({
  totals: { battles: 0, draws: 0, bloodless: 0 },
  fielded: zeros(columns),
  records: Array.from({ length: units }, noRecord),
});

function addTally(tally: Tally, more: Tally): void {
  addSums(tally.totals, more.totals);
  for (const [column, count] of more.fielded.entries()) tally.fielded[column]! += count;
  for (const [unit, record] of more.records.entries()) addSums(at(tally.records, unit), record);
}

interface PassBatch extends Batch {
  readonly catalogue: PricedCatalogue;
  readonly columns: number;
  readonly factions: readonly [number, number];
  readonly battles: number;
  /** How often each pair of lists fights. */
  readonly repeats: number;
}

/** `loadouts` are both armies', A's first, and `places` has each one's in the catalogue. */
function countBattle(
  { totals, records }: Tally,
  { units, points, margin }: BattleOutcome,
  forKills: number,
  loadouts: readonly Loadout[],
  places: readonly number[],
): void {
  totals.battles++;
  if (!winnerOf({ margin })) totals.draws++;
  if (units.every(({ lost }) => lost === 0)) totals.bloodless++;
  for (let index = 0; index < units.length; index++) {
    const { side, destroyed, lost, held } = units[index]!;
    const { price } = loadouts[index]!;
    const record = records[places[index]!]!;
    record.points += price;
    record.destroyed += destroyed;
    record.lost += lost;
    record.killing += (forKills * destroyed) / points[1 - side]!;
    record.lasting += (forKills * (price - lost)) / points[side];
    record.holding += held;
  }
}

export const PASS_JOB = defineBattleJob<PassBatch, Tally & { readonly rows: readonly Float64Array[] }>(
  "price battles",
  (player, experiment, { catalogue, columns, factions, battles, repeats }) => {
    const lists = pricedListsOf(experiment, catalogue);
    const scenarios = scenariosOf(experiment);
    const factors = budgetFactors(experiment, catalogue);
    const tally = noTally(catalogue.units.length, columns);
    const rows = scenarios.map((): Rows => []);
    const drawn = Array.from({ length: Math.ceil(battles / repeats) }, () => {
      const scenario = player.pickScenario();
      const a = lists.make(player.random, factions[0], scenario);
      return { scenario, a, b: lists.make(player.random, factions[1], scenario) };
    });
    player.expect(drawn);
    for (const { scenario, a, b } of drawn) {
      const loadouts = a.concat(b);
      const places = loadouts.map((loadout) => lists.placeOf(loadout));
      const outcomes = Array.from({ length: repeats }, () => player.play(scenario, a, b));
      for (const outcome of outcomes)
        countBattle(tally, outcome, 1 - objectiveShareOf(scenario), loadouts, places);
      const { margin, luck } = meanOf(outcomes);
      const place = scenarios.indexOf(scenario);
      const counts = new Map([[columns, luck / at(factors, place)]]);
      for (let index = 0; index < loadouts.length; index++) {
        for (const column of lists.columnsOf(loadouts[index]!)) {
          counts.set(column, (counts.get(column) ?? 0) + (index < a.length ? 1 : -1));
          tally.fielded[column]! += repeats;
        }
      }
      addRow(at(rows, place), margin, counts);
    }
    return { ...tally, rows: rows.map((own) => new Float64Array(own)) };
  },
);

/** The battles of one pass, or of several together. */
export interface Pass extends Tally {
  /** For each scenario. After the catalogue's columns they have one for luck. */
  readonly sums: readonly Sums[];
  readonly usedDice: boolean;
}

export function bothPasses(one: Pass, other: Pass): Pass {
  const tally = noTally(one.records.length, one.fielded.length);
  for (const pass of [one, other]) addTally(tally, pass);
  return {
    ...tally,
    sums: one.sums.map((sums, scenario) => Sums.of(sums.size, [sums, at(other.sums, scenario)])),
    usedDice: one.usedDice || other.usedDice,
  };
}

/**
 * What a count is multiplied by in each scenario. A unit is a greater share of a small list than of a large one, and
 * would otherwise have another slope there.
 */
export function budgetFactors(experiment: Experiment, { budgets }: PricedCatalogue): number[] {
  const mean = sum(scenariosOf(experiment).map(({ weight }, scenario) => weight * at(budgets, scenario)));
  return budgets.map((budget) => mean / budget);
}

/** Every faction meets every faction, itself too, equally often. That is what puts them all on one scale. */
export async function playPass(
  experiment: Experiment,
  catalogue: PricedCatalogue,
  wanted: Pick<PassBatch, "engine" | "number" | "battles" | "columns" | "repeats">,
  scheduler: Scheduler,
): Promise<Pass> {
  const { engine, columns, repeats } = wanted;
  const { length } = catalogue.factions;
  function* batches(): Generator<PassBatch> {
    const common = { engine, seed: experiment.seed, catalogue, columns, repeats };
    const names = ["price", `pass ${wanted.number}`];
    let number = 0;
    for (let a = 0; a < length; a++) {
      for (let b = a; b < length; b++) {
        let left = Math.ceil((wanted.battles * (a === b ? 1 : 2)) / length ** 2);
        for (; left > 0; left -= BATTLES_A_BATCH)
          yield {
            ...common,
            names,
            number: number++,
            factions: [a, b],
            battles: Math.min(left, BATTLES_A_BATCH),
          };
      }
    }
  }
  const factors = budgetFactors(experiment, catalogue);
  const tally = noTally(catalogue.units.length, columns);
  const sums = factors.map(() => new Sums(columns + 1));
  let usedDice = false;
  for await (const { output, engine: used } of playBatches(scheduler, PASS_JOB, experiment, batches())) {
    addTally(tally, output);
    for (const [scenario, rows] of output.rows.entries()) at(sums, scenario).add(rows, at(factors, scenario));
    usedDice ||= used === "dice";
    scheduler.progress(tally.totals.battles / wanted.battles);
  }
  return { ...tally, sums, usedDice };
}
