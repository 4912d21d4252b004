import { fieldNamed, type Path } from "../../../fields/field.js";
import { isBlank } from "../../../fields/spelling.js";
import type { System } from "../../../systems/system.js";
import type { Counted } from "../../model/definitions.js";
import { fieldsOf, type ProfileFields } from "../../model/profile-fields.js";
import { entriesOf, type Located } from "../../source/entries.js";
import { ANY_FIELD, type ParsedFields, parseFields } from "../../source/parsed-fields.js";
import type { ProblemLog } from "../../source/problem-log.js";
import { EffectSection } from "../effects/effects.js";
import type { EXPERIMENT_FIELDS } from "../fields.js";
import { readCounted, readNames } from "./counted.js";
import { type OptionDraft, optionsByUnit, readOptions } from "./options.js";
import { isAbsent, type NameLookup, ProfileSection } from "./section.js";

export type Top = ParsedFields<typeof EXPERIMENT_FIELDS>;

/** A profile as the user wrote it, with `like` followed and names looked up. */
export interface WeaponDraft {
  readonly parsed: ParsedFields<ProfileFields["weapon"]>;
  readonly modes: ReadonlyMap<string, ParsedFields>;
}

export interface UnitDraft {
  readonly parsed: ParsedFields<ProfileFields["unit"]>;
  readonly weapons: readonly Counted[];
  readonly includes: readonly Counted[];
  readonly effects: readonly string[];
  readonly options: ReadonlyMap<string, OptionDraft>;
  readonly leads: readonly string[];
  /** It is `like` a smaller unit that has a weapon for each model, and keeps that unit's counts of them. */
  readonly outgrewWeapons: boolean;
}

export interface Drafts {
  readonly weapons: ProfileSection<WeaponDraft>;
  readonly units: ProfileSection<UnitDraft>;
  readonly effects: EffectSection;
}

/** What a unit that is made of parts may still say for itself. */
export const FIELDS_OF_A_WHOLE: readonly string[] = [
  "like",
  "includes",
  "choose",
  "unmodelled",
  "effects",
  "leads",
  "faction",
  "limit",
];

/** A unit's fields over those of another. Either kind of price replaces both. */
function unitOver(own: UnitDraft["parsed"], base: UnitDraft["parsed"]): UnitDraft["parsed"] {
  const merged = own.over(base);
  if (own.at("points") && !own.at("pointsPerModel")) merged.values.delete("pointsPerModel");
  if (own.at("pointsPerModel") && !own.at("points")) merged.values.delete("points");
  return merged;
}

function baseOf<D>(
  own: ParsedFields,
  lookup: NameLookup,
  like: (name: Located) => D | undefined,
): D | undefined {
  const at = own.values.get("like") as Located | undefined;
  const base = at && !isAbsent(at, lookup) ? like(at) : undefined;
  if (own.unread.has("like") || (!base && !isAbsent(at, lookup))) own.unread.add(ANY_FIELD);
  return base;
}

function readModes(
  log: ProblemLog,
  system: System,
  own: WeaponDraft["parsed"],
): WeaponDraft["modes"] | undefined {
  const at = own.at("modes");
  if (!at) return undefined;
  const { entries, complete } = entriesOf(log, isBlank(at.value) ? undefined : at, "mode");
  if (!complete) own.unread.add(ANY_FIELD);
  return new Map([...entries].map(([name, mode]) => [name, parseFields(log, system.weapon, mode)]));
}

function checkUnit(log: ProblemLog, own: UnitDraft["parsed"], { parsed, includes }: UnitDraft): void {
  if (own.at("points") && own.at("pointsPerModel")) {
    log.refuse(own.pathTo("pointsPerModel"), 'a unit has "points" or "pointsPerModel", not both; keep one.');
  }
  if (includes.length === 0) return;
  for (const [name, { value, path }] of parsed.values) {
    if (FIELDS_OF_A_WHOLE.includes(name) || value === undefined || value === null) continue;
    const where: Path = own.values.has(name) ? path : own.pathTo("includes");
    log.refuse(where, `a unit made with "includes" has no "${name}" of its own; give that to its parts.`);
  }
}

function warnOfKeptPrice(log: ProblemLog, own: UnitDraft["parsed"], base: UnitDraft["parsed"]): void {
  const resized = own.at("models") && own.get("models") !== base.get("models");
  if (!resized || !base.at("points") || own.values.has("points") || own.values.has("pointsPerModel")) return;
  log.warn(
    own.pathTo("models"),
    `the unit changes size but keeps its price of ${base.get("points")}. Give it "points" or "pointsPerModel".`,
  );
}

function outgrewWeapons(own: UnitDraft["parsed"], base: UnitDraft | undefined): boolean {
  if (!base || own.values.has("weapons")) return false;
  const models = base.parsed.get("models");
  if (!own.at("models") || own.get("models") <= models) return base.outgrewWeapons;
  return base.weapons.reduce((total, { count = models }) => total + count, 0) >= models;
}

export function readDrafts(log: ProblemLog, system: System, top: Top): Drafts {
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

  const effects = new EffectSection(log, system, top.at("effects"), top.unread.has("effects"));

  const weapons: ProfileSection<WeaponDraft> = new ProfileSection(
    log,
    "weapon",
    section("weapons"),
    armoury("weapons"),
    (at, like) => {
      const own = parseFields(log, fields.weapon, at);
      const base = baseOf(own, weapons, like);
      const modes = readModes(log, system, own) ?? base?.modes ?? new Map();
      return { parsed: base ? own.over(base.parsed) : own, modes };
    },
  );

  const units: ProfileSection<UnitDraft> = new ProfileSection(
    log,
    "unit",
    section("units"),
    armoury("units"),
    (at, like) => {
      const own = parseFields(log, fields.unit, at);
      const base = baseOf(own, units, like);
      const listed = (key: "weapons" | "includes", lookup: NameLookup): readonly Counted[] => {
        const list = own.at(key);
        if (!list) return base?.[key] ?? [];
        const { items, complete } = readCounted(log, list, lookup);
        if (!complete) own.unread.add(key === "includes" ? ANY_FIELD : key);
        return items;
      };
      const named = (key: "effects" | "leads", lookup: NameLookup): readonly string[] => {
        const [list, before] = [own.sectionAt(key), log.count];
        const names = list ? readNames(log, list, lookup) : (base?.[key] ?? []);
        if (log.count > before) own.unread.add(key);
        return names;
      };
      const places = [own.sectionAt("options") ?? [], apart.byUnit.get(String(at.path.at(-1))) ?? []].flat();
      if (places[0]) own.values.set("options", places[0]);
      if (!apart.complete) own.unread.add("options");
      const lists = {
        weapons: listed("weapons", weapons),
        includes: listed("includes", units),
        effects: named("effects", effects),
        options: places[0]
          ? readOptions(log, system, { weapons, effects }, places)
          : (base?.options ?? new Map()),
        leads: named("leads", units),
      };
      const draft = {
        parsed: base ? unitOver(own, base.parsed) : own,
        ...lists,
        outgrewWeapons: outgrewWeapons(own, base),
      };
      checkUnit(log, own, draft);
      if (base) warnOfKeptPrice(log, own, base.parsed);
      return draft;
    },
  );

  const isGamesOwn = fieldNamed(system.unit, "options") !== undefined;
  if (isGamesOwn && top.at("options"))
    log.refuse(
      top.pathTo("options"),
      'this game\'s units have a field called "options", so they can buy none.',
    );
  const apart = optionsByUnit(log, isGamesOwn ? undefined : top.at("options"), units);

  return { weapons, units, effects };
}
