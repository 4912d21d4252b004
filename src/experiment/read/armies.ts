import { LIMITS } from "../../common/limits.js";
import { isMap, type Json, type JsonObject } from "../../fields/data.js";
import { field, fieldNamed } from "../../fields/field.js";
import { wholeNumber } from "../../fields/kinds.js";
import { type Counted, entryName } from "../model/definitions.js";
import type { ArmyEntry } from "../model/experiment.js";
import { entriesOf, itemsOf, type Located, writeEntries } from "../source/entries.js";
import { parseFields } from "../source/parsed-fields.js";
import type { ProblemLog } from "../source/problem-log.js";
import { readUnitLine, UNIT_ENTRY_FIELDS, writeLine } from "./matchups/entries.js";
import { readCounted } from "./profiles/counted.js";
import type { Profiles } from "./profiles/roster.js";

export const ARMY_ENTRY_FIELDS = {
  ...UNIT_ENTRY_FIELDS,
  count: field(wholeNumber({ max: LIMITS.armyUnits }), "How many such units the army has.", { default: 1 }),
};

export type Armies = ReadonlyMap<string, readonly ArmyEntry[]>;

/** `{ unit: Squad, count: 2 }` is an entry, where `{ Squad: 2, Tank: 1 }` counts units by name. */
function isEntry({ drafts }: Profiles, { value }: Located): boolean {
  const keys = isMap(value) ? [...value.keys()] : [];
  return keys.some((key) => fieldNamed(ARMY_ENTRY_FIELDS, key) && drafts.units.names.fits(key).length === 0);
}

function readEntry(log: ProblemLog, profiles: Profiles, at: Located): ArmyEntry[] {
  const parsed = parseFields(log, ARMY_ENTRY_FIELDS, at);
  const line = readUnitLine(log, profiles, parsed);
  if (!line) return [];
  const { entry, name = entryName(entry) } = line;
  profiles.entryPaths.set(entry, at.path);
  profiles.roster.unit(entry);
  return [{ entry, name, count: parsed.get("count") }];
}

function readArmy(log: ProblemLog, profiles: Profiles, at: Located): ArmyEntry[] {
  const before = log.count;
  const entries = itemsOf(at).flatMap((item) =>
    isEntry(profiles, item)
      ? readEntry(log, profiles, item)
      : readCounted(log, item, profiles.drafts.units).items.map(({ name, count = 1 }) => ({
          entry: { unit: name },
          name,
          count,
        })),
  );
  profiles.checkUnits(entries.map(({ entry }) => entry.unit));
  const size = entries.reduce((total, { count }) => total + count, 0);
  if (size > LIMITS.armyUnits)
    log.refuse(at.path, `the army has ${size} units. The limit is ${LIMITS.armyUnits} units in an army.`);
  if (size === 0 && log.count === before && profiles.drafts.units.complete)
    log.refuse(at.path, "an army needs at least one unit.");
  return entries.filter(({ count }) => count > 0);
}

export function readArmies(log: ProblemLog, profiles: Profiles, at: Located | undefined): Armies {
  const { entries } = entriesOf(log, at, "army");
  return new Map([...entries].map(([name, army]) => [name, readArmy(log, profiles, army)]));
}

export function writeArmies(
  armies: Armies,
  writeWeapons: (unit: string, weapons: readonly Counted[]) => Json,
): Json {
  const writeEntry = ({ entry, name, count }: ArmyEntry): Json => {
    const line = writeLine({ path: [], entry, ...(name !== entryName(entry) && { name }) }, writeWeapons);
    return { ...(typeof line === "string" ? { unit: line } : (line as JsonObject)), count };
  };
  return writeEntries([...armies].map(([name, entries]) => [name, entries.map(writeEntry)]));
}
