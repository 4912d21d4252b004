import { LIMITS } from "../../common/limits.js";
import type { System } from "../../systems/system.js";
import { copiesIn, modelsIn, type Part, type Weapon } from "../../systems/unit.js";
import { chainProblem } from "./chains.js";
import type { Definitions, ListedUnit, Option, ProfileChange, UnitEntry } from "./definitions.js";
import { allotOptions } from "./options.js";
import { PartMaker, type RosterRemark } from "./parts.js";

/** A unit that is made with `includes` has these of its own, though no part goes by its name. */
export const WHOLE_UNIT_FIELDS: readonly string[] = ["choose", "effects"];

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
  readonly #maker: PartMaker;
  readonly #units = new Map<string, ListedUnit>();
  readonly #remade = new WeakMap<ListedUnit, ListedUnit>();
  readonly #changed = new WeakMap<readonly ProfileChange[], Roster>();

  constructor(
    readonly system: System,
    readonly definitions: Definitions,
    private readonly changes: readonly ProfileChange[] = [],
    private readonly onRemark: (remark: RosterRemark) => void = () => {},
  ) {
    this.#maker = new PartMaker(system, definitions, changes, onRemark);
  }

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
    return this.#maker.weapon(name);
  }

  /** The names of the effects that a unit lists, under this roster's changes. */
  effectsOf(name: string): readonly string[] {
    return this.#maker.changedUnit(name).effects;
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

  #refuse(name: string, field: string, message: string, entry?: UnitEntry): void {
    this.onRemark({ kind: "unit", name, severity: "error", path: [field], message, entry });
  }

  #partsOf(entry: UnitEntry, chain: readonly string[]): readonly Part[] {
    const { unit, weapons, with: purchases, ledBy, effects, without, leader } = entry;
    if (!(purchases ?? ledBy ?? effects ?? without ?? leader)) {
      const isWhole = this.definitions.unit(unit).includes.length > 0;
      return isWhole ? this.#includedParts(unit, [...chain, unit]) : [this.#maker.part(unit, weapons)];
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
      if (options.length === 0) return this.#maker.withEffects(part, gained, without);
      const made = this.#maker.part(part.name, index === 0 ? weapons : undefined, { options, entry });
      const { profile, models, weapons: carried, points, inBattle } = made;
      return this.#maker.withEffects(
        { ...part, profile, models, weapons: carried, points, ...(inBattle && { inBattle }) },
        gained,
        without,
      );
    });
  }

  #includedParts(name: string, chain: readonly string[]): Part[] {
    const { includes } = this.definitions.unit(name);
    const { fields, effects } = this.#maker.changedUnit(name);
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
    return parts.map((part) => this.#maker.withEffects(part, effects));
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
