// Variants of a file's units: each has a few stats, abilities or weapons changed to others that the file uses.

import { sum } from "../../../common/statistics.js";
import { streamOf } from "../../../engines/random/stream.js";
import { type CostSubject, modesOf } from "../../../experiment/model/cost/evaluate.js";
import type { ProfileChange } from "../../../experiment/model/definitions.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import type { Scheduler } from "../../../jobs/scheduler.js";
import type { Carried, Part, Weapon } from "../../../systems/unit.js";
import { Random } from "../../battle/play/random.js";
import { type Design, designOf } from "../designs.js";
import { type Feature, featureValue, type Stat, type Trait } from "../features.js";
import type { Roles } from "../roles.js";
import type { StrengthMeter } from "../strength.js";
import { changeTo, type Owner, toggled, withEffects } from "./changes.js";

export interface VariantSource {
  readonly experiment: Experiment;
  /** The file's own units. */
  readonly designs: readonly Design[];
  readonly weapons: readonly Weapon[];
  readonly roles: Roles;
  readonly meter: StrengthMeter;
}

/** Each variant draws each of its stats afresh with a chance in this range. With few changes, one stat's worth hides in another's. */
const CHANGED = { least: 0.2, most: 0.8 };
/** A stat moves by at most this share of the values that the file uses, or else by one or two of them. */
const WIDEST_STEP = 0.6;
const REARMED = 0.35;
const DISARMED = 0.15;
/** The chance that a unit or a weapon gains a trait, and that it loses each of its own. */
const TRAITS = { gained: 0.4, lost: 0.3 };
/** A variant is no stronger than the file's strongest unit, or weaker than its weakest, by more than this factor. */
const LEEWAY = 1.15;
const TRIES_A_VARIANT = 20;

/** Its weapons are in the same proportion, as nearly as can be. */
function resized(part: Part, models: number): Part {
  const weapons = part.weapons.map(({ weapon, copies }) => ({
    weapon,
    copies: Math.round((copies * models) / part.models),
  }));
  return { ...part, models, weapons: weapons.filter(({ copies }) => copies > 0) };
}

class VariantMaker {
  readonly #random = new Random();
  readonly #stats: readonly Stat[];
  readonly #traits: readonly Trait[];
  /** The effects that a unit gives to others. */
  readonly #shared: readonly string[];

  constructor(private readonly source: VariantSource) {
    this.#random.pool.seed(streamOf(source.experiment.seed, "variants"), 0);
    const { slots } = source.roles;
    const features = [
      ...new Set(slots.flatMap(({ feature, slot }) => (slot !== "flat" && feature.field ? feature : []))),
    ];
    this.#stats = features.filter((feature) => feature.kind === "stat");
    this.#traits = features.filter((feature) => feature.kind !== "stat");
    this.#shared = slots.flatMap(({ feature, slot }) => (slot === "flat" ? feature.name : []));
  }

  /** `undefined` if the game refuses it. */
  vary({ recipe: { unit }, subjects }: Design): Design | undefined {
    const random = this.#random;
    const { roster } = this.source.experiment;
    const { includes, leads } = roster.definitions.unit(unit);
    const isSimple = includes.length === 0;
    const share = CHANGED.least + (CHANGED.most - CHANGED.least) * random.uniform();
    const ofUnits = subjects
      .flatMap((subject) => this.#unitChanges(subject, share, leads.length > 0))
      // A unit of parts keeps its size, since its weapons could not follow.
      .filter(({ field }) => isSimple || field !== "models");
    const { part } = subjects[0] as CostSubject;
    const sized = resized(
      part,
      Number(ofUnits.find(({ field }) => field === "models")?.value ?? part.models),
    );
    const { carried, lender } =
      isSimple && random.chance(REARMED) ? this.#rearmed(sized) : { carried: sized.weapons };
    const ofWeapons = subjects.flatMap((subject) =>
      (isSimple ? carried : subject.part.weapons).flatMap(({ weapon }) =>
        this.#weaponChanges(subject, weapon, share),
      ),
    );
    // Parts may share a profile or a weapon, and then the last change to a field stands.
    const placeOf = ({ kind, name, field, operation }: ProfileChange): string =>
      JSON.stringify([kind, name, field, operation]);
    const changes = [
      ...new Map([...ofUnits, ...ofWeapons].map((change) => [placeOf(change), change])).values(),
    ];
    const weapons = carried.map(({ weapon, copies }) => ({ name: weapon.name, count: copies }));
    return designOf(roster, { unit, changes, ...(isSimple && { weapons }) }, lender ? [lender] : []);
  }

  /** Takes up another weapon, in place of one of the same sort if it has one. Or else drops one. */
  #rearmed(part: Part): { carried: readonly Carried[]; lender?: string } {
    const random = this.#random;
    const { weapons, roles, designs } = this.source;
    const spare = weapons.filter(({ name }) => !part.weapons.some(({ weapon }) => weapon.name === name));
    if (spare.length === 0 || (part.weapons.length > 1 && random.chance(DISARMED))) {
      const dropped = part.weapons.length > 1 ? random.pick(part.weapons) : undefined;
      return { carried: part.weapons.filter((each) => each !== dropped) };
    }
    const weapon = random.pick(spare);
    const isMelee = ({ name }: Weapon): boolean => roles.meleeWeapons.has(name);
    const alike = part.weapons.filter((each) => isMelee(each.weapon) === isMelee(weapon));
    const old = alike.length > 0 ? random.pick(alike) : undefined;
    const held = old?.copies ?? part.models;
    const copies = random.chance(0.5) ? held : Math.ceil(held / 4);
    const kept = part.weapons.map((each) => (each === old ? { ...each, copies: held - copies } : each));
    const lenders = designs.filter(({ unit }) =>
      unit.parts.some(({ weapons: own }) => own.some((each) => each.weapon.name === weapon.name)),
    );
    return {
      carried: [...kept.filter((each) => each.copies > 0), { weapon, copies }],
      lender: lenders.length > 0 ? random.pick(lenders).recipe.unit : undefined,
    };
  }

  #has(feature: Feature, subject: CostSubject, weapon?: Weapon): number | undefined {
    return featureValue(this.source.experiment.system, feature, subject, weapon && modesOf(weapon)[0]);
  }

  #statChanges(owner: Owner, subject: CostSubject, share: number, weapon?: Weapon): ProfileChange[] {
    return this.#stats.flatMap((stat) => {
      if (stat.holder !== owner.kind || !this.#random.chance(share)) return [];
      const value = this.#near(this.#valuesFor(stat, weapon), this.#has(stat, subject, weapon));
      return value ? changeTo(owner, stat, value.written) : [];
    });
  }

  /** Of some traits that suit it, those that it gains and those that it loses. */
  #traitChanges(
    traits: readonly Trait[],
    subject: CostSubject,
    weapon?: Weapon,
  ): [Trait, isGained: boolean][] {
    const random = this.#random;
    const own = traits.filter((trait) => this.#has(trait, subject, weapon));
    const others = traits.filter((trait) => !own.includes(trait));
    const gained = others.length > 0 && random.chance(TRAITS.gained) ? [random.pick(others)] : [];
    return [...gained, ...own.filter(() => random.chance(TRAITS.lost))].map((trait) => [
      trait,
      gained.includes(trait),
    ]);
  }

  #unitChanges(subject: CostSubject, share: number, isLeader: boolean): ProfileChange[] {
    const owner = { kind: "unit", name: subject.part.name } as const;
    const toggles = this.#traitChanges(
      this.#traits.filter(({ holder }) => holder === "unit"),
      subject,
    );
    const names = (isGained: boolean): string[] =>
      toggles.flatMap(([{ kind, name }, is]) => (kind === "effect" && is === isGained ? name : []));
    // A variant leads no one, so a leader's goes without the effects that it would give.
    const lost = [...names(false), ...(isLeader ? this.#shared : [])];
    const effects = [...subject.effects.filter((name) => !lost.includes(name)), ...names(true)];
    return [
      ...this.#statChanges(owner, subject, share),
      ...toggles.flatMap(([trait, isGained]) =>
        trait.kind === "ability" ? toggled(owner, trait, isGained, []) : [],
      ),
      ...(String(effects) === String(subject.effects) ? [] : [withEffects(owner, effects)]),
    ];
  }

  /** A weapon gains only an ability that one of its sort has in the file, and never the one that makes it a melee weapon. */
  #weaponChanges(subject: CostSubject, weapon: Weapon, share: number): ProfileChange[] {
    const { weapons, roles } = this.source;
    const owner = { kind: "weapon", name: weapon.name } as const;
    const alike = weapons.filter(
      ({ name }) => roles.meleeWeapons.has(name) === roles.meleeWeapons.has(weapon.name),
    );
    const traits = this.#traits.filter(
      (trait) =>
        trait.holder === "weapon" &&
        trait.name !== roles.meleeTest?.name &&
        alike.some((other) => this.#has(trait, subject, other)),
    );
    return [
      ...this.#statChanges(owner, subject, share, weapon),
      ...this.#traitChanges(traits, subject, weapon).map(([trait, isGained]) =>
        toggled(owner, trait, isGained, []),
      ),
    ];
  }

  /** A weapon stays a ranged one, or a melee one. */
  #valuesFor(stat: Stat, weapon: Weapon | undefined): Stat["values"] {
    const { slots, meleeWeapons, meleeTest } = this.source.roles;
    if (!weapon) return stat.values;
    const isMelee = meleeWeapons.has(weapon.name);
    const isOfRanged = slots.some(({ feature, slot }) => feature === stat && slot === "ranged");
    if (!isOfRanged && stat.name !== meleeTest?.name) return stat.values;
    const ofMelee = isOfRanged ? 0 : meleeTest?.value;
    return isMelee ? [] : stat.values.filter(({ size = 0 }) => size !== ofMelee);
  }

  /** `undefined` if the stat stays as it is. What is rare in the file is fairly rare in variants. */
  #near(values: Stat["values"], now: number | undefined): Stat["values"][number] | undefined {
    const here = values.findLastIndex(({ size }) => size === undefined || (now !== undefined && size <= now));
    const reach = now === undefined ? values.length : Math.max(2, WIDEST_STEP * values.length);
    const near = values.filter((_, place) => Math.abs(place - here) <= reach);
    const total = sum(near.map(({ count }) => Math.sqrt(count)));
    const choices = near.map((value) => ({ value, weight: Math.sqrt(value.count) / total }));
    const value = choices.length > 0 ? this.#random.pickByWeight(choices).value : undefined;
    return value?.size === now ? undefined : value;
  }
}

const keyOf = ({ subjects }: Design): string =>
  JSON.stringify(subjects, (key, value) => (key === "points" ? undefined : value));

/** Up to `count` variants, of each unit in turn. There are fewer if the units differ in little. */
export async function makeVariants(
  source: VariantSource,
  count: number,
  scheduler: Scheduler,
): Promise<Design[]> {
  const { designs, meter } = source;
  const maker = new VariantMaker(source);
  const worthOf = ({ unit }: Design): number => meter.worthOf(unit) ?? Number.NaN;
  const worths = designs.map(worthOf).filter((worth) => worth >= 0);
  const [least, most] = [Math.min(...worths) / LEEWAY, Math.max(...worths) * LEEWAY];
  const seen = new Set(designs.map(keyOf));
  const variants: Design[] = [];
  for (let turn = 0; turn < count; turn++) {
    const design = designs[
      Math.floor((turn * designs.length) / Math.min(count, designs.length)) % designs.length
    ] as Design;
    for (let tries = 0; tries < TRIES_A_VARIANT; tries++) {
      const variant = maker.vary(design);
      if (!variant || seen.has(keyOf(variant))) continue;
      seen.add(keyOf(variant));
      const worth = worthOf(variant);
      if (!(worth >= least && worth <= most)) continue;
      variants.push(variant);
      break;
    }
    scheduler.progress((turn + 1) / count);
    await scheduler.pause();
  }
  return variants;
}
