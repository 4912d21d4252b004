import { LIMITS } from "../../../common/limits.js";
import type { FieldChange } from "../../../fields/change.js";
import { describeData, isMap, type Json } from "../../../fields/data.js";
import { field, fieldNamed, type Path, Refusal } from "../../../fields/field.js";
import { signedPoints, text, wholeNumber } from "../../../fields/kinds.js";
import { looseName } from "../../../fields/names.js";
import { section } from "../../../fields/section.js";
import { isBlank } from "../../../fields/spelling.js";
import type { System } from "../../../systems/system.js";
import { MODEL_BATTLE_FIELDS } from "../../model/battle-profile.js";
import type { Option } from "../../model/definitions.js";
import { fieldsOf } from "../../model/profile-fields.js";
import { entriesOf, itemsOf, type Located, withoutEmpty, writeEntries } from "../../source/entries.js";
import { parseFields } from "../../source/parsed-fields.js";
import type { ProblemLog } from "../../source/problem-log.js";
import { UNREAD } from "../../source/source.js";
import {
  CHANGE_FIELDS,
  CHANGED_TWICE,
  isRepeat,
  readChange,
  type TypedChange,
  typedChanges,
  writeChanges,
} from "../effects/changes.js";
import { readCounted, readNames, writeCounted } from "./counted.js";
import type { NameLookup } from "./section.js";

export const OPTION_FIELDS = {
  take: section("a weapon's name", "A copy of this weapon is gained.", ["takes"]),
  replace: section("a weapon's name", "A copy of this weapon is given up.", ["replaces"]),
  models: field(wholeNumber({ max: LIMITS.models }), "More models, each armed as every model was.", {
    default: 0,
  }),
  ...CHANGE_FIELDS,
  effects: section("a list of effects", "The effects that the unit gains.", ["effect"]),
  points: field(signedPoints, "Added to the unit's price, besides that of any weapon or model.", {
    default: 0,
    aliases: ["pts", "cost", "price"],
  }),
  upTo: field(wholeNumber({ min: 1, max: LIMITS.weaponCopies }), "How often it may be bought.", {
    default: 1,
  }),
  group: field(text, "The options of one group share their highest `upTo`."),
};

export interface OptionDraft extends Option {
  readonly path: Path;
  /** Some of what it says could not be read. */
  readonly isDoubtful: boolean;
}

interface Lookups {
  readonly weapons: NameLookup;
  readonly effects: NameLookup;
}

function readOptionChange(system: System, typed: TypedChange): FieldChange {
  const common = fieldNamed(fieldsOf(system).unit, typed.key);
  if (common !== undefined && MODEL_BATTLE_FIELDS.includes(common))
    return readChange(fieldsOf(system).unit, typed);
  if (common !== undefined && !Object.hasOwn(system.unit, common)) {
    const own = fieldNamed(OPTION_FIELDS, common.replace("PerModel", "").replace("weapons", "take"));
    throw new Refusal(
      `an option cannot change "${common}" here.${own ? ` Use the option's own "${own}".` : ""}`,
    );
  }
  if (common === undefined && typed.key.includes("."))
    throw new Refusal(
      'an option changes the unit\'s own fields, which have no prefix. For others, give it "effects".',
    );
  return readChange(system.unit, typed);
}

function readOption(log: ProblemLog, system: System, lookups: Lookups, at: Located): OptionDraft {
  const before = log.count;
  const parsed = parseFields(log, OPTION_FIELDS, at);
  const weapons = (key: "take" | "replace") => {
    const list = parsed.at(key);
    return list ? readCounted(log, list, lookups.weapons).items : [];
  };
  const changes: FieldChange[] = [];
  for (const typed of typedChanges(log, parsed).filter(({ value }) => value !== UNREAD)) {
    log.attempt(typed.path, () => {
      const change = readOptionChange(system, typed);
      if (isRepeat(changes, change)) throw new Refusal(CHANGED_TWICE);
      changes.push(change);
    });
  }
  return {
    take: weapons("take"),
    replace: weapons("replace"),
    models: parsed.get("models"),
    changes,
    effects: readNames(log, parsed.at("effects"), lookups.effects),
    points: parsed.get("points"),
    upTo: parsed.get("upTo"),
    group: parsed.get("group"),
    path: at.path,
    isDoubtful: log.count > before || parsed.unread.size > 0,
  };
}

const isIdle = ({ take, replace, models, changes, effects, isDoubtful }: OptionDraft): boolean =>
  !isDoubtful && take.length + replace.length + models + changes.length + effects.length === 0;

/** The `options` at the top of a file, by unit. One key may name several units. */
export function optionsByUnit(log: ProblemLog, at: Located | undefined, units: NameLookup) {
  const byUnit = new Map<string, Located[]>();
  const before = log.count;
  // A sheet is itself a list, and may be one item of another.
  for (const item of at && !isBlank(at.value) ? itemsOf(at).flatMap(itemsOf) : []) {
    if (!isMap(item.value)) {
      log.refuse(
        item.path,
        `found ${describeData(item.value)}, expected a map from each unit's name to its options.`,
      );
      continue;
    }
    for (const [key, value] of item.value) {
      const path = [...item.path, key];
      for (const unit of readNames(log, { value: key, path }, units))
        byUnit.set(unit, [...(byUnit.get(unit) ?? []), { value, path }]);
    }
  }
  return { byUnit, complete: log.count === before && itemsOf(at).every(({ value }) => value !== UNREAD) };
}

/** A unit's `options`, from each place that gives some. A group goes by its first spelling. */
export function readOptions(
  log: ProblemLog,
  system: System,
  lookups: Lookups,
  places: readonly Located[],
): Map<string, OptionDraft> {
  const { entries } = entriesOf(
    log,
    places.filter(({ value }) => !isBlank(value)),
    "option",
  );
  const groups = new Map<string, string>();
  const spelling = (group: string): string =>
    groups.get(looseName(group)) ?? (groups.set(looseName(group), group) && group);
  return new Map(
    [...entries].map(([name, entry]) => {
      const option = readOption(log, system, lookups, entry);
      if (isIdle(option) && lookups.weapons.names.fits(name).length > 0)
        log.warn(entry.path, `this option changes only the price. To gain the weapon, name it under "take".`);
      return [name, { ...option, group: option.group && spelling(option.group) }];
    }),
  );
}

const writeOption = ({ take, replace, models, changes, effects, points, upTo, group }: Option): Json =>
  withoutEmpty({
    replace: writeCounted(replace),
    take: writeCounted(take),
    models: models || null,
    ...writeChanges(changes, (change) => change.field),
    effects,
    points,
    upTo,
    group: group ?? null,
  });

export const writeOptions = (options: ReadonlyMap<string, Option>): Json =>
  writeEntries([...options].map(([name, option]) => [name, writeOption(option)]));
