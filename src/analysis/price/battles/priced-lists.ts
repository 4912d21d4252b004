import { sum } from "../../../common/statistics.js";
import { scenariosOf } from "../../../experiment/model/battle.js";
import type { ListedUnit } from "../../../experiment/model/definitions.js";
import type { Experiment, Scenario } from "../../../experiment/model/experiment.js";
import { matchupOf } from "../../../experiment/model/matchups.js";
import { probe } from "../../../experiment/model/probe.js";
import { type Loadout, Loadouts } from "../../battle/loadouts.js";
import type { Random } from "../../battle/play/random.js";
import { RandomLists } from "../../battle/random-lists.js";
import { at } from "../group.js";
import { type Catalogue, itemsOf } from "./catalogue.js";
import { unitOf } from "./variants.js";

/** A list's budget is up to this much more or less than the scenario's, which shows what a point is worth. */
export const BUDGET_SPREAD = 0.15;
/** Options or changes that are worth less than nothing leave a unit at least this share of its price. */
export const LEAST_SHARE = 0.1;

/** A catalogue at the prices that some battles are fought at. It is plain data. */
export interface PricedCatalogue extends Catalogue {
  /** For each item. Every unit's is above 0, and within every budget. */
  readonly prices: readonly number[];
  /** For each scenario. */
  readonly budgets: readonly number[];
}

/** A unit's price, shared among its parts by their health, so that no listed price plays a part. */
export function pointsByPart(experiment: Experiment, unit: ListedUnit, price: number): number[] {
  if (unit.parts.length === 1) return [price];
  const { situation } = at(scenariosOf(experiment), 0);
  const { health } = probe(matchupOf(experiment, unit, unit, situation), false);
  const shares = unit.parts.map(({ models }, part) => models * at(health, part));
  return shares.map((share) => (price * share) / sum(shares));
}

/** The file's own loadouts, and beside them each variant under its name. */
class LoadoutsWithVariants extends Loadouts {
  readonly variants = new Map<string, Loadout>();
  readonly namesOfVariants = new Map<Loadout, string>();
  isPlain = false;

  override withOption(loadout: Loadout, offer: number): Loadout | null {
    return this.isPlain ? null : super.withOption(loadout, offer);
  }

  override plain(name: string): Loadout {
    return this.variants.get(name) ?? super.plain(name);
  }

  override ledBy(loadout: Loadout, leader: Loadout): Loadout | null {
    const isVariant = this.namesOfVariants.has(loadout) || this.namesOfVariants.has(leader);
    return isVariant ? null : super.ledBy(loadout, leader);
  }
}

/** Makes the random lists of a pass, and says what is in them. */
export class PricedLists {
  readonly #lists: readonly RandomLists[];
  readonly #loadouts: LoadoutsWithVariants;
  readonly #places: ReadonlyMap<string, number>;
  readonly #options = new Map<string, number>();
  readonly #joined = new Map<string, number>();
  readonly #columns = new Map<Loadout, readonly number[]>();

  constructor(
    private readonly experiment: Experiment,
    private readonly catalogue: PricedCatalogue,
  ) {
    const { units, factions, prices } = catalogue;
    const { items, columns } = itemsOf(experiment, catalogue);
    this.#places = new Map(units.map(({ name }, place) => [name, place]));
    for (const [item, { unit, option }] of items.entries())
      if (option !== undefined) this.#options.set(`${unit} ${option}`, item);
    for (const [column, { item, leading }] of columns.entries())
      if (leading !== undefined) this.#joined.set(`${item} ${leading}`, column);

    const loadouts = new LoadoutsWithVariants(experiment.roster, (entry, unit) => {
      const place = this.#places.get(entry.unit)!;
      const extras = (entry.with ?? []).map(
        ({ name, count = 1 }) => count * at(prices, this.#options.get(`${place} ${name}`)!),
      );
      const own = at(prices, place);
      return pointsByPart(experiment, unit, Math.max(LEAST_SHARE * own, own + sum(extras)));
    });
    for (const [place, { name, variant }] of units.entries()) {
      if (!variant) continue;
      const [unit, price] = [unitOf(experiment, variant), at(prices, place)];
      const points = pointsByPart(experiment, unit, price);
      const loadout = { entry: variant.entry, unit, points, price, offers: [], bought: [] };
      loadouts.variants.set(name, loadout);
      loadouts.namesOfVariants.set(loadout, name);
    }
    loadouts.isPlain = catalogue.isPlain ?? false;
    this.#loadouts = loadouts;
    this.#lists = factions.map(
      (faction) => new RandomLists(experiment, faction, loadouts, { obeysLimits: false }),
    );
  }

  make(random: Random, faction: number, scenario: Scenario, surcharges?: readonly number[]): Loadout[] {
    const budget = at(this.catalogue.budgets, scenariosOf(this.experiment).indexOf(scenario));
    return at(this.#lists, faction).make(
      random,
      budget * (1 + BUDGET_SPREAD * (2 * random.uniform() - 1)),
      surcharges,
    );
  }

  /** The place of its unit in the catalogue. */
  placeOf(loadout: Loadout): number {
    return this.#places.get(this.#loadouts.namesOfVariants.get(loadout) ?? loadout.entry.unit)!;
  }

  /** Each column that it counts for, as often as it does. */
  columnsOf(loadout: Loadout): readonly number[] {
    let columns = this.#columns.get(loadout);
    if (!columns) {
      const [place, { leader }] = [this.placeOf(loadout), loadout];
      const led = leader
        ? [this.#joined.get(`${this.placeOf(leader)} ${place}`)!, ...this.#bought(leader)]
        : [];
      columns = [place, ...this.#bought(loadout), ...led];
      this.#columns.set(loadout, columns);
    }
    return columns;
  }

  #bought(loadout: Loadout): number[] {
    return loadout.offers.flatMap(({ name }, offer) =>
      new Array<number>(at(loadout.bought, offer)).fill(
        this.#options.get(`${this.placeOf(loadout)} ${name}`)!,
      ),
    );
  }
}

const latest = new WeakMap<Experiment, { key: string; lists: PricedLists }>();

/** The batches of one pass share their lists. */
export function pricedListsOf(experiment: Experiment, catalogue: PricedCatalogue): PricedLists {
  const key = JSON.stringify(catalogue);
  if (latest.get(experiment)?.key !== key)
    latest.set(experiment, { key, lists: new PricedLists(experiment, catalogue) });
  return latest.get(experiment)!.lists;
}
