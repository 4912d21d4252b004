import type { Path, Profile } from "../../../fields/field.js";
import { isSection } from "../../../fields/section.js";
import type { System } from "../../../systems/system.js";
import type { Definitions, ProfileChange, UnitEntry } from "../../model/definitions.js";
import { Roster, type RosterRemark } from "../../model/roster.js";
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
const definitionsOf = ({ weapons, units }: Drafts): Definitions => ({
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

  constructor(
    private readonly log: ProblemLog,
    readonly system: System,
    readonly drafts: Drafts,
  ) {
    this.#definitions = definitionsOf(drafts);
    this.roster = this.rosterWith([]);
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
    if (remark.isFromGame && parsed.unread.size > 0) return;
    const change = changes.find(
      ({ value }) => value.kind === kind && value.name === name && value.field === field,
    );
    const start = change && !own?.values.has(String(field)) ? change.path : parsed.pathTo(String(field));
    const path =
      (entry && this.entryPaths.get(entry)) ?? (field === undefined ? parsed.path : [...start, ...rest]);
    if (severity === "error") this.log.refuse(path, message);
    else this.log.warn(path, message);
  }
}
