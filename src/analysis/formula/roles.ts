// Where each feature belongs in a formula, found by changing it and seeing which attacks change.

import { type CostSubject, modesOf, type WeaponInMode } from "../../experiment/model/cost/evaluate.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import type { Scheduler } from "../../jobs/scheduler.js";
import type { Weapon } from "../../systems/unit.js";
import { at } from "../price/group.js";
import { type Design, designOf, type Recipe } from "./designs.js";
import { type Feature, type Features, featureValue, varies } from "./features.js";
import type { MeleeTest, Slot } from "./results.js";
import { spread } from "./spread.js";
import type { Strength, StrengthMeter } from "./strength.js";
import { changeTo, toggled } from "./variants/changes.js";

export interface Roles {
  readonly slots: readonly { readonly feature: Feature; readonly slot: Slot }[];
  /** `null` if a formula cannot tell any weapon from a ranged one. */
  readonly meleeTest: MeleeTest | null;
  /** The names of the weapons that are used only in melee. */
  readonly meleeWeapons: ReadonlySet<string>;
  /** Whether models attack without a weapon. */
  readonly unarmed: { readonly shooting: boolean; readonly melee: boolean };
}

interface Context {
  readonly experiment: Experiment;
  readonly designs: readonly Design[];
  readonly meter: StrengthMeter;
}

const UNITS_TRIED = 6;
const ROUNDING = 1e-6;
const NO_STRENGTH: Strength = { shooting: 0, melee: 0, taken: 0 };

/** A weapon is tried alone, in one mode, on the first part that carries it. */
function isForMelee({ designs, meter }: Context, { weapon, profile }: WeaponInMode): boolean {
  const parts = designs.flatMap(({ unit }) => unit.parts);
  const bearer =
    parts.find(({ weapons }) => weapons.some((carried) => carried.weapon.name === weapon.name)) ??
    at(parts, 0);
  const weapons = [{ weapon: { ...weapon, profile, modes: [] }, copies: 1 }];
  const part = { ...bearer, models: 1, weapons, weaponsOnly: true };
  const { shooting, melee } = meter.of({ name: weapon.name, parts: [part], points: null }) ?? NO_STRENGTH;
  return shooting === 0 && melee > 0;
}

/** One mode of a weapon, and what it is used for. */
interface SortedMode {
  readonly weapon: string;
  readonly isMelee: boolean;
  read(feature: Pick<Feature, "kind" | "name">): number | undefined;
}

/** The question that best picks out the melee weapons, of those that a formula can ask. */
function meleeTestFor(features: Features, modes: readonly SortedMode[]): MeleeTest | null {
  const tests = [...features.stats, ...features.traits].flatMap((feature): MeleeTest[] => {
    const { kind, name } = feature;
    if (feature.holder !== "weapon") return [];
    if (feature.kind !== "stat") return [{ kind, name, value: 1 }];
    return (feature.isChoice ? feature.values.map(({ size }) => size ?? 0) : [0]).map((value) => ({
      kind,
      name,
      value,
    }));
  });
  let [best, fewest]: [MeleeTest | null, number] = [null, modes.filter(({ isMelee }) => isMelee).length];
  for (const test of tests) {
    const wrong = modes.filter(({ read, isMelee }) => ((read(test) ?? 0) === test.value) !== isMelee);
    if (wrong.length < fewest) [best, fewest] = [test, wrong.length];
  }
  return best;
}

/** Two ways to make a unit, between which only this feature differs. */
function extremesOf(feature: Feature, design: Design): Recipe[] {
  const { part, effects } = design.subjects[0] as CostSubject;
  const owner = { kind: "unit", name: part.name } as const;
  const changes =
    feature.kind === "stat"
      ? [feature.values[0], feature.values.at(-1)].map((value) =>
          changeTo(owner, feature, value?.written ?? null),
        )
      : [false, true].map((isGained) => toggled(owner, feature, isGained, effects));
  return changes.map((change) => ({ unit: design.recipe.unit, changes: [change] }));
}

/** Where the formula has no melee, every weapon is in its one sum. */
function slotsOfUnitFeature(context: Context, feature: Feature, hasMelee: boolean): Slot[] {
  const { experiment, designs, meter } = context;
  const { roster } = experiment;
  const isShared = roster.definitions.effects.get(feature.name)?.some(({ reach }) => reach !== "own");
  // What a leader's or an aura's effect is worth depends on its friends, and not on its own profile.
  if (
    feature.kind === "effect" &&
    isShared &&
    designs.some((design) => givesToOthers(context, design, feature.name))
  )
    return ["flat"];
  if (feature.name === "models" || !feature.field) return ["whole"];
  const changed = new Set<keyof Strength>();
  for (const design of spread(designs, UNITS_TRIED)) {
    const [low, high] = extremesOf(feature, design).map((recipe) => {
      const made = designOf(roster, recipe);
      return made && meter.of(made.unit);
    });
    for (const key of ["shooting", "melee", "taken"] as const)
      if (low && high && Math.abs(low[key] - high[key]) > ROUNDING) changed.add(key);
  }
  const [shooting, melee] = [
    changed.has("shooting"),
    changed.has("melee") || (hasMelee && feature.name === "move"),
  ];
  const attack: Slot[] =
    melee && (shooting || !hasMelee) ? ["attack"] : shooting ? ["shooting"] : melee ? ["melee"] : [];
  if (changed.has("taken")) return [...attack, "protection"];
  return changed.size === 0 || feature.name === "move" ? [...attack, "whole"] : attack;
}

function givesToOthers(
  { experiment: { roster } }: Context,
  { recipe, subjects }: Design,
  effect: string,
): boolean {
  const { definitions } = roster;
  const isAura = definitions.effects.get(effect)?.some(({ reach }) => typeof reach === "number");
  const isLeader = definitions.unit(recipe.unit).leads.length > 0;
  return (
    (isAura || isLeader || subjects.length > 1) && subjects.some(({ effects }) => effects.includes(effect))
  );
}

export async function findRoles(
  context: Context,
  features: Features,
  weapons: readonly Weapon[],
  scheduler: Scheduler,
): Promise<Roles> {
  const { experiment, designs, meter } = context;
  const subject = at(at(designs, 0).subjects, 0);
  const modes: SortedMode[] = [];
  for (const held of weapons.flatMap(modesOf)) {
    modes.push({
      weapon: held.weapon.name,
      isMelee: isForMelee(context, held),
      read: ({ kind, name }) =>
        featureValue(experiment.system, { kind, name, holder: "weapon" }, subject, held),
    });
    await scheduler.pause();
  }
  const meleeTest = meleeTestFor(features, modes);
  const bare = spread(designs, UNITS_TRIED).map(
    ({ unit }) =>
      meter.of({ ...unit, parts: unit.parts.map((part) => ({ ...part, weapons: [] })) }) ?? NO_STRENGTH,
  );
  const unarmed = {
    shooting: bare.some(({ shooting }) => shooting > 0),
    melee: bare.some(({ melee }) => melee > 0),
  };

  const isOfRangedAlone = (feature: Feature): boolean =>
    meleeTest !== null &&
    feature.kind === "stat" &&
    modes.every(({ read, isMelee }) => (isMelee ? !read(feature) : read(feature) !== 0));
  const hasMelee = meleeTest !== null || unarmed.melee;
  const slots: Roles["slots"][number][] = [];
  for (const feature of [...features.stats.filter(varies), ...features.traits]) {
    const found: Slot[] =
      feature.holder === "weapon"
        ? [isOfRangedAlone(feature) ? "ranged" : "weapon"]
        : slotsOfUnitFeature(context, feature, hasMelee);
    slots.push(...found.map((slot) => ({ feature, slot })));
    await scheduler.pause();
  }
  const isAllMelee = (name: string): boolean =>
    modes.every(({ weapon, isMelee }) => weapon !== name || isMelee);
  return {
    slots,
    meleeTest,
    meleeWeapons: new Set(weapons.map(({ name }) => name).filter(isAllMelee)),
    unarmed,
  };
}
