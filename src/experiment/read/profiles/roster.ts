import type { Path, Profile } from "../../../fields/field.js";
import { isSection } from "../../../fields/section.js";
import type { System } from "../../../systems/system.js";
import type { CostFormula } from "../../model/cost/formula.js";
import type { Definitions, ProfileChange, UnitEntry } from "../../model/definitions.js";
import type { RosterRemark } from "../../model/parts.js";
import { Roster } from "../../model/roster.js";
import type { Located } from "../../source/entries.js";
import type { ParsedFields } from "../../source/parsed-fields.js";
import type { ProblemLog } from "../../source/problem-log.js";
import type { Drafts } from "./drafts.js";

function valuesOf<F extends ParsedFields["fields"]>(parsed: ParsedFields<F>): Profile<F> {
  const plain = Object.entries(parsed.fields).filter(([, declared]) => !isSection(declared));
  return parsed.profile(Object.fromEntries(plain)) as Profile<F>;
}

const overridesOf = ({ values }: ParsedFields): Profile =>
  Object.fromEntries([...values].map(([name, { value }]) => [name, value]));

function remembered<T>(make: (name: string) => T): (name: string) => T {
  const made = new Map<string, T>();
  return (name) => made.get(name) ?? (made.set(name, make(name)).get(name) as T);
}

/** Each is made when it is first asked for, so that only the armoury's entries that are used count as in use. */
const definitionsOf = ({ weapons, units, effects }: Drafts): Definitions => ({
  effects: effects.all,
  weapon: remembered((name) => {
    const { parsed, modes } = weapons.get(name);
    return {
      fields: valuesOf(parsed),
      modes: new Map([...modes].map(([mode, own]) => [mode, overridesOf(own)])),
    };
  }),
  unit: remembered((name) => {
    const { parsed, ...lists } = units.get(name);
    return { fields: valuesOf(parsed), ...lists };
  }),
});

/** A file's profiles while it is read: as they were typed, and as rosters that log what is wrong with them. */
export class Profiles {
  readonly roster: Roster;
  /** Where each entry stands in the file. */
  readonly entryPaths = new Map<UnitEntry, Path>();
  readonly #definitions: Definitions;
  readonly #saidByFormula = new Set<string>();

  constructor(
    private readonly log: ProblemLog,
    readonly system: System,
    readonly drafts: Drafts,
    costFormula?: CostFormula,
  ) {
    this.#definitions = { ...definitionsOf(drafts), costFormula };
    this.roster = this.rosterWith([]);
  }

  /**
   * Makes these units, and so checks them, with each of their options and the units that they lead. An option
   * that replaces what only another one gives is checked when the two are bought.
   */
  checkUnits(names: readonly string[]): void {
    const all = new Set(names);
    for (const unit of all) {
      const { options, leads, parsed } = this.drafts.units.get(unit);
      const { parts } = this.roster.unit({ unit });
      for (const led of leads) all.add(led);
      for (const { name } of parts) all.add(name);
      const taken = [...options.values()].flatMap(({ take }) => take.map(({ name }) => name));
      for (const weapon of taken) this.roster.weapon(weapon);
      for (const [name, { replace, path, isDoubtful }] of parts[0]?.name === unit ? options : []) {
        const isCarried = (weapon: string) =>
          parts[0]?.weapons.some((carried) => carried.weapon.name === weapon);
        const needsAnother = replace.some(({ name: weapon }) => !isCarried(weapon) && taken.includes(weapon));
        if (isDoubtful || needsAnother || parsed.doubts("weapons")) continue;
        const entry = { unit, with: [{ name }] };
        this.entryPaths.set(entry, path);
        this.roster.unit(entry);
      }
    }
  }

  /** A problem with a changed field is placed where the change was typed. */
  rosterWith(changes: readonly Located<ProfileChange>[]): Roster {
    const plain = changes.map(({ value }) => value);
    return new Roster(this.system, this.#definitions, plain, (remark) => this.#logRemark(remark, changes));
  }

  #logRemark(remark: RosterRemark, changes: readonly Located<ProfileChange>[]): void {
    const { kind, name, mode, entry, severity, message, path: [field, ...rest] = [] } = remark;
    const base: ParsedFields = this.drafts[`${kind}s`].get(name).parsed;
    const own = mode === undefined ? undefined : this.drafts.weapons.get(name).modes.get(mode);
    const parsed = own?.over(base) ?? base;
    if ((remark.isFromGame || remark.isFromFormula) && parsed.unread.size > 0) return;
    if (remark.isFromFormula && field === undefined) {
      // Each sweep makes the unit again. What it says that is new comes from the swept value.
      if (this.#saidByFormula.has(message)) return;
      this.#saidByFormula.add(message);
    }
    const change = changes.find(
      ({ value }) => value.kind === kind && value.name === name && value.field === field,
    );
    const start = change && !own?.values.has(String(field)) ? change.path : parsed.pathTo(String(field));
    const swept = remark.isFromFormula
      ? (changes.find(({ value }) => value.name === name) ?? changes[0])
      : undefined;
    const path =
      (entry && this.entryPaths.get(entry)) ??
      (field === undefined ? (swept?.path ?? parsed.path) : [...start, ...rest]);
    if (severity === "error") this.log.refuse(path, message);
    else this.log.warn(path, message);
  }
}
