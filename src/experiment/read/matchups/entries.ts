import { isMap, type Json } from "../../../fields/data.js";
import type { Path } from "../../../fields/field.js";
import { choice } from "../../../fields/kinds.js";
import { Names, nameOf, quoted } from "../../../fields/names.js";
import { section } from "../../../fields/section.js";
import { canonical } from "../../../fields/spelling.js";
import type { System } from "../../../systems/system.js";
import type { Counted, UnitEntry } from "../../model/definitions.js";
import { optionsOf } from "../../model/options.js";
import { itemsOf, type Located, withoutEmpty } from "../../source/entries.js";
import { type ParsedFields, parseFields } from "../../source/parsed-fields.js";
import type { ProblemLog } from "../../source/problem-log.js";
import { readCounted, readNames, writeCounted } from "../profiles/counted.js";
import type { Profiles } from "../profiles/roster.js";
import type { NameLookup } from "../profiles/section.js";

/** What any line that fields a unit may say. */
export const UNIT_ENTRY_FIELDS = {
  unit: section("a unit's name", "The unit."),
  weapons: section("a map, a list or text", "Weapons in place of the unit's own.", ["weapon"]),
  with: section("a list of options", "The options that it buys, such as 2x Fusion gun.", ["options"]),
  ledBy: section("a unit's name", "The leader that joins it.", ["leader"]),
  effects: section("a list of effects", "Effects that all its parts gain.", ["effect"]),
  name: section("text", "Its name in results."),
};

export const TARGET_FIELDS = {
  ...UNIT_ENTRY_FIELDS,
  eachOption: section("all, or a list of options", "The plain unit, and one more for each of these options."),
};

export const ATTACKER_FIELDS = {
  ...TARGET_FIELDS,
  eachWeapon: section("all, or a list of weapons", "One attacker for each of these weapons."),
  hazard: section("one of the game's hazards", "A hazard, in place of a unit."),
};

export interface UnitLine {
  readonly path: Path;
  readonly name?: string;
  readonly entry: UnitEntry;
  readonly eachWeapon?: readonly string[];
  readonly eachOption?: readonly string[] | "all";
  /** Some of what it says could not be read. */
  readonly doubtful?: boolean;
}

/** One line of `attackers` or `targets`, with its names looked up. */
export type Line = UnitLine | { readonly path: Path; readonly name?: string; readonly hazard: string };

type Parsed = ParsedFields<typeof ATTACKER_FIELDS>;

const isAll = ({ value }: Located): boolean => typeof value === "string" && canonical(value) === "all";

function readName(log: ProblemLog, at: Located | undefined): string | undefined {
  if (!at || at.value === null || at.value === "") return undefined;
  return log.attempt(at.path, () => nameOf(at.value, "the unit"));
}

function readHazard(log: ProblemLog, { hazards, id }: System, parsed: Parsed, at: Located) {
  const [first, ...others] = Object.keys(hazards);
  for (const key of [...parsed.values.keys()].filter((each) => each !== "hazard" && each !== "name"))
    log.refuse(parsed.pathTo(key), `a hazard has no "${key}"; give that a line of its own.`);
  if (first === undefined) return log.refuse(at.path, `${id} has no hazards.`);
  return log.attempt(at.path, () => choice([first, ...others]).read(at.value));
}

function readEachWeapon(log: ProblemLog, at: Located, { drafts: { weapons } }: Profiles): readonly string[] {
  const { items, complete } = isAll(at)
    ? { items: weapons.names.all.map((name): Counted => ({ name })), complete: weapons.complete }
    : readCounted(log, at, weapons);
  if (items.length === 0 && complete) log.refuse(at.path, "there are no weapons to give the unit.");
  if (items.some(({ count }) => count !== undefined)) {
    log.refuse(at.path, '"eachWeapon" gives one copy to each model, and takes names with no counts.');
  }
  return items.map(({ name }) => name);
}

function readLeaders(
  log: ProblemLog,
  { drafts: { units } }: Profiles,
  unit: string,
  at: Located | undefined,
): string[] {
  return readNames(log, at, units).filter((leader) => {
    const { leads, parsed } = units.get(leader);
    if (leads.includes(unit)) return true;
    const listed = leads.length > 0 ? `It leads ${quoted(leads)}.` : `Give it "leads: [${unit}]".`;
    if (!parsed.doubts("leads")) log.refuse(at?.path ?? [], `"${leader}" cannot lead "${unit}". ${listed}`);
    return false;
  });
}

/** The options of a unit and its leaders. */
function optionLookup(log: ProblemLog, { roster, drafts }: Profiles, entry: UnitEntry): NameLookup {
  const { parts } = roster.unit({ unit: entry.unit, ledBy: entry.ledBy });
  const offers = optionsOf(roster.definitions, parts);
  const names = new Names(
    `an option of ${entry.unit}`,
    offers.map(({ name }) => name),
    (typed) => {
      const fitting = offers.filter(({ name, part }) => canonical(name) === canonical(`${part}'s ${typed}`));
      return fitting.length > 0
        ? ` Several parts have it: write one of ${quoted(fitting.map(({ name }) => name))}.`
        : undefined;
    },
  );
  const isDoubtful =
    parts.length === 0 || parts.some(({ name }) => drafts.units.get(name).parsed.doubts("options"));
  return {
    names,
    find: ({ value, path }) =>
      isDoubtful && names.fits(String(value)).length === 0
        ? undefined
        : log.attempt(path, () => names.read(value)),
  };
}

const ifAny = <T>(list: readonly T[]): readonly T[] | undefined => (list.length > 0 ? list : undefined);

/** The unit of a line, with its weapons, options, leaders and effects. */
export function readUnitLine(log: ProblemLog, profiles: Profiles, typed: ParsedFields): UnitLine | undefined {
  const parsed = typed as Parsed;
  const { drafts } = profiles;
  const before = log.count;
  const name = readName(log, parsed.at("name"));
  const [unitAt, weaponsAt, eachAt] = [parsed.at("unit"), parsed.at("weapons"), parsed.at("eachWeapon")];
  const weapons = weaponsAt && readCounted(log, weaponsAt, drafts.weapons);
  const eachWeapon = eachAt && readEachWeapon(log, eachAt, profiles);
  const effects = ifAny(readNames(log, parsed.at("effects"), drafts.effects));
  if (!unitAt && parsed.unread.size === 0)
    log.refuse(
      parsed.path,
      "hazard" in parsed.fields ? 'an attacker needs a "unit" or a "hazard".' : 'it needs a "unit".',
    );
  const unit = unitAt && drafts.units.find(unitAt);
  if (unit === undefined || parsed.unread.size > 0) return undefined;
  const [replacing, withAt, optionsAt] = [eachAt ?? weaponsAt, parsed.at("with"), parsed.at("eachOption")];
  if (weapons && eachAt) return log.refuse(eachAt.path, 'give "weapons" or "eachWeapon", not both.');
  if (replacing && drafts.units.get(unit).includes.length > 0)
    return log.refuse(
      replacing.path,
      `"${unit}" is made with "includes", so its weapons cannot be replaced.`,
    );
  // A weapon's price is that of its carrier with it, less the carrier's own, shared among the carrier's models.
  for (const key of eachAt ? (["with", "ledBy", "eachOption"] as const) : []) {
    if (parsed.at(key)) return log.refuse(parsed.pathTo(key), `give "${key}" or "eachWeapon", not both.`);
  }
  const ledBy = ifAny(readLeaders(log, profiles, unit, parsed.at("ledBy")));
  const options = (withAt ?? optionsAt) && optionLookup(log, profiles, { unit, ledBy });
  const bought =
    withAt && options && ifAny(readCounted(log, withAt, options).items.filter(({ count }) => count !== 0));
  if (optionsAt && options?.names.all.length === 0 && log.count === 0)
    log.refuse(optionsAt.path, `"${unit}" has no options.`);
  const eachOption = optionsAt && options && (isAll(optionsAt) ? "all" : readNames(log, optionsAt, options));
  const entry = { unit, weapons: weapons?.items, with: bought, ledBy, effects };
  const doubtful =
    weapons?.complete === false || (log.count > before && (withAt ?? parsed.at("ledBy")) !== undefined);
  return { path: parsed.path, name, entry, eachWeapon, eachOption, doubtful };
}

function readLine(
  log: ProblemLog,
  profiles: Profiles,
  axis: "attackers" | "targets",
  at: Located,
): Line | undefined {
  const { path, value } = at;
  const { system, drafts } = profiles;
  if (!isMap(value)) {
    const hazards = axis === "attackers" ? Object.keys(system.hazards) : [];
    const hazard = hazards.find((name) => canonical(name) === canonical(String(value)));
    if (hazard && drafts.units.names.fits(String(value)).length === 0) return { path, hazard };
    const unit = drafts.units.find(at);
    return unit === undefined ? undefined : { path, entry: { unit } };
  }
  const parsed = parseFields(log, axis === "attackers" ? ATTACKER_FIELDS : TARGET_FIELDS, at) as Parsed;
  const hazardAt = parsed.at("hazard");
  if (!hazardAt) return readUnitLine(log, profiles, parsed);
  const [name, hazard] = [readName(log, parsed.at("name")), readHazard(log, system, parsed, hazardAt)];
  return hazard === undefined ? undefined : { path, name, hazard };
}

export const readLines = (
  log: ProblemLog,
  profiles: Profiles,
  axis: "attackers" | "targets",
  at: Located,
): Line[] => itemsOf(at).flatMap((item) => readLine(log, profiles, axis, item) ?? []);

export function writeLine(
  line: Line,
  writeWeapons: (unit: string, weapons: readonly Counted[]) => Json,
): Json {
  const named: Record<string, Json> = line.name === undefined ? {} : { name: line.name };
  if ("hazard" in line) return { hazard: line.hazard, ...named };
  const { entry, eachWeapon, eachOption } = line;
  const { unit, weapons, with: bought = [], ledBy = [], effects = [] } = entry;
  const more = {
    ...(weapons && { weapons: writeWeapons(unit, weapons) }),
    ...(eachWeapon && { eachWeapon }),
    ...withoutEmpty({ with: writeCounted(bought), ledBy, effects }),
    ...(eachOption && { eachOption }),
    ...named,
  };
  return Object.keys(more).length === 0 ? unit : { unit, ...more };
}
