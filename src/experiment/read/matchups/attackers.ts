import { isMap, type Json } from "../../../fields/data.js";
import type { Path } from "../../../fields/field.js";
import { choice } from "../../../fields/kinds.js";
import { nameOf } from "../../../fields/names.js";
import { canonical } from "../../../fields/spelling.js";
import type { System } from "../../../systems/system.js";
import type { Attacker } from "../../model/experiment.js";
import type { Roster } from "../../model/roster.js";
import { itemsOf, type Located } from "../../source/entries.js";
import { type ParsedFields, parseFields, section } from "../../source/parsed-fields.js";
import type { ProblemLog } from "../../source/problem-log.js";
import { type Counted, readCounted } from "../profiles/counted.js";

export const ATTACKER_FIELDS = {
  unit: section("a unit's name", "The unit that attacks."),
  weapons: section("a map, a list or text", "Weapons in place of the unit's own.", ["weapon"]),
  eachWeapon: section("all, or a list of weapons", "One attacker for each of these weapons."),
  hazard: section("one of the game's hazards", "A hazard, in place of a unit."),
  name: section("text", "Its name in results."),
};

/** One line of `attackers`, with its names looked up. */
export type AttackerEntry = { readonly path: Path; readonly name?: string } & (
  | { readonly hazard: string }
  | {
      readonly unit: string;
      readonly weapons?: readonly Counted[];
      readonly eachWeapon?: readonly string[];
      /** Some of what it says could not be read. */
      readonly doubtful?: boolean;
    }
);

/** An attacker, and how to make it again from a roster in which a profile has another value. */
export interface Recipe {
  readonly entry: AttackerEntry;
  make(roster: Roster): Attacker;
}

type EntryFields = ParsedFields<typeof ATTACKER_FIELDS>;

function readName(log: ProblemLog, at: Located | undefined): string | undefined {
  if (!at || at.value === null || at.value === "") return undefined;
  return log.attempt(at.path, () => nameOf(at.value, "the attacker"));
}

function readHazard(log: ProblemLog, { hazards, id }: System, parsed: EntryFields, at: Located) {
  const [first, ...others] = Object.keys(hazards);
  for (const key of ["unit", "weapons", "eachWeapon"] as const) {
    if (parsed.at(key))
      log.refuse(parsed.pathTo(key), `a hazard has no "${key}"; give that a line of its own.`);
  }
  if (first === undefined) return log.refuse(at.path, `${id} has no hazards.`);
  return log.attempt(at.path, () => choice([first, ...others]).read(at.value));
}

function readEachWeapon(log: ProblemLog, at: Located, { drafts: { weapons } }: Roster): readonly string[] {
  const isAll = typeof at.value === "string" && canonical(at.value) === "all";
  const { items, complete } = isAll
    ? { items: weapons.names.all.map((name): Counted => ({ name })), complete: weapons.complete }
    : readCounted(log, at, weapons);
  if (items.length === 0 && complete) log.refuse(at.path, "there are no weapons to give the unit.");
  if (items.some(({ count }) => count !== undefined)) {
    log.refuse(at.path, '"eachWeapon" gives one copy to each model, and takes names with no counts.');
  }
  return items.map(({ name }) => name);
}

function readEntry(log: ProblemLog, roster: Roster, at: Located): AttackerEntry | undefined {
  const { path, value } = at;
  const { system, drafts } = roster;
  if (!isMap(value)) {
    const hazard = Object.keys(system.hazards).find((name) => canonical(name) === canonical(String(value)));
    if (hazard && drafts.units.names.fits(String(value)).length === 0) return { path, hazard };
    const unit = drafts.units.find(at);
    return unit === undefined ? undefined : { path, unit };
  }
  const parsed = parseFields(log, ATTACKER_FIELDS, at);
  const name = readName(log, parsed.at("name"));
  const [hazardAt, unitAt, weaponsAt, eachAt] = (["hazard", "unit", "weapons", "eachWeapon"] as const).map(
    (key) => parsed.at(key),
  );
  if (hazardAt) {
    const hazard = readHazard(log, system, parsed, hazardAt);
    return hazard === undefined ? undefined : { path, name, hazard };
  }
  const weapons = weaponsAt && readCounted(log, weaponsAt, drafts.weapons);
  const eachWeapon = eachAt && readEachWeapon(log, eachAt, roster);
  if (!unitAt && parsed.unread.size === 0) log.refuse(path, 'an attacker needs a "unit" or a "hazard".');
  const unit = unitAt && drafts.units.find(unitAt);
  const replacing = eachAt ?? weaponsAt;
  if (unit === undefined || parsed.unread.size > 0) return undefined;
  if (weapons && eachAt) return log.refuse(eachAt.path, 'give "weapons" or "eachWeapon", not both.');
  if (replacing && drafts.units.get(unit).includes.length > 0) {
    return log.refuse(
      replacing.path,
      `"${unit}" is made with "includes", so its weapons cannot be replaced.`,
    );
  }
  return { path, name, unit, weapons: weapons?.items, eachWeapon, doubtful: weapons?.complete === false };
}

export const readAttackerEntries = (log: ProblemLog, roster: Roster, at: Located): AttackerEntry[] =>
  itemsOf(at).flatMap((item) => readEntry(log, roster, item) ?? []);

export function recipesOf(entries: readonly AttackerEntry[]): Recipe[] {
  const several = entries.filter((entry) => "unit" in entry && entry.eachWeapon).length > 1;
  return entries.flatMap((entry): Recipe[] => {
    if ("hazard" in entry) {
      const { hazard, name = hazard } = entry;
      return [{ entry, make: () => ({ name, parts: [], points: null, hazard }) }];
    }
    const { unit, name = unit, weapons, eachWeapon, path } = entry;
    if (!eachWeapon) {
      const make = (roster: Roster): Attacker => {
        const made = weapons ? roster.armed(unit, weapons, path) : roster.unit(unit);
        return name === unit ? made : { ...made, name };
      };
      return [{ entry, make }];
    }
    return eachWeapon.map((weapon) => ({
      entry,
      make: (roster) => ({
        ...roster.armed(unit, [{ name: weapon }], path),
        name: several || entry.name !== undefined ? `${name} with ${weapon}` : weapon,
        eachWeapon: { weapon: roster.weapon(weapon), carrier: { ...roster.armed(unit, []), name } },
      }),
    }));
  });
}

export function writeAttacker(
  entry: AttackerEntry,
  writeWeapons: (unit: string, weapons: readonly Counted[]) => Json,
): Json {
  const named: Record<string, Json> = entry.name === undefined ? {} : { name: entry.name };
  if ("hazard" in entry) return { hazard: entry.hazard, ...named };
  const { unit, weapons, eachWeapon } = entry;
  if (weapons) return { unit, weapons: writeWeapons(unit, weapons), ...named };
  if (eachWeapon) return { unit, eachWeapon, ...named };
  return entry.name === undefined ? unit : { unit, ...named };
}
