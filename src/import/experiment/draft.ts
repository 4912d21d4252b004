import { InputError, type Problem } from "../../common/errors.js";
import type { Experiment, Situation } from "../../experiment/model/experiment.js";
import { readSource } from "../../experiment/read/experiment.js";
import { sourceOf } from "../../experiment/source/source.js";
import type { Json, JsonObject } from "../../fields/data.js";
import type { System } from "../../systems/system.js";
import type { Checkpoint } from "../checkpoint.js";
import type { Imported, Skipped } from "../imported.js";
import { withUnmodelled } from "../read-values.js";

export const SITUATIONS: Readonly<Record<string, JsonObject>> = {
  Shooting: { phase: "shooting", distance: 12 },
  Melee: { phase: "melee" },
};

/**
 * An empty unit that is attacker and target while the profiles are checked, since an experiment needs a
 * matchup.
 */
const PLACEHOLDER = "\u0000";

/** The profiles, once the experiment's reader has accepted them. */
export type CheckedProfiles = Pick<Experiment, "system" | "rules" | "weapons" | "units"> & {
  readonly situations: readonly Situation[];
};

/** The names in a unit's `weapons` or `includes`, each with its count if it has one. */
export const namesAndCounts = (list: Json | undefined): [string, number | undefined][] =>
  Array.isArray(list)
    ? list.map((name) => [String(name), undefined])
    : Object.entries(typeof list === "object" ? (list ?? {}) : {}).map(([name, count]) => [
        name,
        Number(count),
      ]);

const listIn = (json: Json | undefined): readonly Json[] => (Array.isArray(json) ? json : []);

function withoutItem(unit: JsonObject, key: "effects" | "leads", item: string): JsonObject {
  const { [key]: list, ...rest } = unit;
  const kept = listIn(list).filter((other) => other !== item);
  return kept.length > 0 ? { ...unit, [key]: kept } : rest;
}

/** Imported profiles on their way to an experiment that runs. */
export class ExperimentDraft {
  readonly weapons: Map<string, JsonObject>;
  readonly units: Map<string, JsonObject>;
  readonly effects: Map<string, Json>;
  readonly warnings: Problem[];
  readonly skipped: Skipped[];

  constructor(
    readonly system: System,
    imported: Imported,
    readonly checkpoint: Checkpoint,
  ) {
    this.weapons = new Map(imported.weapons);
    this.units = new Map(imported.units);
    this.effects = new Map(imported.effects);
    this.warnings = [...imported.warnings];
    this.skipped = [...imported.skipped];
  }

  /** Moves a weapon to the `unmodelled` list of each unit that carries it. The unit still pays for it. */
  unequip(weapon: string, why: string): void {
    const each = Number(this.weapons.get(weapon)?.points ?? 0);
    for (const [name, unit] of this.units) {
      const carried = namesAndCounts(unit.weapons);
      const models = Number(unit.models ?? 1);
      const copies = carried.reduce((sum, [held, count = models]) => sum + (held === weapon ? count : 0), 0);
      if (copies === 0) continue;
      const { weapons, ...rest } = unit;
      const kept = carried.filter(([held]) => held !== weapon).map(([held, count = models]) => [held, count]);
      const updated: Record<string, Json> =
        kept.length > 0 ? { ...unit, weapons: Object.fromEntries(kept) } : rest;
      if (typeof unit.points === "number") updated.points = unit.points + each * copies;
      if (typeof unit.pointsPerModel === "number")
        updated.pointsPerModel = unit.pointsPerModel + (each * copies) / models;
      this.units.set(name, withUnmodelled(updated, [`${weapon}: ${why}`]));
    }
  }

  /** Warns of the profiles that are left out of a list such as `attackers`, once for each reason. */
  warnLeftOut(list: string, reasons: readonly (readonly [name: string, why: string])[]): void {
    for (const why of new Set(reasons.map(([, reason]) => reason))) {
      const names = reasons.filter(([, reason]) => reason === why).map(([name]) => name);
      const shown =
        names.length > 12
          ? `${names.slice(0, 12).join(", ")} and ${names.length - 12} more`
          : names.join(", ");
      this.warnings.push({ message: `left out of ${list} (${why}): ${shown}.` });
    }
  }

  /** Builds the profiles. Those that the reader refuses are skipped, with its reasons. */
  async build(): Promise<CheckedProfiles> {
    for (;;) {
      await this.checkpoint();
      const units = new Map([...this.units, [PLACEHOLDER, {}]]);
      const input = {
        effects: this.effects,
        weapons: this.weapons,
        units,
        attackers: [PLACEHOLDER],
        targets: [PLACEHOLDER],
        situations: SITUATIONS,
      };
      const source = {
        ...sourceOf(input),
        // In place of a file and a column, each problem then names its section and its profile, for `skip`.
        locate: ([section, name, key, option]: readonly unknown[]) => ({
          file: String(section),
          column: String(name),
          ...(key === "options" && option !== undefined && { option: String(option) }),
        }),
      };
      try {
        const experiment = readSource(source, { system: this.system, checked: true });
        return {
          ...experiment,
          units: new Map([...experiment.units].filter(([name]) => name !== PLACEHOLDER)),
        };
      } catch (error) {
        if (
          !(error instanceof InputError) ||
          error.problems.filter((problem) => this.skip(problem)).length === 0
        )
          throw error;
      }
    }
  }

  /** Takes an effect away, and lists it under `unmodelled` wherever it was. An option that gave it is then refused. */
  dropEffect(effect: string, why: string): void {
    if (!this.effects.delete(effect)) return;
    this.skipped.push({ name: effect, reason: "with a condition that cannot be judged", detail: why });
    for (const [name, unit] of this.units) {
      if (listIn(unit.effects).includes(effect))
        this.units.set(name, withUnmodelled(withoutItem(unit, "effects", effect), [effect]));
    }
  }

  private skipOption(name: string, option: string, { field, message }: Problem): boolean {
    const { options, ...rest } = this.units.get(name) ?? {};
    const kept = Object.entries(options ?? {}).filter(([other]) => other !== option);
    if (kept.length === Object.keys(options ?? {}).length) return false;
    this.units.set(name, kept.length > 0 ? { ...rest, options: Object.fromEntries(kept) } : rest);
    this.skipped.push({ name: option, reason: "that cannot be bought", detail: `${field}: ${message}` });
    return true;
  }

  private skip(problem: Problem & { readonly option?: string }): boolean {
    const { file: section, column: name = "", option, field, message } = problem;
    if (option !== undefined) return this.skipOption(name, option, problem);
    const profiles = section === "weapons" ? this.weapons : this.units;
    if (!profiles.has(name)) return false;
    for (const [leader, unit] of profiles === this.units ? profiles : []) {
      if (listIn(unit.leads).includes(name)) this.units.set(leader, withoutItem(unit, "leads", name));
    }
    if (profiles === this.weapons) this.unequip(name, "not read");
    this.skipped.push({
      name,
      reason: "against the game's rules for a profile",
      detail: `${field}: ${message}`,
    });
    return profiles.delete(name);
  }
}
