import { InputError } from "../../common/errors.js";
import { obtain } from "../../common/maps.js";
import { sum } from "../../common/statistics.js";
import { entryName, type UnitEntry } from "../../experiment/model/definitions.js";
import type { Experiment, Scenario } from "../../experiment/model/experiment.js";
import { type Faction, factionsOf, listableUnits, usualBudget } from "./factions.js";
import { Loadouts, listedPrices } from "./loadouts.js";
import type { ArmyUnit } from "./play/army.js";
import type { Random } from "./play/random.js";
import { RandomLists } from "./random-lists.js";

/** One side of a battle: a named army, or a faction, which fields a new random list each time. */
export interface Side {
  readonly kind: "army" | "faction";
  readonly name: string;
}

export interface Pairing {
  readonly a: Side;
  readonly b: Side;
  /** The size of random lists, where the caller states one. */
  readonly budget: number | null;
}

/** A unit of either kind of side, under its name in results. */
export interface NamedUnit extends ArmyUnit {
  readonly entry: UnitEntry;
  readonly name: string;
}

/** The armies and factions of one experiment, at its listed prices. */
export class Sides {
  /** The units that lists may take, but for want of a price cannot. */
  readonly unpriced: readonly string[];
  readonly factions: readonly Faction[];
  readonly usualBudget: number;
  readonly loadouts: Loadouts;
  readonly #armies = new Map<string, NamedUnit[]>();
  readonly #lists = new Map<string, RandomLists>();
  readonly #named = new Map<ArmyUnit, NamedUnit>();

  constructor(private readonly experiment: Experiment) {
    const priceOf = (unit: string): number => experiment.units.get(unit)?.points ?? 0;
    const listable = listableUnits(experiment);
    const priced = listable.filter(priceOf);
    this.unpriced = listable.filter((unit) => !priceOf(unit));
    this.factions = factionsOf(experiment, priced);
    this.usualBudget = priced.length > 0 ? usualBudget(priced.map(priceOf)) : 0;
    this.loadouts = new Loadouts(experiment.roster);
  }

  /** Throws an `InputError` if one of its units has no price. */
  army(name: string): readonly NamedUnit[] {
    return obtain(this.#armies, name, () => {
      const { armies, roster, locate } = this.experiment;
      const entries = armies.get(name)!.map((line) => ({ ...line, unit: roster.unit(line.entry) }));
      const unpriced = new Set(
        entries.flatMap(({ unit }) => unit.parts).flatMap((part) => (part.points ? [] : part.name)),
      );
      if (unpriced.size > 0) {
        const messageFor = (unit: string) =>
          `"${unit}" has no price, and a battle is scored by points. Give it "points".`;
        throw new InputError(
          [...unpriced].map((unit) => ({ ...locate(["armies", name]), message: messageFor(unit) })),
        );
      }
      return entries.flatMap(({ entry, name: called, unit, count }) =>
        new Array<NamedUnit>(count).fill({ entry, name: called, unit, points: listedPrices(entry, unit) }),
      );
    });
  }

  lists(name: string): RandomLists {
    const faction = this.factions.find((each) => each.name === name)!;
    return obtain(this.#lists, name, () => new RandomLists(this.experiment, faction, this.loadouts));
  }

  /** The size of a random list. Against a named army it is that army's price, unless the caller states one. */
  budgetOf({ a, b, budget }: Pairing, scenario: Scenario): number {
    const army = [a, b].find(({ kind }) => kind === "army");
    if (budget !== null) return budget;
    if (army) return sum(this.army(army.name).map(({ points }) => sum(points)));
    return scenario.budget ?? this.usualBudget;
  }

  /** What a side brings to one battle. In a random list, a unit's name leaves out its options. */
  unitsOf({ kind, name }: Side, budget: number, random: Random): readonly NamedUnit[] {
    if (kind === "army") return this.army(name);
    return this.lists(name)
      .make(random, budget)
      .map((loadout) =>
        obtain(this.#named, loadout, () => {
          const { entry, unit, points } = loadout;
          return { entry, unit, points, name: entryName({ unit: entry.unit, ledBy: entry.ledBy }) };
        }),
      );
  }
}

const known = new WeakMap<Experiment, Sides>();

export function sidesOf(experiment: Experiment): Sides {
  if (!known.has(experiment)) known.set(experiment, new Sides(experiment));
  return known.get(experiment)!;
}
