import { changeProfile, valueInUse } from "../../../fields/change.js";
import type { Fields, Profile } from "../../../fields/field.js";
import { isAbsent } from "../../../fields/numbers.js";
import { type Effect, type Holder, reads } from "../../../systems/effect.js";
import { type Carried, type Part, partWith, type Unit, unitWith, weaponWith } from "../../../systems/unit.js";
import type { MissingField } from "../engage.js";
import type { Situation } from "../experiment.js";
import { type Matchup, matchupWith } from "../matchups.js";
import { fieldsOf } from "../profile-fields.js";
import { holds, Unjudgeable, type View } from "./conditions.js";

/** One profile that some effects have changed. */
export interface AppliedChange {
  readonly holder: Holder;
  /** The index of the part, or of the weapon's bearer. */
  readonly part?: number;
  readonly weapon?: string;
  readonly effects: readonly Effect[];
  readonly before: Profile;
  readonly after: Profile;
  /** For a weapon: its bearer's profile, after its own changes. */
  readonly bearer?: Profile;
}

/** A matchup with its effects made into its profiles, and so gone from its units and its situation. */
export interface Affected {
  readonly matchup: Matchup;
  readonly applied: readonly AppliedChange[];
  /** Changes that found nothing to change. */
  readonly notes: readonly string[];
}

const NONE: readonly never[] = [];

const listsEffects = ({ parts }: Unit): boolean => parts.some((part) => part.effects !== undefined);

const hasEffects = ({ attacker, target, situation }: Matchup): boolean =>
  situation.effects !== undefined || listsEffects(attacker) || listsEffects(target);

/** What some holders' effects may take notice of as a target loses models: their number, which parts live, or nothing. */
export function casualtiesReadBy(holders: readonly Pick<Part, "effects">[]): "models" | "parts" | undefined {
  if (holders.every(({ effects }) => effects === undefined)) return undefined;
  const readsModels = ({ when }: Effect) => when && reads(when.condition, "target", "models");
  return holders.some(({ effects }) => effects?.some(readsModels)) ? "models" : "parts";
}

/** A matchup's `living`, where effects only read which of the target's parts have a model left. */
export const livingParts = ({ parts }: Unit, counts: readonly number[]): number[] =>
  parts.map(({ models }, part) => (counts[part] ? models : 0));

/**
 * For a duel: turns the living models of each of the target's parts into a matchup's `living`, with
 * one answer for all counts that the effects treat alike. `undefined` if casualties change no effect.
 */
export function livingFor(matchup: Matchup): ((counts: readonly number[]) => readonly number[]) | undefined {
  const { attacker, target, situation } = matchup;
  const read = casualtiesReadBy([situation, ...attacker.parts, ...target.parts]);
  if (read === "models") return (counts) => counts;
  return read && target.parts.length > 1 ? (counts) => livingParts(target, counts) : undefined;
}

/** Which effects one side has in its role. */
class SideEffects {
  readonly living: readonly Part[];
  /** Every part has these, so they reach the other side and the situation too. */
  readonly ofAll: Effect[] = [];
  readonly #ofSome: Effect[] = [];

  constructor(parts: readonly Part[], role: Effect["while"], situation: Situation) {
    this.living = parts.filter(({ models }) => models > 0);
    const note = (effect: Effect, isOfAll: boolean): void => {
      const list = isOfAll ? this.ofAll : this.#ofSome;
      if (effect.while === role && !this.ofAll.includes(effect) && !list.includes(effect)) list.push(effect);
    };
    if (this.living.length === 0) return;
    for (const effect of situation.effects ?? NONE) note(effect, true);
    for (const part of this.living) {
      for (const effect of part.effects ?? NONE)
        note(effect, effect.reach !== "own" || this.living.every((other) => other.effects?.includes(effect)));
    }
  }

  of(part: Part): readonly Effect[] {
    if (this.#ofSome.length === 0) return this.ofAll;
    return [...this.ofAll, ...this.#ofSome.filter((effect) => part.effects?.includes(effect))];
  }
}

/** What some effects make of a profile, and of that profile with one more effect. */
interface Changed {
  result?: {
    readonly profile: Profile;
    readonly bearer: Profile | undefined;
    readonly unset: readonly string[];
  };
  readonly next: WeakMap<Effect, Changed>;
}

/** Games remember what they work out by profile, so the same changes must give the same object. */
const changedProfiles = new WeakMap<Profile, Changed>();

function entryIn<K extends object>(map: WeakMap<K, Changed>, key: K): Changed {
  let entry = map.get(key);
  if (!entry) {
    entry = { next: new WeakMap() };
    map.set(key, entry);
  }
  return entry;
}

function changedBy(
  effects: readonly Effect[],
  holder: Holder,
  fields: Fields,
  before: Profile,
  bearer?: Profile,
) {
  let entry = entryIn(changedProfiles, before);
  for (const effect of effects) entry = entryIn(entry.next, effect);
  if (entry.result && (entry.result.bearer === undefined || entry.result.bearer === bearer))
    return entry.result;
  const changes = effects.flatMap((effect) => effect.changes[holder]);
  const profile = changeProfile(fields, before, changes, bearer);
  const unset = changes.flatMap(({ field, operation }) =>
    operation === "add" && isAbsent(valueInUse(fields, profile, field, bearer)) ? [field] : [],
  );
  const readsBearer = changes.some(({ field }) => fields[field]?.inUse);
  entry.result = { profile, unset, bearer: readsBearer ? bearer : undefined };
  return entry.result;
}

class Application {
  readonly applied: AppliedChange[] = [];
  readonly notes: string[] = [];
  readonly #attacking: SideEffects;
  readonly #attacked: SideEffects;
  readonly #view: View;

  constructor(
    private readonly matchup: Matchup,
    private readonly problems: MissingField[],
  ) {
    const { system, attacker, target, situation, living } = matchup;
    const standing = living
      ? target.parts.map((part, index) => partWith(part, { models: living[index] ?? 0 }))
      : target.parts;
    this.#attacking = new SideEffects(attacker.parts, "attacking", situation);
    this.#attacked = new SideEffects(standing, "attacked", situation);
    // Every view is written out with the same keys, since V8 is many times slower with spread ones.
    this.#view = {
      system,
      attacker: { parts: this.#attacking.living, part: undefined },
      target: { parts: this.#attacked.living, part: undefined },
      weapon: undefined,
      situation: situation.profile,
    };
  }

  attackerPart(part: Part, index: number): Part {
    if (part.models === 0) return part;
    const [own, others] = [this.#attacking.of(part), this.#attacked.ofAll];
    const { system, target, situation } = this.#view;
    const attacker = { parts: this.#attacking.living, part };
    const view = { system, attacker, target, weapon: undefined, situation };
    const subject = { holder: "attacker", part: index } as const;
    const profile = this.#changed(subject, part.name, part.profile, own, others, view);
    const carry = (carried: Carried): Carried => {
      const { weapon, copies } = carried;
      const inForm = (before: Profile): Profile => {
        const form = { holder: "weapon", part: index, weapon: weapon.name, bearer: profile } as const;
        return this.#changed(form, weapon.name, before, own, others, {
          system,
          attacker,
          target,
          weapon: weaponWith(weapon, before),
          situation,
        });
      };
      if (weapon.modes.length > 0) {
        const modes = weapon.modes.map(({ name, profile: before }) => ({ name, profile: inForm(before) }));
        return { weapon: weaponWith(weapon, weapon.profile, modes), copies };
      }
      const after = inForm(weapon.profile);
      return after === weapon.profile ? carried : { weapon: weaponWith(weapon, after), copies };
    };
    const changesWeapons = own.some(reachesWeapons) || others.some(reachesWeapons);
    return partWith(part, {
      profile,
      weapons: changesWeapons ? part.weapons.map(carry) : part.weapons,
      effects: undefined,
    });
  }

  targetPart(part: Part, index: number): Part {
    const models = this.matchup.living?.[index] ?? part.models;
    const { system, attacker, situation } = this.#view;
    const target = {
      parts: this.#attacked.living,
      part: models === part.models ? part : partWith(part, { models }),
    };
    const view = { system, attacker, target, weapon: undefined, situation };
    const subject = { holder: "target", part: index } as const;
    const profile = this.#changed(
      subject,
      part.name,
      part.profile,
      this.#attacked.of(part),
      this.#attacking.ofAll,
      view,
    );
    return partWith(part, { profile, effects: undefined });
  }

  situation(): Situation {
    const { situation } = this.matchup;
    const [own, others] = [this.#attacking.ofAll, this.#attacked.ofAll];
    const profile = this.#changed(
      { holder: "situation" },
      "the situation",
      situation.profile,
      own,
      others,
      this.#view,
    );
    if (profile === situation.profile && situation.effects === undefined) return situation;
    return { ...situation, profile: profile as Situation["profile"], effects: undefined };
  }

  #holds({ name, when }: Effect, view: View): boolean {
    try {
      return !when || holds(when.condition, view);
    } catch (error) {
      if (!(error instanceof Unjudgeable)) throw error;
      this.problems.push({ kind: "effect", name, field: "when", cause: error.message });
      return false;
    }
  }

  #changed(
    subject: Pick<AppliedChange, "holder" | "part" | "weapon" | "bearer">,
    name: string,
    before: Profile,
    own: readonly Effect[],
    others: readonly Effect[],
    view: View,
  ): Profile {
    const { holder, part, weapon, bearer } = subject;
    const effects: Effect[] = [];
    for (const list of [own, others]) {
      for (const effect of list)
        if (effect.changes[holder].length > 0 && this.#holds(effect, view)) effects.push(effect);
    }
    if (effects.length === 0) return before;
    if (effects.length > 1) effects.sort((a, b) => a.order - b.order);
    const fields = fieldsOf(this.matchup.system)[
      holder === "attacker" || holder === "target" ? "unit" : holder
    ];
    const { profile: after, unset } = changedBy(effects, holder, fields, before, bearer);
    for (const field of unset) {
      const source = effects.find(({ changes }) => changes[holder].some((change) => change.field === field));
      this.notes.push(`${source?.name} adds nothing to ${name}, which has no "${field}".`);
    }
    this.applied.push({ holder, part, weapon, bearer, effects, before, after });
    return after;
  }
}

const reachesWeapons = ({ changes }: Effect): boolean => changes.weapon.length > 0;

/** Makes a matchup's effects. A condition that cannot be judged is added to `problems`, and taken as false. */
export function applyEffects(matchup: Matchup, problems: MissingField[]): Affected {
  if (!hasEffects(matchup)) return { matchup, applied: NONE, notes: NONE };
  const application = new Application(matchup, problems);
  const { attacker, target, living } = matchup;
  // A dead part keeps the profile that it had, since the health that it lost is still counted.
  const unhurt = living?.includes(0)
    ? new Application({ ...matchup, living: undefined }, problems)
    : application;
  const targetPart = (part: Part, index: number) =>
    (living?.[index] === 0 ? unhurt : application).targetPart(part, index);
  const affected = matchupWith(
    matchup,
    unitWith(
      attacker,
      attacker.parts.map((part, index) => application.attackerPart(part, index)),
    ),
    unitWith(target, target.parts.map(targetPart)),
    application.situation(),
  );
  const { applied, notes } = application;
  return { matchup: applied.length + unhurt.applied.length > 0 ? affected : matchup, applied, notes };
}
