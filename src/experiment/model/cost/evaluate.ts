import { obtain } from "../../../common/maps.js";
import type { Profile } from "../../../fields/field.js";
import { lookUp, settled, type Term } from "../../../fields/formula/formula.js";
import { canonical } from "../../../fields/spelling.js";
import type { System } from "../../../systems/system.js";
import type { Part, Weapon } from "../../../systems/unit.js";
import { wordsIn } from "../effects/conditions.js";
import { COST_OPERATIONS, type CostField, type CostFormula, type CostTerm, nameOfField } from "./formula.js";
import { numberIn, unitNumber } from "./values.js";

/** What a cost formula prices. */
export interface CostSubject {
  readonly part: Part;
  /** The names of the effects that it lists, or has from its options. */
  readonly effects: readonly string[];
}

/** A weapon in one of its modes. */
export interface WeaponInMode {
  readonly weapon: Weapon;
  readonly profile: Profile;
}

export const modesOf = (weapon: Weapon): WeaponInMode[] =>
  (weapon.modes.length > 0 ? weapon.modes : [weapon]).map(({ profile }) => ({ weapon, profile }));

/** A field that the formula reads has no value, and no default. */
export class MissingCostField extends Error {
  constructor(
    readonly term: CostField,
    readonly owner: string,
  ) {
    super(`${owner} has no ${term.field}.`);
  }
}

/** Why a formula gives no number. The message follows "it". */
export class NoCost extends Error {}

/** Works out the terms of a cost formula for one part. */
export class CostCalculator {
  /** The value of each named formula, for the part and for each weapon profile. */
  readonly #known = new Map<Profile | undefined, Map<CostTerm, number>>();

  constructor(
    private readonly system: System,
    private readonly formula: CostFormula,
    private readonly subject: CostSubject,
  ) {}

  /** Throws a `MissingCostField` or a `NoCost`. A term that reads a weapon needs `held`. */
  value(term: CostTerm, held?: WeaponInMode): number {
    switch (term.kind) {
      case "number":
        return term.value;
      case "field":
        return this.#field(term, held);
      case "has":
        return Number(this.#has(term, held));
      case "named": {
        const known = obtain(
          this.#known,
          term.isOfWeapon ? held?.profile : undefined,
          () => new Map<CostTerm, number>(),
        );
        return obtain(known, term, () => this.value(term.term, held));
      }
      case "sum":
        return settled(
          this.subject.part.weapons.reduce(
            (total, { weapon, copies }) => total + copies * this.ofWeapon(term.term, weapon),
            0,
          ),
        );
      case "highest": {
        const values = this.subject.part.weapons.map(({ weapon }) => this.ofWeapon(term.term, weapon));
        return values.length > 0 ? Math.max(...values) : 0;
      }
      case "lookUp": {
        const keys = term.terms.map((each) => this.value(each, held));
        return (lookUp(term.table, keys) as Term & { kind: "number" }).value;
      }
      case "call":
        return this.#call(term, held);
    }
  }

  /** For one copy. A weapon with modes counts as the mode that gives most. */
  ofWeapon(term: CostTerm, weapon: Weapon): number {
    return Math.max(...modesOf(weapon).map((held) => this.value(term, held)));
  }

  /** `undefined` if the profile leaves it out. */
  stated({ holder, field }: CostField, held?: WeaponInMode): number | undefined {
    const { system, subject } = this;
    if (holder === "unit") return unitNumber(system, subject.part, field);
    const { weapon, profile } = held as WeaponInMode;
    return field === "points" ? weapon.points : numberIn(system.weapon, profile, field, subject.part.profile);
  }

  #field(term: CostField, held?: WeaponInMode): number {
    const value = this.stated(term, held) ?? this.formula.defaults.get(nameOfField(term));
    if (value !== undefined) return value;
    throw new MissingCostField(
      term,
      (term.holder === "weapon" && held ? held.weapon : this.subject.part).name,
    );
  }

  #has({ holder, word }: CostTerm & { kind: "has" }, held?: WeaponInMode): boolean {
    const { system, subject } = this;
    if (holder === "weapon") return wordsIn(system.weapon, (held as WeaponInMode).profile).has(word);
    return (
      wordsIn(system.unit, subject.part.profile).has(word) ||
      subject.effects.some((name) => canonical(name) === word)
    );
  }

  #call({ name, terms }: CostTerm & { kind: "call" }, held?: WeaponInMode): number {
    const at = (place: number): number => this.value(terms[place] as CostTerm, held);
    // What cannot change the answer is not read, so its fields are not needed.
    if (name === "if") return at(at(0) ? 1 : 2);
    if (name === "and") return Number(at(0) !== 0 && at(1) !== 0);
    if (name === "or") return Number(at(0) !== 0 || at(1) !== 0);
    const values = terms.map((_, place) => at(place));
    const value = COST_OPERATIONS.get(name)?.apply(...values) as number;
    if (Number.isFinite(value)) return value;
    const [first, second] = values;
    if (name === "/" && second === 0) throw new NoCost("divides by 0");
    throw new NoCost(
      `needs ${name === "sqrt" ? `sqrt(${first})` : values.join(` ${name} `)}, which is no number`,
    );
  }
}
