import { obtain } from "../../common/maps.js";
import { changeProfile } from "../../fields/change.js";
import type { Fields, Profile } from "../../fields/field.js";
import type { Remark, System } from "../../systems/system.js";
import { type Part, partWith, type Weapon } from "../../systems/unit.js";
import { battleProfileOf, changeUnitFields } from "./battle-profile.js";
import { priceByFormula } from "./cost/price.js";
import {
  type Counted,
  type Definitions,
  type Option,
  type ProfileChange,
  totalCopies,
  type UnitDefinition,
  type UnitEntry,
} from "./definitions.js";
import { loadoutWith } from "./options.js";
import { fieldsOf } from "./profile-fields.js";

/** Something wrong with a profile that a roster made. Its path starts with a field's name. */
export interface RosterRemark extends Remark {
  readonly kind: "unit" | "weapon";
  readonly name: string;
  readonly mode?: string;
  /** The game's own check said it, and so it rests on all the profile's fields. */
  readonly isFromGame?: boolean;
  /** The cost formula said it, and so it rests on all the fields of the profile and its weapons. */
  readonly isFromFormula?: boolean;
  /** The fault lies in this entry, and not in the unit's definition. */
  readonly entry?: UnitEntry;
}

const gameFields = (fields: Fields, values: Profile): Profile =>
  Object.fromEntries(Object.keys(fields).map((name) => [name, values[name]]));

/** Makes one weapon, or one part with its price, from its definition and some changes. */
export class PartMaker {
  readonly #weapons = new Map<string, Weapon>();

  constructor(
    private readonly system: System,
    private readonly definitions: Definitions,
    private readonly changes: readonly ProfileChange[],
    private readonly onRemark: (remark: RosterRemark) => void,
  ) {}

  weapon(name: string): Weapon {
    return obtain(this.#weapons, name, () => this.#makeWeapon(name));
  }

  #changesTo(kind: ProfileChange["kind"], name: string): ProfileChange[] {
    return this.changes.filter((change) => change.kind === kind && change.name === name);
  }

  #check(
    subject: Pick<RosterRemark, "kind" | "name" | "mode" | "entry">,
    remarks: readonly Remark[] = [],
  ): void {
    for (const remark of remarks) this.onRemark({ ...subject, ...remark, isFromGame: true });
  }

  /** A mode's own value stands over one that is set on the weapon. Other changes reach every mode. */
  #makeWeapon(name: string): Weapon {
    const { system } = this;
    const { fields, modes } = this.definitions.weapon(name);
    const declared = fieldsOf(system).weapon;
    const changes = this.#changesTo("weapon", name);
    const base = changeProfile(
      declared,
      fields,
      changes.filter(({ operation }) => operation === "set"),
    );
    const others = changes.filter(({ operation }) => operation !== "set");
    const profileWith = (overrides: Profile): Profile =>
      gameFields(system.weapon, changeProfile(declared, { ...base, ...overrides }, others));
    const weapon: Weapon = {
      kind: "weapon",
      name,
      profile: profileWith({}),
      unmodelled: base.unmodelled,
      points: base.points,
      modes: [...modes].map(([mode, overrides]) => ({ name: mode, profile: profileWith(overrides) })),
    };
    for (const { name: mode, profile } of weapon.modes)
      this.#check({ kind: "weapon", name, mode }, system.checkWeapon?.(profile));
    if (modes.size === 0) this.#check({ kind: "weapon", name }, system.checkWeapon?.(weapon.profile));
    return weapon;
  }

  withEffects(part: Part, names: readonly string[], without: readonly string[] = []): Part {
    if (names.length + without.length === 0) return part;
    const { effects: own = [], ...bare } = part;
    const all = new Set([...own, ...names.flatMap((name) => this.definitions.effects.get(name) ?? [])]);
    const effects = [...all].filter(({ name }) => !without.includes(name));
    return effects.length > 0 ? { ...bare, effects } : bare;
  }

  /** A unit's fields and its list of effects, after this roster's changes and then some options'. */
  changedUnit(name: string, options: readonly Option[] = []) {
    const { fields, effects } = this.definitions.unit(name);
    const all = this.#changesTo("unit", name);
    const isOfEffects = ({ field }: ProfileChange) =>
      field === "effects" && !Object.hasOwn(this.system.unit, field);
    const changes = [
      ...all.filter((change) => !isOfEffects(change)),
      ...options.flatMap((option) => option.changes),
    ];
    // Either kind of price replaces both.
    const isRepriced = changes.some(({ field }) => field === "points" || field === "pointsPerModel");
    const base = isRepriced ? { ...fields, points: undefined, pointsPerModel: undefined } : fields;
    return {
      fields: changeUnitFields(this.system, base, changes),
      effects: (all.findLast(isOfEffects)?.value as readonly string[] | undefined) ?? effects,
    };
  }

  part(
    name: string,
    instead?: readonly Counted[],
    bought?: { options: readonly Option[]; entry: UnitEntry },
  ): Part {
    const { system } = this;
    const { options = [], entry } = bought ?? {};
    const { fields, effects } = this.changedUnit(name, options);
    const { choose, unmodelled } = fields;
    const profile = gameFields(system.unit, fields);
    this.#check({ kind: "unit", name, entry }, system.checkUnit?.(profile));
    const refuse = (message: string) =>
      this.onRemark({ kind: "unit", name, severity: "error", path: ["options"], message, entry });
    const listed = totalCopies(instead ?? this.definitions.unit(name).weapons, fields.models);
    const { models, copies } = loadoutWith({ name, models: fields.models, copies: listed }, options, refuse);
    const weapons = copies.map(([weapon, count]) => ({ weapon: this.weapon(weapon), copies: count }));
    const part: Part = {
      kind: "unit",
      name,
      profile,
      unmodelled,
      models,
      weapons,
      chooseBest: choose === "best",
      points: null,
      ...battleProfileOf(system, fields),
    };
    const listedEffects = [...effects, ...options.flatMap((option) => option.effects)];
    // The carrier of `eachWeapon` is also made with no weapons, and a formula may rightly give that nothing.
    const onRemark = instead?.length === 0 ? () => {} : this.onRemark;
    const own =
      this.#listedPrice(part, fields) ??
      priceByFormula(system, this.definitions.costFormula, { part, effects: listedEffects }, (remark) =>
        onRemark({ ...remark, isFromFormula: true, entry: remark.kind === "unit" ? entry : undefined }),
      );
    const upgrades = options.reduce((total, option) => total + option.points, 0);
    const points = own === undefined ? null : own + upgrades || null;
    if (points !== null && points < 0) refuse(`the options take the price of ${name} below 0.`);
    return this.withEffects(partWith(part, { points }), effects);
  }

  /** With its weapons and gear; `undefined` if the file gives the unit no price. */
  #listedPrice(
    { models, weapons, profile }: Part,
    { points, pointsPerModel }: UnitDefinition["fields"],
  ): number | undefined {
    const bare = pointsPerModel === undefined ? points : pointsPerModel * models;
    if (bare === undefined) return undefined;
    const arms = weapons.reduce((total, carried) => total + carried.weapon.points * carried.copies, 0);
    return bare + arms + models * (this.system.gearPoints?.(profile) ?? 0);
  }
}
