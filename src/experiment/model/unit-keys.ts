import type { ListedUnit, UnitEntry } from "./definitions.js";
import type { Experiment } from "./experiment.js";

/** Names a unit to another thread: by its key, or if the experiment does not list it, by the entry that makes it. */
export type UnitKey = string | UnitEntry;

interface Index {
  readonly units: ReadonlyMap<string, ListedUnit>;
  readonly keys: ReadonlyMap<ListedUnit, string>;
}

const indexes = new WeakMap<Experiment, Index>();

function indexOf(experiment: Experiment): Index {
  let index = indexes.get(experiment);
  if (!index) {
    const { attackers, targets, units } = experiment;
    const entries = Object.entries({ attackers, targets, units: [...units.values()] }).flatMap(
      ([list, all]) => all.map((unit): [string, ListedUnit] => [`${list} ${unit.name}`, unit]),
    );
    index = { units: new Map(entries), keys: new Map(entries.map(([key, unit]) => [unit, key])) };
    indexes.set(experiment, index);
  }
  return index;
}

/** A key for one of an experiment's attackers, targets or units that is the same on every thread. */
export function keyOf(experiment: Experiment, unit: ListedUnit): string {
  const key = indexOf(experiment).keys.get(unit);
  if (key === undefined) throw new RangeError(`${unit.name} is not one of this experiment's own units.`);
  return key;
}

export const unitAt = (experiment: Experiment, key: UnitKey): ListedUnit =>
  typeof key === "string" ? (indexOf(experiment).units.get(key) as ListedUnit) : experiment.roster.unit(key);
