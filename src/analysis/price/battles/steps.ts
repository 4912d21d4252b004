import { InputError, RuleError } from "../../../common/errors.js";
import { changeUnitFields } from "../../../experiment/model/battle-profile.js";
import type { ProfileChange } from "../../../experiment/model/definitions.js";
import type { Experiment } from "../../../experiment/model/experiment.js";
import { fieldsOf } from "../../../experiment/model/profile-fields.js";
import { changeProfile, directionOf, type FieldChange } from "../../../fields/change.js";
import type { Json } from "../../../fields/data.js";
import { attempt, type Field, fieldNamed, type Profile } from "../../../fields/field.js";
import { isAbsent, isNumeric, sizeOf } from "../../../fields/numbers.js";
import { battleRulesOf } from "../../../systems/battle-rules.js";
import type { Part, Weapon } from "../../../systems/unit.js";
import { inspectBattles } from "../../battle/inspect.js";
import { distinctParts } from "../group.js";
import type { StatStep } from "../results.js";
import type { Subject } from "./subjects.js";
import { unitOf } from "./variants.js";

/** A step that is still to be priced. */
export interface Step extends Omit<StatStep, "points"> {
  readonly change: ProfileChange;
  /** The game does not say which way is better, so higher is taken for it until the battles show otherwise. */
  readonly isMeasured: boolean;
}

/** One inch is lost in the noise of battles, so a move steps by this share of the game's usual one, and a range of its own. */
const OF_A_MOVE = 1 / 3;
const OF_A_RANGE = 1 / 4;

type Operation = Pick<FieldChange, "operation" | "value">;

/** How a value is moved by some amount. Words that end in a number, as `Assault 2`, have that number moved. */
function moving({ kind }: Field<unknown>, value: NonNullable<unknown>, by: number): Operation | undefined {
  if (isNumeric(kind)) return { operation: "add", value: by };
  const written = kind.write(value);
  const [, words, number] = (typeof written === "string" && /^(\D+ )(\d+)$/.exec(written)) || [];
  const moved = `${words}${Number(number) + by}`;
  const isAllowed = words && Number(number) + by > 0 && attempt([], 0, () => kind.read(moved));
  return isAllowed ? { operation: "set", value: moved } : undefined;
}

/** A field of one named unit or weapon, and what a change makes of it. */
interface Stat {
  readonly of: Pick<ProfileChange, "kind" | "name" | "field">;
  readonly declared: Field<unknown>;
  readonly size: number;
  valueAfter(change: FieldChange): unknown;
}

function stepsOf({ of, declared, size, valueAfter }: Stat): Omit<Step, "name" | "part">[] {
  const { field } = of;
  const now = valueAfter({ field, operation: "add", value: 0 });
  if (isAbsent(now)) return [];
  const direction = directionOf(declared);
  const both = (["better", "worse"] as const).flatMap((step) => {
    const operation = moving(declared, now, (step === "better" ? size : -size) * (direction ?? 1));
    const after = operation && valueAfter({ field, ...operation });
    if (!operation || isAbsent(after)) return [];
    const [from, to] = [declared.kind.write(now), declared.kind.write(after)] as [Json, Json];
    const named = { ...(of.kind === "weapon" && { weapon: of.name }), field, step, from, to };
    const isMeasured = direction === undefined && field !== "models";
    return from === to ? [] : [{ ...named, change: { ...of, ...operation }, isMeasured }];
  });
  // Weapons have most of the steps, so to save time they go down only where they cannot go up.
  return of.kind === "weapon" ? both.slice(0, 1) : both;
}

function statsOfPart({ system, roster }: Experiment, { name }: Part): Stat[] {
  const all = fieldsOf(system).unit;
  const [move, control] = ["move", "control"].map((field) => fieldNamed(system.unit, field) ?? field) as [
    string,
    string,
  ];
  const own = Object.keys(system.unit).filter((field) => all[field]?.better);
  const { fields } = roster.definitions.unit(name);
  return [...new Set(["models", move, control, ...own])].map((field) => ({
    of: { kind: "unit", name, field },
    declared: all[field] as Field<unknown>,
    size: field === move ? Math.max(1, Math.round(OF_A_MOVE * battleRulesOf(system).move)) : 1,
    valueAfter: (change) => (changeUnitFields(system, fields, [change]) as Profile)[field],
  }));
}

const profilesOf = ({ profile, modes }: Weapon): Profile[] =>
  modes.length > 0 ? modes.map((mode) => mode.profile) : [profile];

/** The fields that tell this file's weapons apart from a blank one. The rest are rarities that it does not use. */
function weaponFieldsIn({ system, weapons }: Experiment): [string, Field<unknown>][] {
  const profiles = [...weapons.values()].flatMap(profilesOf);
  const written = ({ kind }: Field<unknown>, value: unknown) => (isAbsent(value) ? null : kind.write(value));
  return Object.entries(system.weapon).filter(
    ([name, field]) =>
      !field.kind.isList &&
      !field.kind.join &&
      profiles.some((profile) => written(field, profile[name]) !== written(field, field.default)),
  );
}

/** A weapon with modes is shown by its first. The step reaches them all. */
function statsOfWeapon(
  { system }: Experiment,
  weapon: Weapon,
  fields: readonly [string, Field<unknown>][],
): Stat[] {
  const [profile = weapon.profile] = profilesOf(weapon);
  return fields.flatMap(([field, declared]) => {
    const value = profile[field];
    if (isAbsent(value) || (weapon.modes.length > 0 && !isNumeric(declared.kind))) return [];
    const range = /range$/i.test(field) ? (sizeOf(declared.kind, value) ?? 0) : 0;
    return {
      of: { kind: "weapon", name: weapon.name, field },
      declared,
      size: Math.max(1, Math.round(OF_A_RANGE * range)),
      valueAfter: (change) => changeProfile(system.weapon, profile, [change])[field],
    };
  });
}

/** A step may bring a rule into play for which some profile has no field, or that cannot be worked out. */
function canFight(experiment: Experiment, { unit }: Subject, change: ProfileChange): boolean {
  try {
    if (!experiment.roster.ifAllowed(unit, [change])?.parts.length) return false;
    inspectBattles(experiment, [unit, unitOf(experiment, { entry: unit.entry, changes: [change] })]);
    return true;
  } catch (error) {
    if (error instanceof InputError || error instanceof RuleError) return false;
    throw error;
  }
}

/** Each unit's steps in its size, move, control, characteristics and weapons. A leader has none. */
export function stepsFor(experiment: Experiment, subjects: readonly Subject[]): Step[][] {
  const weaponFields = weaponFieldsIn(experiment);
  return subjects.map(({ unit, isLeader, isWanted }) => {
    const seen = new Set<string>();
    return (isWanted && !isLeader ? distinctParts(unit) : []).flatMap((part) => {
      const weapons = part.weapons.map(({ weapon }) => weapon).filter(({ name }) => !seen.has(name));
      for (const { name } of weapons) seen.add(name);
      return [
        ...statsOfPart(experiment, part),
        ...weapons.flatMap((weapon) => statsOfWeapon(experiment, weapon, weaponFields)),
      ]
        .flatMap(stepsOf)
        .map((step) => ({ name: unit.name, part: part.name, ...step }));
    });
  });
}

export const possibleSteps = (experiment: Experiment, subject: Subject, steps: readonly Step[]): Step[] =>
  steps.filter(({ change }) => canFight(experiment, subject, change));
