import { type CostSubject, modesOf, type WeaponInMode } from "../../../experiment/model/cost/evaluate.js";
import { unitNumber } from "../../../experiment/model/cost/values.js";
import type { System } from "../../../systems/system.js";
import { featureValue } from "../features.js";
import type { Slot } from "../results.js";
import type { Roles } from "../roles.js";

/** For each of the roles' slots: its feature's value, `undefined` if that is left out, or `null` if it does not apply. */
export type Values = readonly (number | undefined | null)[];

export interface ModeReading {
  readonly isMelee: boolean;
  readonly values: Values;
}

/** All that a formula reads of one part. */
export interface Reading {
  readonly models: number;
  readonly control: number;
  readonly values: Values;
  readonly weapons: readonly { readonly copies: number; readonly modes: readonly ModeReading[] }[];
}

export const isOfWeapons = (slot: Slot): boolean => slot === "weapon" || slot === "ranged";

export function readingOf(system: System, { slots, meleeTest }: Roles, subject: CostSubject): Reading {
  const { part } = subject;
  function read(held: WeaponInMode): ModeReading {
    const isMelee =
      meleeTest !== null &&
      (featureValue(system, { ...meleeTest, holder: "weapon" }, subject, held) ?? 0) === meleeTest.value;
    const applies = (slot: Slot): boolean => slot === "weapon" || (slot === "ranged" && !isMelee);
    const values = slots.map(({ feature, slot }) =>
      applies(slot) ? featureValue(system, feature, subject, held) : null,
    );
    return { isMelee, values };
  }
  return {
    models: part.models,
    control: unitNumber(system, part, "control") ?? 0,
    values: slots.map(({ feature, slot }) =>
      isOfWeapons(slot) ? null : featureValue(system, feature, subject),
    ),
    weapons: part.weapons.map(({ weapon, copies }) => ({ copies, modes: modesOf(weapon).map(read) })),
  };
}

/** Every value that one slot takes. */
export const valuesAt = (readings: readonly Reading[], place: number): (number | undefined)[] =>
  readings
    .flatMap((reading) => [reading, ...reading.weapons.flatMap(({ modes }) => modes)])
    .map(({ values }) => values[place])
    .filter((value) => value !== null);
