import { median } from "simple-statistics";
import { battleValueOf, DEFAULT_LIMIT } from "../../experiment/model/battle-profile.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import { looseName } from "../../fields/names.js";

/** The units from which a list may be made. */
export interface Faction {
  readonly name: string;
  readonly units: readonly string[];
}

/** The one faction of a file whose units name none. */
export const ALL_UNITS = "All units";

const MEDIAN_UNITS = 8;

/** A unit made with `includes` that names no faction has that of its first part that does. */
export function factionOf({ system, roster }: Experiment, unit: string): string | undefined {
  const names = [unit, ...roster.unit({ unit }).parts.map(({ name }) => name)];
  return names
    .map((name) => battleValueOf(system, roster.definitions.unit(name).fields, "faction"))
    .find(Boolean);
}

const statedLimit = ({ system, roster }: Experiment, unit: string): number | undefined =>
  battleValueOf(system, roster.definitions.unit(unit).fields, "limit");

export const limitOf = (experiment: Experiment, unit: string): number =>
  statedLimit(experiment, unit) ?? DEFAULT_LIMIT;

/**
 * The units that lists may take. One that is a part of another, as a sergeant is, is taken by itself only if the
 * file treats it as a unit: it has a `limit`, leads or is led, is pinned, or stands in an army.
 */
export function listableUnits(experiment: Experiment): string[] {
  const { units, roster, pin, armies } = experiment;
  const names = [...units.keys()];
  const definitions = names.map((name) => roster.definitions.unit(name));
  const parts = new Set(definitions.flatMap(({ includes }) => includes.map(({ name }) => name)));
  const standAlone = new Set([
    ...pin,
    ...definitions.flatMap(({ leads }, index) => (leads.length > 0 ? [names[index]!, ...leads] : [])),
    ...[...armies.values()].flat().map(({ entry }) => entry.unit),
  ]);
  return names.filter((name) => {
    const limit = statedLimit(experiment, name);
    return limit === undefined ? !parts.has(name) || standAlone.has(name) : limit > 0;
  });
}

/** In the file's order, each under its first spelling. A unit that names no faction is open to all of them. */
export function factionsOf(experiment: Experiment, units = listableUnits(experiment)): Faction[] {
  const keys = units.map((unit) => factionOf(experiment, unit));
  const names = new Map(
    keys.toReversed().flatMap((name) => (name ? [[looseName(name), name] as const] : [])),
  );
  if (names.size === 0) return units.length > 0 ? [{ name: ALL_UNITS, units }] : [];
  return [...new Set(keys.flatMap((name) => (name ? looseName(name) : [])))].map((key) => ({
    name: names.get(key)!,
    units: units.filter((_, index) => !keys[index] || looseName(keys[index]) === key),
  }));
}

/** The size of a random list where nothing states one, given the price of each unit that lists may take. */
export const usualBudget = (prices: readonly number[]): number => MEDIAN_UNITS * median([...prices]);
