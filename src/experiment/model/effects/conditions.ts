import { Recent } from "../../../common/recent.js";
import { valueInUse } from "../../../fields/change.js";
import type { Field, Fields, Profile } from "../../../fields/field.js";
import { OPERATIONS } from "../../../fields/formula/formula.js";
import { diceIn, isAbsent, sizeOf } from "../../../fields/numbers.js";
import { canonical } from "../../../fields/spelling.js";
import type { Condition } from "../../../systems/effect.js";
import type { System } from "../../../systems/system.js";
import type { Named, Part } from "../../../systems/unit.js";
import { fieldsOf } from "../profile-fields.js";

/** One side of a matchup, as a condition sees it. */
export interface SideInView {
  /** Those with a living model. A hazard has none. */
  readonly parts: readonly Part[];
  /** The part that would change, if it is one of this side's. */
  readonly part?: Part;
}

/** All that a condition can read, from before any effect. */
export interface View {
  readonly system: System;
  readonly attacker: SideInView;
  readonly target: SideInView;
  readonly weapon?: Named<Profile>;
  readonly situation: Profile;
}

/** Why a condition cannot be judged. */
export class Unjudgeable extends Error {}

const wordSets = new WeakMap<Profile, ReadonlySet<string>>();

/** A profile's keywords and abilities, in each form that `has` takes. */
export function wordsIn(fields: Fields, profile: Profile): ReadonlySet<string> {
  let words = wordSets.get(profile);
  if (!words) {
    const listed = Object.entries(fields).flatMap(([name, { kind }]) => {
      const value = profile[name];
      return isAbsent(value) ? [] : (kind.words?.(value as never) ?? []);
    });
    words = new Set(listed.map(canonical));
    wordSets.set(profile, words);
  }
  return words;
}

const MOST_NAMES = 5000;
const names = new Recent<string, string>(MOST_NAMES);

const nameOf = (typed: string): string => names.obtain(typed, () => canonical(typed));

function has({ holder, word, in: place }: Condition & { kind: "has" }, view: View): boolean {
  const { system, weapon } = view;
  // `Rifle (Scouts)` is a Rifle: an import tells weapons of one name apart in that way.
  if (place === "name") return `${nameOf(weapon?.name ?? "")}(`.startsWith(`${word}(`);
  if (holder === "weapon") return weapon !== undefined && wordsIn(system.weapon, weapon.profile).has(word);
  if (holder === "situation") return wordsIn(system.situation, view.situation).has(word);
  const { part, parts } = view[holder];
  return (part && place !== "unit" ? [part] : parts).some(({ profile }) =>
    wordsIn(system.unit, profile).has(word),
  );
}

function numberIn(
  term: Condition & { kind: "field" },
  fields: Fields,
  owner: string,
  profile: Profile,
  bearer?: Profile,
) {
  const { kind } = fields[term.field] as Field<unknown>;
  const value = valueInUse(fields, profile, term.field, bearer);
  if (isAbsent(value)) throw new Unjudgeable(`${owner} has no "${term.field}". Give it one.`);
  const name = `${term.holder}.${term.field}`;
  if (!term.isMean && typeof value !== "number" && diceIn(kind, value)?.terms.length)
    throw new Unjudgeable(
      `the "${term.field}" of ${owner} is ${kind.write(value)}, which is rolled. Write average(${name}).`,
    );
  // As in a custom game, a range of `melee` is 0.
  const size = sizeOf(kind, value) ?? (kind.size ? 0 : undefined);
  if (size === undefined)
    throw new Unjudgeable(`the "${term.field}" of ${owner} is ${kind.write(value)}, which is no number.`);
  return size;
}

function fieldIn(term: Condition & { kind: "field" }, view: View): number {
  const { system, situation, weapon } = view;
  const { holder, field } = term;
  if (holder === "situation") {
    const isMelee = situation.phase === "melee";
    if (field === "melee") return Number(isMelee);
    return field === "distance" && isMelee
      ? 0
      : numberIn(term, fieldsOf(system).situation, "the situation", situation);
  }
  if (holder === "weapon") {
    const { name, profile } = weapon as Named<Profile>;
    return numberIn(term, system.weapon, name, profile, view.attacker.part?.profile);
  }
  const { parts, part: settled } = view[holder];
  if (field === "models") return settled?.models ?? parts.reduce((total, { models }) => total + models, 0);
  if (field === "parts" && !Object.hasOwn(system.unit, field)) return parts.length;
  const part = settled ?? parts[0];
  // A hazard has no profile, so nothing that is asked of its fields is true.
  return part ? numberIn(term, system.unit, part.name, part.profile) : Number.NaN;
}

const isTrue = (value: number): boolean => value !== 0 && !Number.isNaN(value);

function evaluate(term: Condition, view: View): number {
  if (term.kind === "number") return term.value;
  if (term.kind === "field") return fieldIn(term, view);
  if (term.kind === "has") return Number(has(term, view));
  const [first, second, third] = term.terms as [Condition, Condition, Condition];
  // What cannot change the answer is not read, so its fields are not needed.
  if (term.name === "and") return Number(holds(first, view) && holds(second, view));
  if (term.name === "or") return Number(holds(first, view) || holds(second, view));
  if (term.name === "if") return evaluate(holds(first, view) ? second : third, view);
  const values = term.terms.map((each) => evaluate(each, view));
  if (term.name === "/" && values[1] === 0) throw new Unjudgeable("it divides by 0.");
  return OPERATIONS.get(term.name)?.apply(...values) as number;
}

/** Throws an `Unjudgeable` if the profiles do not settle it. */
export const holds = (condition: Condition, view: View): boolean => isTrue(evaluate(condition, view));
