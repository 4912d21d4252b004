import type { JsonObject } from "../../../fields/data.js";
import { canonical } from "../../../fields/spelling.js";
import type { Edition } from "../edition.js";
import { flatten, isWeapon, type Selection } from "../selection.js";
import { abilitiesOf } from "./abilities.js";
import type { Armoury, Carried } from "./armoury.js";
import type { Defence, DefenceField } from "./defence-prose.js";
import { distinct, groupBy } from "./fields.js";
import { type Models, modelsOf } from "./models.js";
import { mentions } from "./prose.js";
import { readStatLine } from "./stat-lines.js";

/** All the models of a unit that have one profile. */
export interface Part {
  readonly name: string;
  readonly models: number;
  readonly fields: JsonObject;
  readonly keywords: readonly string[];
  readonly carried: Carried[];
  /** With its weapons, and without its share of what the unit as a whole costs. */
  points: number;
  readonly notes: string[];
}

const pointsOf = (selections: readonly Selection[]) =>
  selections.reduce((total, { points }) => total + points, 0);

function ownersOf({ owner }: Defence, holder: Selection, models: readonly Models[]): readonly Models[] {
  if (typeof owner === "object") {
    const names = ({ selection, line }: Models) => [selection.name, line.name];
    return models.filter((each) => names(each).some((name) => mentions(name, owner.name)));
  }
  const bearer = models.find(({ holdings }) => holdings.includes(holder));
  return owner === "bearer" && bearer ? [bearer] : models;
}

/** Each kind of model's defences, the best of each field, and the names of the abilities that are not modelled. */
function defencesOf(unit: Selection, models: readonly Models[]) {
  const defences = new Map(models.map((each) => [each, new Map<DefenceField, number>()]));
  const notes = new Map<Selection, string[]>();
  for (const holder of flatten(unit)) {
    const left = abilitiesOf(holder).filter((ability) => {
      const granted = ability.defences.filter((defence) => {
        const { field, value } = defence;
        const owners = ownersOf(defence, holder, models);
        for (const held of owners.flatMap((owner) => defences.get(owner) ?? [])) {
          held.set(
            field,
            (field === "damageReduction" ? Math.max : Math.min)(value, held.get(field) ?? value),
          );
        }
        return owners.length > 0;
      });
      return !ability.isWhole || granted.length < ability.defences.length;
    });
    notes.set(
      holder,
      left.map(({ name }) => name),
    );
  }
  const fieldsOf = (each: Models): JsonObject =>
    Object.fromEntries(
      [...(defences.get(each) ?? [])]
        .sort()
        .map(([field, value]) => [field, field === "halveDamage" || value]),
    );
  return { fieldsOf, notes };
}

/** Some rosters write a weapon's profile once for a unit, and only its name for the other models that carry it. */
function weaponLender(unit: Selection): (selection: Selection) => Selection {
  const everything = flatten(unit);
  const isBare = ({ type, profiles, children }: Selection) =>
    type === "upgrade" && profiles.length + children.length === 0;
  const borrowers = new Set(everything.filter(isBare).map(({ name }) => canonical(name)));
  const isLent = (name: string) => borrowers.has(canonical(name));
  const weapons = everything.flatMap(({ name, profiles }) => {
    const own = profiles.filter(isWeapon);
    return own.length > 0
      ? [[name, own] as const, ...own.map((profile) => [profile.name, [profile]] as const)]
      : [];
  });
  return (selection) => {
    if (selection.type === "unit") {
      return { ...selection, profiles: selection.profiles.filter(({ name }) => !isLent(name)) };
    }
    const lent = isBare(selection) && weapons.find(([name]) => canonical(name) === canonical(selection.name));
    return lent ? { ...selection, profiles: lent[1] } : selection;
  };
}

/**
 * Hands out the weapons that are chosen for a unit as a whole. One that is chosen once, for models that have no
 * weapons of their own, stands for one each. Otherwise the number chosen is the number of copies.
 */
function shareOut(common: readonly Selection[], parts: readonly Part[]): [Part, Selection[]][] {
  const weapons = common.filter(({ profiles }) => profiles.some(isWeapon));
  const unarmed = parts.filter(({ carried }) => carried.length === 0);
  const areCounted = weapons.some(({ number }) => number > 1);
  const forEach = weapons.filter(({ type }) => type === "unit" || (unarmed.length > 0 && !areCounted));
  const [largest] = (unarmed.length > 0 ? unarmed : parts).toSorted((a, b) => b.models - a.models);
  return parts.map((part) => {
    const own = forEach.filter(({ type }) => type === "unit" || unarmed.includes(part));
    const counted = part === largest ? weapons.filter((weapon) => !forEach.includes(weapon)) : [];
    return [part, [...own.map((weapon) => ({ ...weapon, number: part.models, points: 0 })), ...counted]];
  });
}

const keywordsOf = (selections: readonly Selection[]) =>
  distinct(
    selections
      .filter(({ type, profiles }) => type !== "upgrade" || !profiles.some(isWeapon))
      .flatMap(({ categories }) => categories.map((name) => name.replace(/^Faction: ?/i, ""))),
  ).filter(Boolean);

/** A unit's parts, the rank and file first, and the points that belong to no one model. */
export function partsOf(
  unit: Selection,
  edition: Edition,
  armoury: Armoury,
): { parts: Part[]; commonPoints: number } {
  const { models, common } = modelsOf(unit);
  const { fieldsOf, notes } = defencesOf(unit, models);
  const count = (kinds: readonly Models[]) =>
    kinds.reduce((total, { selection }) => total + selection.number, 0);
  const armed = weaponLender(unit);
  const equip = (part: Part, holdings: readonly Selection[]) => {
    for (const selection of holdings) {
      const arms = armoury.add(selection, unit.name);
      part.carried.push(...arms.carried);
      part.notes.push(...arms.notes);
    }
  };
  const kinds = models.map((each) => {
    const read = readStatLine(each.line, edition);
    const others = each.otherLines.map(({ name }) => `The stat line "${name}"`);
    return { ...each, fields: { ...read.fields, ...fieldsOf(each) }, notes: [...read.notes, ...others] };
  });
  const parts = groupBy(kinds, ({ fields }) => JSON.stringify(fields)).map((alike) => {
    const holdings = alike.flatMap((each) => each.holdings);
    // In 10th edition a unit has the keywords of all its models.
    const keywords = keywordsOf(edition === "wh40k-10e" ? flatten(unit) : [unit, ...common, ...holdings]);
    const { selection, line, fields } = alike[0];
    const isLineShared = models.some(
      (other) => other.line.name === line.name && !alike.some((each) => each.selection === other.selection),
    );
    const name = isLineShared ? selection.name : distinct(alike.map((each) => each.line.name)).join(" and ");
    const part = {
      name,
      models: count(alike),
      fields,
      keywords,
      carried: [],
      points: pointsOf(holdings),
      notes: [
        ...alike.flatMap((each) => each.notes),
        ...[...holdings, ...common].flatMap((each) => notes.get(each) ?? []),
      ],
    };
    equip(part, holdings.map(armed));
    return part;
  });
  const might = ({ fields }: Part) => Number(fields.wounds) * 100 + (Number(fields.attacks) || 0);
  parts.sort((a, b) => might(a) - might(b) || b.models - a.models);
  for (const [part, weapons] of shareOut(common.map(armed), parts)) equip(part, weapons);
  return { parts, commonPoints: pointsOf(common) };
}
