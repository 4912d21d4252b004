import { dataFromJson, type Json } from "../../fields/data.js";
import type { Fields, Profile } from "../../fields/field.js";
import type { System } from "../../systems/system.js";
import type { Part, Unit, Weapon } from "../../systems/unit.js";
import { type Edit, type Gauge, Lack, type Share } from "./gauge.js";
import { at, type Pool } from "./pool.js";
import type { Unpaid } from "./results.js";
import { distinctParts, editPart } from "./steps.js";

/** Once this many matchups have been tried, no further unit's abilities are. */
const MOST_MATCHUPS = 100_000;
const ROUNDING = 1e-12;

/** Each field that lists abilities, and those that the profile has there, as they are printed. */
function abilityLists(fields: Fields, profile: Profile) {
  return Object.entries(fields).flatMap(([name, { kind }]) => {
    const value = profile[name];
    const written = kind.abilities && value !== undefined && value !== null ? kind.write(value) : null;
    return Array.isArray(written) ? [{ name, kind, abilities: (written as Json[]).map(String) }] : [];
  });
}

const abilitiesOf = (fields: Fields, profile: Profile): string[] =>
  abilityLists(fields, profile).flatMap(({ abilities }) => abilities);

function without(fields: Fields, profile: Profile, ability: string): Profile {
  const rest = abilityLists(fields, profile).map(({ name, kind, abilities }) => [
    name,
    kind.read(dataFromJson(abilities.filter((other) => other !== ability))),
  ]);
  return { ...profile, ...Object.fromEntries(rest) };
}

const weaponsOf = ({ parts }: Unit): Weapon[] => [
  ...new Map(parts.flatMap(({ weapons }) => weapons.map(({ weapon }) => [weapon.name, weapon]))).values(),
];

const labelled = (rule: string, holder: string, { name }: Unit): string =>
  holder === name ? rule : `${rule} (${holder})`;

function stripWeapon({ weapon: fields }: System, name: string, ability: string): Edit {
  const strip = <T extends { profile: Profile }>(holder: T): T => ({
    ...holder,
    profile: without(fields, holder.profile, ability),
  });
  const stripPart = (part: Part): Part => ({
    ...part,
    weapons: part.weapons.map(({ weapon, copies }) => ({
      weapon: weapon.name === name ? { ...strip(weapon), modes: weapon.modes.map(strip) } : weapon,
      copies,
    })),
  });
  return (force) => ({ ...force, parts: force.parts.map(stripPart) });
}

/** A way to take away each ability of a unit and its weapons. A carrier's own are no part of a weapon's price. */
function removalsOf(system: System, force: Unit, isWeapon: boolean): { label: string; edit: Edit }[] {
  const ofParts = (isWeapon ? [] : distinctParts(force)).flatMap(({ name, profile }) =>
    abilitiesOf(system.unit, profile).map((ability) => ({
      label: labelled(ability, name, force),
      edit: editPart(name, (part) => ({ ...part, profile: without(system.unit, part.profile, ability) })),
    })),
  );
  const ofWeapons = weaponsOf(force).flatMap((weapon) => {
    const forms = weapon.modes.length > 0 ? weapon.modes : [weapon];
    return [...new Set(forms.flatMap(({ profile }) => abilitiesOf(system.weapon, profile)))].map(
      (ability) => ({
        label: isWeapon ? ability : labelled(ability, weapon.name, force),
        edit: stripWeapon(system, weapon.name, ability),
      }),
    );
  });
  return [...ofParts, ...ofWeapons];
}

class Trial {
  tried = 0;

  constructor(private readonly gauge: Gauge) {}

  /** Whether an edit of an entry moves any share that its price rests on. */
  async matters({ entries, foes, carrier }: Pool, index: number, edit: Edit): Promise<boolean> {
    const { gauge } = this;
    const own = at(entries, index);
    const differs = (before: Share, after: Share): boolean => {
      this.tried++;
      return Math.abs(before.mean - after.mean) > ROUNDING;
    };
    try {
      for (const [foe, { force }] of (carrier ? foes : entries).entries()) {
        for (const [situation, dealt] of at(own.dealt, foe).entries()) {
          if (differs(dealt, await gauge.share(own.force, force, situation, { attacker: edit }))) return true;
          const taken = carrier ? undefined : entries[foe]?.dealt[index]?.[situation];
          if (taken && differs(taken, await gauge.share(force, own.force, situation, { target: edit })))
            return true;
        }
      }
      return false;
    } catch (error) {
      if (error instanceof Lack) return true;
      throw error;
    }
  }
}

/** What each price does not pay for. With no gauge, abilities are not tried. */
export async function unpaidIn(
  system: System,
  pools: readonly Pool[],
  gauge: Gauge | undefined,
): Promise<Unpaid[]> {
  const trial = gauge && new Trial(gauge);
  const found: Unpaid[] = [];
  for (const pool of pools) {
    for (const [index, { force, attacks }] of pool.entries.entries()) {
      const removals = attacks.includes(true) ? removalsOf(system, force, pool.carrier !== null) : [];
      const affordable = trial !== undefined && trial.tried < MOST_MATCHUPS;
      const idle: string[] = [];
      for (const { label, edit } of affordable ? removals : [])
        if (!(await trial?.matters(pool, index, edit))) idle.push(label);
      const idleAbilities = affordable || removals.length === 0 ? idle : null;
      const unmodelled = [...distinctParts(force), ...weaponsOf(force)].flatMap(
        ({ name, unmodelled: rules }) => rules.map((rule) => labelled(rule, name, force)),
      );
      if (idleAbilities?.length !== 0 || unmodelled.length > 0)
        found.push({ name: force.name, idleAbilities, unmodelled });
    }
  }
  return found;
}
