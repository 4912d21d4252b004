import { LIMITS } from "../../common/limits.js";
import { changeProfile } from "../../fields/change.js";
import type { Fields, Profile } from "../../fields/field.js";
import type { Remark, System } from "../../systems/system.js";
import { copiesIn, modelsIn, type Part, type Weapon } from "../../systems/unit.js";
import { battleProfileOf, changeUnitFields } from "./battle-profile.js";
import { chainProblem } from "./chains.js";
import {
  type Counted,
  type Definitions,
  type ListedUnit,
  type Option,
  type ProfileChange,
  totalCopies,
  type UnitEntry,
} from "./definitions.js";
import { allotOptions, loadoutWith } from "./options.js";
import { fieldsOf } from "./profile-fields.js";

/** Something wrong with a profile that a roster made. Its path starts with a field's name. */
export interface RosterRemark extends Remark {
  readonly kind: "unit" | "weapon";
  readonly name: string;
  readonly mode?: string;
  /** The game's own check said it, and so it rests on all the profile's fields. */
  readonly isFromGame?: boolean;
  /** The fault lies in this entry, and not in the unit's definition. */
  readonly entry?: UnitEntry;
}

/** A unit that is made with `includes` has these of its own, though no part goes by its name. */
export const WHOLE_UNIT_FIELDS: readonly string[] = ["choose", "effects"];

const gameFields = (fields: Fields, values: Profile): Profile =>
  Object.fromEntries(Object.keys(fields).map((name) => [name, values[name]]));

const priceOf = (parts: readonly Part[]): number | null =>
  parts.length > 0 && parts.every(({ points }) => points !== null)
    ? parts.reduce((total, { points }) => total + (points ?? 0), 0)
    : null;

/**
 * Makes an experiment's definitions into the weapons and units that games see, with their prices.
 *
 * @example
 * const tougher = roster.with([{ kind: "unit", name: "Squad", field: "toughness", operation: "add", value: 1 }]);
 * tougher.remake(attacker);
 */
export class Roster {
  readonly #weapons = new Map<string, Weapon>();
  readonly #units = new Map<string, ListedUnit>();
  readonly #remade = new WeakMap<ListedUnit, ListedUnit>();
  readonly #changed = new WeakMap<readonly ProfileChange[], Roster>();

  constructor(
    readonly system: System,
    readonly definitions: Definitions,
    private readonly changes: readonly ProfileChange[] = [],
    private readonly onRemark: (remark: RosterRemark) => void = () => {},
  ) {}

  /** This roster with more changes. The same list gives the same roster, and so the same units. */
  with(changes: readonly ProfileChange[]): Roster {
    if (changes.length === 0) return this;
    const roster =
      this.#changed.get(changes) ?? new Roster(this.system, this.definitions, [...this.changes, ...changes]);
    this.#changed.set(changes, roster);
    return roster;
  }

  /** A unit after more changes; `undefined` if the game refuses what they make of it. */
  ifAllowed(unit: ListedUnit, changes: readonly ProfileChange[]): ListedUnit | undefined {
    return this.#ifSound(changes, (roster) => roster.remake(unit));
  }

  /** Whether an entry's purchases are legal, and the game accepts what they make. */
  isLegal(entry: UnitEntry): boolean {
    return this.#ifSound([], (roster) => roster.unit(entry)) !== undefined;
  }

  #ifSound(changes: readonly ProfileChange[], make: (roster: Roster) => ListedUnit): ListedUnit | undefined {
    let isSound = true;
    const unit = make(
      new Roster(this.system, this.definitions, [...this.changes, ...changes], ({ severity }) => {
        isSound &&= severity !== "error";
      }),
    );
    return isSound ? unit : undefined;
  }

  /** One of the experiment's units, as it is under this roster's changes. It keeps its name. */
  remake(unit: ListedUnit): ListedUnit {
    const { entry } = unit;
    if (!entry || this.changes.length === 0) return unit;
    let remade = this.#remade.get(unit);
    if (!remade) {
      const isReached = this.changes.some(
        (change) => WHOLE_UNIT_FIELDS.includes(change.field) || reaches(change, unit),
      );
      remade = isReached ? { ...unit, ...this.unit(entry), name: unit.name } : unit;
      this.#remade.set(unit, remade);
    }
    return remade;
  }

  weapon(name: string): Weapon {
    const weapon = this.#weapons.get(name) ?? this.#makeWeapon(name);
    this.#weapons.set(name, weapon);
    return weapon;
  }

  /** Equal entries give the same object. `chain` holds the units that are being made from this one. */
  unit(entry: UnitEntry, chain: readonly string[] = []): ListedUnit {
    const key = JSON.stringify([
      entry.unit,
      entry.weapons,
      entry.with,
      entry.ledBy,
      entry.effects,
      entry.without,
      entry.leader,
    ]);
    let unit = this.#units.get(key);
    if (!unit) {
      const kept = this.#withinLimits(this.#partsOf(entry, chain), entry);
      unit = { name: entry.unit, parts: kept, points: priceOf(kept), entry };
      this.#units.set(key, unit);
    }
    return unit;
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

  #refuse(name: string, field: string, message: string, entry?: UnitEntry): void {
    this.onRemark({ kind: "unit", name, severity: "error", path: [field], message, entry });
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

  #partsOf(entry: UnitEntry, chain: readonly string[]): readonly Part[] {
    const { unit, weapons, with: purchases, ledBy, effects, without, leader } = entry;
    if (!(purchases ?? ledBy ?? effects ?? without ?? leader)) {
      const isWhole = this.definitions.unit(unit).includes.length > 0;
      return isWhole ? this.#includedParts(unit, [...chain, unit]) : [this.#makePart(unit, weapons)];
    }
    const own = this.unit({ unit, weapons }).parts;
    const leaders = [...(ledBy ?? []).map((name) => ({ unit: name })), ...(leader ? [leader] : [])];
    const parts = [...own, ...leaders.flatMap((each) => this.unit(each).parts)];
    if (own.length === 0) return own;
    const refuse = (message: string) => this.#refuse(unit, "options", message, entry);
    const allotted = allotOptions(this.definitions, parts, purchases ?? [], refuse);
    return parts.map((part, index) => {
      const options = allotted[index] as Option[];
      const gained = [...options.flatMap((option) => option.effects), ...(effects ?? [])];
      if (options.length === 0) return this.#withEffects(part, gained, without);
      const made = this.#makePart(part.name, index === 0 ? weapons : undefined, { options, entry });
      const { profile, models, weapons: carried, points, inBattle } = made;
      return this.#withEffects(
        { ...part, profile, models, weapons: carried, points, ...(inBattle && { inBattle }) },
        gained,
        without,
      );
    });
  }

  #withEffects(part: Part, names: readonly string[], without: readonly string[] = []): Part {
    if (names.length + without.length === 0) return part;
    const { effects: own = [], ...bare } = part;
    const all = new Set([...own, ...names.flatMap((name) => this.definitions.effects.get(name) ?? [])]);
    const effects = [...all].filter(({ name }) => !without.includes(name));
    return effects.length > 0 ? { ...bare, effects } : bare;
  }

  /** A unit's fields and its list of effects, after this roster's changes and then some options'. */
  #changedUnit(name: string, options: readonly Option[] = []) {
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

  #makePart(
    name: string,
    instead?: readonly Counted[],
    bought?: { options: readonly Option[]; entry: UnitEntry },
  ): Part {
    const { system } = this;
    const { options = [], entry } = bought ?? {};
    const { fields, effects } = this.#changedUnit(name, options);
    const { points, pointsPerModel, choose, unmodelled } = fields;
    const profile = gameFields(system.unit, fields);
    this.#check({ kind: "unit", name, entry }, system.checkUnit?.(profile));
    const refuse = (message: string) => this.#refuse(name, "options", message, entry);
    const listed = totalCopies(instead ?? this.definitions.unit(name).weapons, fields.models);
    const { models, copies } = loadoutWith({ name, models: fields.models, copies: listed }, options, refuse);
    const weapons = copies.map(([weapon, count]) => ({ weapon: this.weapon(weapon), copies: count }));
    const bare = pointsPerModel === undefined ? points : pointsPerModel * models;
    const arms = weapons.reduce((total, carried) => total + carried.weapon.points * carried.copies, 0);
    const gear = models * (system.gearPoints?.(profile) ?? 0);
    const upgrades = options.reduce((total, option) => total + option.points, 0);
    const price = bare === undefined ? null : bare + arms + gear + upgrades || null;
    if (price !== null && price < 0) refuse(`the options take the price of ${name} below 0.`);
    const part: Part = {
      kind: "unit",
      name,
      profile,
      unmodelled,
      models,
      weapons,
      chooseBest: choose === "best",
      points: price,
      ...battleProfileOf(system, fields),
    };
    return this.#withEffects(part, effects);
  }

  #includedParts(name: string, chain: readonly string[]): Part[] {
    const { includes } = this.definitions.unit(name);
    const { fields, effects } = this.#changedUnit(name);
    let parts: Part[] = [];
    for (const { name: included, count = 1 } of includes) {
      const problem = chainProblem(chain, included, "includes");
      if (problem) this.#refuse(name, "includes", problem);
      const added = problem ? [] : this.unit({ unit: included }, chain).parts;
      for (let copy = 0; copy < count && parts.length <= LIMITS.models; copy++) parts.push(...added);
    }
    if (includes.every(({ count }) => count === 0))
      this.#refuse(name, "includes", "a unit needs at least one part.");
    if (fields.choose === "best") parts = parts.map((part) => ({ ...part, chooseBest: true }));
    const [first] = parts;
    if (first) parts[0] = { ...first, unmodelled: [...first.unmodelled, ...fields.unmodelled] };
    return parts.map((part) => this.#withEffects(part, effects));
  }

  /** No parts at all if they pass a limit, so that the units made from them are not refused as well. */
  #withinLimits(parts: readonly Part[], entry: UnitEntry): readonly Part[] {
    const excess = excessIn(parts);
    if (!excess) return parts;
    const field = this.definitions.unit(entry.unit).includes.length > 0 ? "includes" : "weapons";
    this.#refuse(entry.unit, field, excess, (entry.weapons ?? entry.with ?? entry.ledBy) && entry);
    return [];
  }
}

function excessIn(parts: readonly Part[]): string | undefined {
  if (modelsIn({ name: "", parts, points: null }) > LIMITS.models)
    return `the unit has too many models. The limit is ${LIMITS.models} models in a unit.`;
  if (copiesIn(parts.flatMap(({ weapons }) => weapons)) > LIMITS.weaponCopies)
    return `the unit has too many weapons. The limit is ${LIMITS.weaponCopies} copies in a unit.`;
  return undefined;
}

/** Whether one of a unit's parts or weapons is the profile that is named. */
export const reaches = (
  { kind, name }: Pick<ProfileChange, "kind" | "name">,
  { parts }: ListedUnit,
): boolean =>
  kind === "weapon"
    ? parts.some(({ weapons }) => weapons.some(({ weapon }) => weapon.name === name))
    : parts.some((part) => part.name === name);
