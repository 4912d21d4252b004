import { obtain } from "../../../common/maps.js";
import type { ListedUnit } from "../../../experiment/model/definitions.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import type { Part } from "../../../systems/unit.js";
import { at } from "../group.js";
import type { Variant } from "./catalogue.js";

/** A model that comes or goes carries what most of the others do: with 4 rifles and 1 fusion gun, a rifle. */
function resized(part: Part, models: number): Part {
  const weapons = part.weapons.map(({ weapon, copies }) => ({
    weapon,
    copies: copies + (models - part.models) * Math.ceil(copies / part.models - 0.5),
  }));
  return { ...part, models, weapons: weapons.filter(({ copies }) => copies > 0) };
}

/**
 * A roster cannot be left to arm a resized unit. A worker's copy of the file has each weapon's total, and no longer
 * says that it is one for each model.
 */
function makeUnit({ roster }: Experiment, { entry, changes = [] }: Variant): ListedUnit {
  const unit = roster.with(changes).unit(entry);
  const others = changes.filter(({ kind, field }) => kind !== "unit" || field !== "models");
  if (others.length === changes.length || entry.weapons) return unit;
  const { parts } = roster.with(others).unit(entry);
  return { ...unit, parts: unit.parts.map(({ models }, part) => resized(at(parts, part), models)) };
}

const known = new WeakMap<Experiment, Map<string, ListedUnit>>();

/** Equal variants give the same object, so that a thread keeps what it has worked out for them. */
export function unitOf(experiment: Experiment, variant: Variant): ListedUnit {
  if (!known.has(experiment)) known.set(experiment, new Map());
  return obtain(known.get(experiment)!, JSON.stringify(variant), () => makeUnit(experiment, variant));
}
