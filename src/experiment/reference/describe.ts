import type { Fields } from "../../fields/field.js";
import { isSection } from "../../fields/section.js";
import type { System } from "../../systems/system.js";
import { fieldsOf } from "../model/profile-fields.js";
import { writeValue } from "../source/parsed-fields.js";

const describeFields = (fields: Fields) =>
  Object.entries(fields).map(([name, field]) => ({
    name,
    aliases: field.aliases ?? [],
    about: field.about,
    expected: field.kind.expected,
    default: isSection(field) ? null : writeValue(field, field.default),
  }));

export type FieldDescription = ReturnType<typeof describeFields>[number];

const abilitiesOf = (fields: Fields) => Object.values(fields).flatMap(({ kind }) => kind.abilities ?? []);

const named = (notes: Readonly<Record<string, string>>) =>
  Object.entries(notes).map(([name, about]) => ({ name, about }));

/** All that a game declares, as plain data. Its fields begin with those that every game has. */
export function describeSystem(system: System) {
  const { id, name, distanceUnit, levels, leftOut, armoury, mix } = system;
  const { unit, weapon, situation } = fieldsOf(system);
  return {
    id,
    name,
    distanceUnit,
    fields: {
      unit: describeFields(unit),
      weapon: describeFields(weapon),
      situation: describeFields(situation),
    },
    abilities: { unit: abilitiesOf(unit), weapon: abilitiesOf(weapon) },
    options: describeFields(system.options),
    levels,
    events: named(system.events),
    hazards: named(system.hazards),
    assumptions: Object.values(system.assumptions).map(({ text }) => text),
    leftOut,
    mix,
    armoury,
  };
}
