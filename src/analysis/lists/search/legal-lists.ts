import { LIMITS } from "../../../common/limits.js";
import { obtain } from "../../../common/maps.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import { type Faction, limitOf } from "../../battle/factions.js";
import type { Loadout, Loadouts } from "../../battle/loadouts.js";
import { ROUNDING } from "../../battle/random-lists.js";
import { countsOf, type List, priceOf } from "../list.js";

/** A small change to a list. */
export interface Edit {
  readonly removed: List;
  readonly added: List;
}

export function edited(list: List, { removed, added }: Edit): List {
  const kept = [...list];
  for (const loadout of removed) kept.splice(kept.indexOf(loadout), 1);
  return kept.concat(added);
}

const replacing = (removed: List, added: readonly (Loadout | null)[]): Edit[] =>
  added.flatMap((loadout) => (loadout && loadout.price > 0 ? { removed, added: [loadout] } : []));

/** What one faction's lists may hold. Its edits keep to limits and legal options, and leave the budget to the caller. */
export class LegalLists {
  readonly units: readonly Loadout[];
  readonly #limits: ReadonlyMap<string, number>;
  readonly #leaders: ReadonlySet<string>;
  readonly #upgrades = new Map<Loadout, Edit[]>();
  readonly #downgrades = new Map<Loadout, Edit[]>();

  constructor(
    experiment: Experiment,
    { units }: Faction,
    private readonly loadouts: Loadouts,
    readonly budget: number,
  ) {
    this.units = units.map((name) => loadouts.plain(name));
    this.#limits = new Map(units.map((name) => [name, limitOf(experiment, name)]));
    this.#leaders = new Set(units.filter((name) => loadouts.roster.definitions.unit(name).leads.length > 0));
  }

  limitOf(unit: string): number {
    return this.#limits.get(unit) ?? 0;
  }

  /** Below 0 for a list that costs too much. */
  pointsLeft(list: List): number {
    return this.budget + ROUNDING - priceOf(list);
  }

  /** Every way to add a unit, a leader or an option, or to join a lone leader to a unit. */
  additions(list: List): Edit[] {
    const taken = countsOf(list.flatMap(({ entry }) => [entry.unit, ...(entry.ledBy ?? [])]));
    const open = this.units.filter(({ entry: { unit } }) => (taken.get(unit) ?? 0) < this.limitOf(unit));
    const distinct = [...new Set(list)];
    const isLeader = ({ entry }: Loadout) => this.#leaders.has(entry.unit);
    const [newLeaders, loneLeaders] = [open.filter(isLeader), distinct.filter(isLeader)];
    const joinings = (unit: Loadout): Edit[] => [
      ...newLeaders.flatMap((leader) => replacing([unit], [this.loadouts.ledBy(unit, leader)])),
      ...loneLeaders.flatMap((leader) =>
        leader === unit ? [] : replacing([unit, leader], [this.loadouts.ledBy(unit, leader)]),
      ),
    ];
    return [
      ...(list.length < LIMITS.armyUnits ? replacing([], open) : []),
      ...distinct.flatMap(joinings),
      ...distinct.flatMap((loadout) =>
        obtain(this.#upgrades, loadout, () =>
          this.#optionEdits(loadout, (part, offer) => this.loadouts.withOption(part, offer)),
        ),
      ),
    ];
  }

  /** Every way to take out a unit, a leader or an option, or to part a leader from its unit. */
  removals(list: List): Edit[] {
    const hasRoom = list.length < LIMITS.armyUnits;
    return [...new Set(list)].flatMap((loadout) => {
      const { led, leader } = loadout;
      const left = led && leader ? [[], [led], [leader], ...(hasRoom ? [[led, leader]] : [])] : [[]];
      return [
        ...left.map((added) => ({ removed: [loadout], added })),
        ...obtain(this.#downgrades, loadout, () =>
          this.#optionEdits(loadout, (part, offer) => this.#withoutOption(part, offer)),
        ),
      ];
    });
  }

  /** A change made to each option in turn, of the unit and then of its leader. */
  #optionEdits(loadout: Loadout, change: (part: Loadout, offer: number) => Loadout | null): Edit[] {
    const variantsOf = (part: Loadout) =>
      part.offers.flatMap((_, offer) => change(part, offer) ?? []).filter(({ price }) => price > 0);
    const { led, leader } = loadout;
    if (!led || !leader) return replacing([loadout], variantsOf(loadout));
    return replacing(
      [loadout],
      [
        ...variantsOf(led).map((variant) => this.loadouts.ledBy(variant, leader)),
        ...variantsOf(leader).map((variant) => this.loadouts.ledBy(led, variant)),
      ],
    );
  }

  /** Buys the other options again, in any order that is legal. `null` if one of them needs this one. */
  #withoutOption({ entry, bought }: Loadout, offer: number): Loadout | null {
    const owned = bought[offer];
    if (!owned) return null;
    const wanted = bought.with(offer, owned - 1);
    let loadout = this.loadouts.plain(entry.unit);
    for (;;) {
      const missing = wanted.flatMap((count, each) => (loadout.bought[each] !== count ? each : []));
      if (missing.length === 0) return loadout;
      const next = missing.map((each) => this.loadouts.withOption(loadout, each)).find(Boolean);
      if (!next) return null;
      loadout = next;
    }
  }
}
