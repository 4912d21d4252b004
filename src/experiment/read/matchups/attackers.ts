import { isMap, type Json } from "../../../fields/data.js";
import type { Path } from "../../../fields/field.js";
import { choice } from "../../../fields/kinds.js";
import { nameOf } from "../../../fields/names.js";
import { section } from "../../../fields/section.js";
import { canonical } from "../../../fields/spelling.js";
import type { System } from "../../../systems/system.js";
import type { Counted } from "../../model/definitions.js";
import type { Attacker } from "../../model/experiment.js";
import { itemsOf, type Located } from "../../source/entries.js";
import { type ParsedFields, parseFields } from "../../source/parsed-fields.js";
import type { ProblemLog } from "../../source/problem-log.js";
import { readCounted } from "../profiles/counted.js";
import type { Profiles } from "../profiles/roster.js";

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

function readEachWeapon(log: ProblemLog, at: Located, { drafts: { weapons } }: Profiles): readonly string[] {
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

function readEntry(log: ProblemLog, profiles: Profiles, at: Located): AttackerEntry | undefined {
  const { path, value } = at;
  const { system, drafts } = profiles;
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
  const eachWeapon = eachAt && readEachWeapon(log, eachAt, profiles);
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

export const readAttackerEntries = (log: ProblemLog, profiles: Profiles, at: Located): AttackerEntry[] =>
  itemsOf(at).flatMap((item) => readEntry(log, profiles, item) ?? []);

/** The attackers that a line stands for. With `saysCarrier`, an `eachWeapon` attacker's name has its unit's too. */
export function attackersOf(
  { roster, entryPaths }: Profiles,
  line: AttackerEntry,
  saysCarrier: boolean,
): Attacker[] {
  if ("hazard" in line)
    return [{ name: line.name ?? line.hazard, parts: [], points: null, hazard: line.hazard }];
  const { unit, name = unit, eachWeapon } = line;
  const armed = (weapons: readonly Counted[] | undefined, called: string): Attacker => {
    const entry = { unit, weapons };
    entryPaths.set(entry, line.path);
    const made = roster.unit(entry);
    return called === unit && !weapons ? made : { ...made, name: called };
  };
  if (!eachWeapon) return [armed(line.weapons, name)];
  return eachWeapon.map((weapon) => ({
    ...armed([{ name: weapon }], saysCarrier || line.name !== undefined ? `${name} with ${weapon}` : weapon),
    eachWeapon: { weapon: roster.weapon(weapon), carrier: armed([], name) },
  }));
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
