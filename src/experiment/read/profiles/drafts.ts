import type { Path } from "../../../fields/field.js";
import { isBlank } from "../../../fields/spelling.js";
import type { System } from "../../../systems/system.js";
import { entriesOf, type Located } from "../../source/entries.js";
import { ANY_FIELD, type Given, readGiven } from "../../source/parsed-fields.js";
import type { Reading } from "../../source/problem-log.js";
import { type EXPERIMENT_FIELDS, fieldsOf, type ProfileFields } from "../fields.js";
import { type Counted, readCounted } from "./counted.js";
import { isAbsent, Library, type Shelf } from "./section.js";

export type Top = Given<typeof EXPERIMENT_FIELDS>;

/** A profile as the user wrote it, with `like` followed and names looked up. */
export interface WeaponDraft {
  readonly given: Given<ProfileFields["weapon"]>;
  readonly modes: ReadonlyMap<string, Given>;
}

export interface UnitDraft {
  readonly given: Given<ProfileFields["unit"]>;
  readonly weapons: readonly Counted[];
  readonly includes: readonly Counted[];
}

export interface Drafts {
  readonly weapons: Library<WeaponDraft>;
  readonly units: Library<UnitDraft>;
}

/** What a unit that is made of parts may still say for itself. */
export const FIELDS_OF_A_WHOLE: readonly string[] = ["like", "includes", "choose", "unmodelled"];

/** A unit's fields over those of another. Either kind of price replaces both. */
export function unitOver(own: UnitDraft["given"], base: UnitDraft["given"]): UnitDraft["given"] {
  const merged = own.over(base);
  if (own.at("points") && !own.at("pointsPerModel")) merged.values.delete("pointsPerModel");
  if (own.at("pointsPerModel") && !own.at("points")) merged.values.delete("points");
  return merged;
}

function baseOf<D>(own: Given, shelf: Shelf, like: (name: Located) => D | undefined): D | undefined {
  const at = own.values.get("like") as Located | undefined;
  const base = at && !isAbsent(at, shelf) ? like(at) : undefined;
  if (own.unread.has("like") || (!base && !isAbsent(at, shelf))) own.unread.add(ANY_FIELD);
  return base;
}

function readModes(
  reading: Reading,
  system: System,
  own: WeaponDraft["given"],
): WeaponDraft["modes"] | undefined {
  const at = own.at("modes");
  if (!at) return undefined;
  const { entries, complete } = entriesOf(reading, isBlank(at.value) ? undefined : at, "mode");
  if (!complete) own.unread.add(ANY_FIELD);
  return new Map([...entries].map(([name, mode]) => [name, readGiven(reading, system.weapon, mode)]));
}

function checkUnit(reading: Reading, own: UnitDraft["given"], { given, includes }: UnitDraft): void {
  if (own.at("points") && own.at("pointsPerModel")) {
    reading.refuse(
      own.pathTo("pointsPerModel"),
      'a unit has "points" or "pointsPerModel", not both; keep one.',
    );
  }
  if (includes.length === 0) return;
  for (const [name, { value, path }] of given.values) {
    if (FIELDS_OF_A_WHOLE.includes(name) || value === undefined || value === null) continue;
    const where: Path = own.values.has(name) ? path : own.pathTo("includes");
    reading.refuse(where, `a unit made with "includes" has no "${name}" of its own; give that to its parts.`);
  }
}

function warnOfKeptPrice(reading: Reading, own: UnitDraft["given"], base: UnitDraft["given"]): void {
  const resized = own.at("models") && own.get("models") !== base.get("models");
  if (!resized || !base.at("points") || own.values.has("points") || own.values.has("pointsPerModel")) return;
  reading.warn(
    own.pathTo("models"),
    `the unit changes size but keeps its price of ${base.get("points")}. Give it "points" or "pointsPerModel".`,
  );
}

export function readDrafts(reading: Reading, system: System, top: Top): Drafts {
  const fields = fieldsOf(system);
  const section = (key: "weapons" | "units") => ({
    at: top.at(key),
    doubtful: top.unread.has(key) || top.unread.has("armoury"),
  });
  const armoury = (key: "weapons" | "units") => ({
    profiles: system.armoury[key],
    open: top.get("armoury"),
    path: top.pathTo("armoury"),
  });

  const weapons: Library<WeaponDraft> = new Library(
    reading,
    "weapon",
    section("weapons"),
    armoury("weapons"),
    (at, like) => {
      const own = readGiven(reading, fields.weapon, at);
      const base = baseOf(own, weapons, like);
      const modes = readModes(reading, system, own) ?? base?.modes ?? new Map();
      return { given: base ? own.over(base.given) : own, modes };
    },
  );

  const units: Library<UnitDraft> = new Library(
    reading,
    "unit",
    section("units"),
    armoury("units"),
    (at, like) => {
      const own = readGiven(reading, fields.unit, at);
      const base = baseOf(own, units, like);
      const listed = (key: "weapons" | "includes", shelf: Shelf): readonly Counted[] => {
        const list = own.at(key);
        if (!list) return base?.[key] ?? [];
        const { items, complete } = readCounted(reading, list, shelf);
        if (!complete) own.unread.add(key === "includes" ? ANY_FIELD : key);
        return items;
      };
      const lists = { weapons: listed("weapons", weapons), includes: listed("includes", units) };
      const draft = { given: base ? unitOver(own, base.given) : own, ...lists };
      checkUnit(reading, own, draft);
      if (base) warnOfKeptPrice(reading, own, base.given);
      return draft;
    },
  );

  return { weapons, units };
}
