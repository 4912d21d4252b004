import { LIMITS } from "../../common/limits.js";
import type { Path, Profile } from "../../fields/field.js";
import type { Remark, System } from "../../systems/system.js";
import { type Carried, copiesIn, modelsIn, type Part, type Unit, type Weapon } from "../../systems/unit.js";
import type { Counted } from "../read/profiles/counted.js";
import { type Drafts, type UnitDraft, unitOver, type WeaponDraft } from "../read/profiles/drafts.js";
import { chainProblem } from "../read/profiles/section.js";
import type { Located } from "../source/entries.js";
import { ParsedFields } from "../source/parsed-fields.js";
import type { ProblemLog } from "../source/problem-log.js";

/** One field of one profile, set to a swept value. */
export interface Change extends Located<unknown> {
  readonly kind: "unit" | "weapon";
  readonly name: string;
  readonly field: string;
}

/** The total copies of each weapon, in the order in which each is first listed. A bare name is one for each model. */
export function totalCopies(items: readonly Counted[], models: number): [string, number][] {
  const totals = new Map<string, number>();
  for (const { name, count = models } of items) totals.set(name, (totals.get(name) ?? 0) + count);
  return [...totals].filter(([, copies]) => copies > 0);
}

const unitOf = (name: string, parts: readonly Part[]): Unit => ({
  name,
  parts,
  points:
    parts.length > 0 && parts.every(({ points }) => points !== null)
      ? parts.reduce((total, { points }) => total + (points ?? 0), 0)
      : null,
});

/** Makes drafts into the weapons and forces that games see, with their prices. */
export class Roster {
  private readonly weapons = new Map<string, Weapon>();
  private readonly units = new Map<string, Unit>();

  constructor(
    private readonly log: ProblemLog,
    readonly system: System,
    readonly drafts: Drafts,
    private readonly changes: readonly Change[] = [],
  ) {}

  with(changes: readonly Change[]): Roster {
    return new Roster(this.log, this.system, this.drafts, changes);
  }

  weapon(name: string): Weapon {
    const weapon = this.weapons.get(name) ?? this.buildWeapon(name, this.drafts.weapons.get(name));
    this.weapons.set(name, weapon);
    return weapon;
  }

  /** `chain` holds the units that are being made from it. */
  unit(name: string, chain: readonly string[] = []): Unit {
    const draft = this.drafts.units.get(name);
    const unit =
      this.units.get(name) ??
      (draft.includes.length > 0
        ? this.whole(name, draft, [...chain, name])
        : this.armed(name, draft.weapons));
    this.units.set(name, unit);
    return unit;
  }

  /** A unit of one part, with these weapons in place of its own. */
  armed(name: string, items: readonly Counted[], path?: Path): Unit {
    const parsed = this.unitFields(name);
    const profile = parsed.profile(this.system.unit);
    this.remark(parsed, () => this.system.checkUnit?.(profile));
    const models = parsed.get("models");
    const weapons: Carried[] = totalCopies(items, models).map(([weapon, copies]) => ({
      weapon: this.weapon(weapon),
      copies,
    }));
    const perModel = parsed.get("pointsPerModel");
    const bare = perModel === undefined ? parsed.get("points") : perModel * models;
    const arms = weapons.reduce((total, { weapon, copies }) => total + weapon.points * copies, 0);
    const gear = models * (this.system.gearPoints?.(profile) ?? 0);
    const part: Part = {
      kind: "unit",
      name,
      profile,
      unmodelled: parsed.get("unmodelled"),
      models,
      weapons,
      chooseBest: parsed.get("choose") === "best",
      points: bare === undefined ? null : bare + arms + gear || null,
    };
    return unitOf(name, this.withinLimits([part], path ?? parsed.pathTo("weapons")));
  }

  private changed<G extends ParsedFields>(kind: Change["kind"], name: string, parsed: G): G {
    const own = this.changes.filter((change) => change.kind === kind && change.name === name);
    return new ParsedFields(
      parsed.fields,
      parsed.path,
      new Map(own.map((change) => [change.field, change])),
    ) as G;
  }

  private unitFields(name: string): UnitDraft["parsed"] {
    const { parsed } = this.drafts.units.get(name);
    return this.changes.length === 0 ? parsed : unitOver(this.changed("unit", name, parsed), parsed);
  }

  private buildWeapon(name: string, draft: WeaponDraft): Weapon {
    const parsed = this.changed("weapon", name, draft.parsed).over(draft.parsed);
    const checked = (fields: ParsedFields): Profile => {
      const profile = fields.profile(this.system.weapon);
      this.remark(fields, () => this.system.checkWeapon?.(profile));
      return profile;
    };
    const modes = [...draft.modes].map(([mode, own]) => ({ name: mode, profile: checked(own.over(parsed)) }));
    const profile = modes.length > 0 ? parsed.profile(this.system.weapon) : checked(parsed);
    return {
      kind: "weapon",
      name,
      profile,
      unmodelled: parsed.get("unmodelled"),
      points: parsed.get("points"),
      modes,
    };
  }

  private whole(name: string, { includes }: UnitDraft, chain: readonly string[]): Unit {
    const parsed = this.unitFields(name);
    const path = parsed.pathTo("includes");
    let parts: Part[] = [];
    for (const { name: included, count = 1 } of includes) {
      const problem = chainProblem(chain, included, "includes");
      if (problem) this.log.refuse(path, problem);
      const added = problem ? [] : this.unit(included, chain).parts;
      for (let copy = 0; copy < count && parts.length <= LIMITS.models; copy++) parts.push(...added);
    }
    if (includes.every(({ count }) => count === 0)) this.log.refuse(path, "a unit needs at least one part.");
    if (parsed.get("choose") === "best") parts = parts.map((part) => ({ ...part, chooseBest: true }));
    const [first] = parts;
    if (first) parts[0] = { ...first, unmodelled: [...first.unmodelled, ...parsed.get("unmodelled")] };
    return unitOf(name, this.withinLimits(parts, path));
  }

  /** No parts at all if they pass a limit, so that the units made from them are not refused as well. */
  private withinLimits(parts: readonly Part[], path: Path): readonly Part[] {
    if (modelsIn({ name: "", parts, points: null }) > LIMITS.models) {
      this.log.refuse(path, `the unit has too many models. The limit is ${LIMITS.models} models in a unit.`);
    } else if (copiesIn(parts.flatMap(({ weapons }) => weapons)) > LIMITS.weaponCopies) {
      this.log.refuse(
        path,
        `the unit has too many weapons. The limit is ${LIMITS.weaponCopies} copies in a unit.`,
      );
    } else return parts;
    return [];
  }

  private remark(parsed: ParsedFields, check: () => readonly Remark[] | undefined): void {
    if (parsed.unread.size > 0) return;
    for (const { severity, message, path: [field, ...rest] = [] } of check() ?? []) {
      const path = field === undefined ? parsed.path : [...parsed.pathTo(String(field)), ...rest];
      if (severity === "error") this.log.refuse(path, message);
      else this.log.warn(path, message);
    }
  }
}
