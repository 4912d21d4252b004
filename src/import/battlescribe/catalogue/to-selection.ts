import { isSet, listed, nameOf, oneLine, type XmlElement } from "../files/xml.js";
import { type Profile, profileOf, type Rule, ruleOf, type Selection } from "../selection.js";
import { categoriesOf } from "./choices.js";
import { type Choice, scopeOf } from "./conditions.js";
import { type Entry, INFO_LISTS, type Links } from "./links.js";
import {
  type ActiveModifier,
  activeModifiers,
  applyModifiers,
  isHidden,
  modifiersOfField,
  priceOf,
} from "./modifiers.js";

/** A modifier that one entry applies to the profiles of others, by New Recruit's `affects`. */
interface ExternalModifier extends ActiveModifier {
  readonly appliesTo: (choice: Choice, profileType: string) => boolean;
}

const everyChoice = (choice: Choice): Choice[] => [choice, ...choice.children.flatMap(everyChoice)];

/** Reads paths such as `self.entries.recursive.<category>.profiles.Melee Weapons`. */
function externalModifiersOf(source: Choice, links: Links): ExternalModifier[] {
  const wanted = ({ attributes }: XmlElement) => attributes.affects?.includes("profiles") ?? false;
  return activeModifiers(source.entry, wanted, source, links).map((active) => {
    const { affects = "", scope } = active.modifier.attributes;
    const [path = "", type] = affects.split(/\.?profiles\.?/);
    const words = path.split(".").filter(Boolean);
    const labels = words.filter((word) => !["self", "entries", "recursive", "forces"].includes(word));
    const base = scopeOf(source, scope) ?? source;
    const below = words.includes("recursive") ? base.children.flatMap(everyChoice) : base.children;
    const places = new Set(words.includes("entries") ? below : [base]);
    if (words.includes("self")) places.add(base);
    links.countSteps(places.size);
    const appliesTo = (choice: Choice, profileType: string) =>
      places.has(choice) &&
      (!type || type === profileType) &&
      labels.every((label) => choice.labels.has(label));
    return { ...active, appliesTo };
  });
}

/** An entry's name is its target's: a link's own is only a reminder, and goes stale. */
export const nameIn = (entry: Entry, here: Choice, links: Links): string =>
  oneLine(applyModifiers(nameOf(entry.target), modifiersOfField(entry, "name", here, links)));

export function profileIn(
  info: Entry,
  here: Choice,
  links: Links,
  external: readonly ExternalModifier[] = [],
): Profile {
  const { typeId, profileTypeId } = info.target.attributes;
  const written = profileOf(info.target);
  const typeElement = links.find(typeId ?? profileTypeId);
  const type = typeElement ? nameOf(typeElement) : written.type;
  const values = new Map(written.values);
  links.countSteps(external.length + 10 * values.size);
  const modifiers = [
    ...activeModifiers(
      info,
      ({ attributes }) => !["name", "hidden"].includes(attributes.field ?? ""),
      here,
      links,
    ),
    ...external.filter(({ appliesTo }) => appliesTo(here, type)),
  ];
  for (const column of modifiers.length > 0 ? listed(info.target, "characteristics") : []) {
    const key = nameOf(column).toLowerCase();
    const id = column.attributes.typeId ?? column.attributes.characteristicTypeId;
    const own = modifiers.filter(({ modifier }) => modifier.attributes.field === id);
    values.set(key, oneLine(applyModifiers(values.get(key) ?? "", own)));
  }
  return { name: nameIn(info, here, links), type, values };
}

/** The profiles and rules of an entry, through links and info groups. */
export function infoOf(
  holder: Entry,
  isWanted: (info: Entry) => boolean,
  links: Links,
  path: readonly XmlElement[] = [],
): Entry[] {
  return links
    .within(holder, INFO_LISTS)
    .filter(isWanted)
    .flatMap((info) =>
      info.target.tag === "infoGroup"
        ? infoOf(info, isWanted, links, links.descend(path, info.target))
        : info,
    );
}

function selectionOf(
  choice: Choice,
  parents: number,
  external: readonly ExternalModifier[],
  links: Links,
): Selection {
  const number = parents * choice.number;
  const isShown = (info: Entry) => !isHidden(info, choice, links);
  const info = [choice.entry, ...choice.groups].flatMap((holder) => infoOf(holder, isShown, links));
  const tagged = (tag: string) => info.filter(({ target }) => target.tag === tag);
  const ruleIn = (rule: Entry): Rule => ({ ...ruleOf(rule.target), name: nameIn(rule, choice, links) });
  const categories = [...categoriesOf(choice, links)].flatMap(
    // Without the game system, a category is known only by the name on its link.
    (id) =>
      links.find(id) ??
      choice.entry.layers
        .flatMap((layer) => listed(layer, "categoryLinks"))
        .find(({ attributes }) => attributes.targetId === id) ??
      [],
  );
  return {
    name: nameIn(choice.entry, choice, links),
    type: choice.entry.target.attributes.type ?? "upgrade",
    number,
    points: number * priceOf(choice, links),
    profiles: tagged("profile").map((profile) => profileIn(profile, choice, links, external)),
    rules: tagged("rule").map(ruleIn),
    categories: categories.filter((category) => !isSet(category, "hidden")).map(nameOf),
    children: choice.children.map((child) => selectionOf(child, number, external, links)),
  };
}

/** A unit built from a catalogue, as a roster would list it. */
export function toSelection(unit: Choice, links: Links): Selection {
  const external = everyChoice(unit).flatMap((choice) => externalModifiersOf(choice, links));
  return selectionOf(unit, 1, external, links);
}
