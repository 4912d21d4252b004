import { LIMITS } from "../../../common/limits.js";
import { isSet, listed, type XmlElement } from "../files/xml.js";
import { isPoints } from "../selection.js";
import { type Choice, timesApplied } from "./conditions.js";
import { type Entry, type Links, listedInLayers } from "./links.js";

/** A modifier whose conditions hold. */
export interface ActiveModifier {
  readonly modifier: XmlElement;
  readonly times: number;
}

type Wanted = (modifier: XmlElement) => boolean;

/** Conditions are tested only for the modifiers that are wanted, as most are for campaigns. */
function collect(
  modifiers: ActiveModifier[],
  holder: XmlElement,
  wanted: Wanted,
  here: Choice,
  links: Links,
): ActiveModifier[] {
  for (const modifier of listed(holder, "modifiers")) {
    links.countSteps();
    const times = wanted(modifier) ? timesApplied(modifier, here, links) : 0;
    if (times > 0) modifiers.push({ modifier, times });
  }
  for (const group of listed(holder, "modifierGroups")) {
    links.countSteps();
    const inner = collect([], group, wanted, here, links);
    const repeats = inner.length > 0 ? timesApplied(group, here, links) : 0;
    if (repeats > 0)
      for (const { modifier, times } of inner) modifiers.push({ modifier, times: times * repeats });
  }
  return modifiers;
}

export function activeModifiers(entry: Entry, wanted: Wanted, here: Choice, links: Links): ActiveModifier[] {
  const modifiers: ActiveModifier[] = [];
  for (const layer of entry.layers) collect(modifiers, layer, wanted, here, links);
  return modifiers;
}

/** An entry's active modifiers of one of its own fields. */
export const modifiersOfField = (
  entry: Entry,
  field: string | undefined,
  here: Choice,
  links: Links,
): ActiveModifier[] =>
  activeModifiers(entry, ({ attributes }) => attributes.field === field && !attributes.affects, here, links);

const ARITHMETIC = new Map<string | undefined, (old: number, value: number, times: number) => number>([
  ["increment", (old, value, times) => old + value * times],
  ["decrement", (old, value, times) => old - value * times],
  ["multiply", (old, value, times) => old * value ** times],
  ["divide", (old, value, times) => old / value ** times],
  ["floor", (old, value) => Math.max(old, value)],
  ["ceil", (old, value) => Math.min(old, value)],
]);

/** The last number of a value such as `3+`, `24"`, `-1` or `D6+2`, but not the sides or count of its dice. */
const LAST_NUMBER = /(?<![d\d.])(?:^-)?\d+(?:\.\d+)?(?![d\d])(?=\D*$)/i;

function applyModifier(text: string, { modifier, times }: ActiveModifier): string {
  const { type, value = "", join = " ", arg } = modifier.attributes;
  if (type === "set") return value;
  if (type === "append") return text === "" || text === "-" ? value : text + join + value;
  if (type === "prepend") return value + join + text;
  if (type === "replace") return arg ? text.replace(arg, () => value) : text || value;
  const operate = ARITHMETIC.get(type);
  if (!operate) return text;
  const whole = /d\d+$/i.test(text) ? `${text}+0` : text;
  const updated = whole.replace(LAST_NUMBER, (old) => String(operate(Number(old), Number(value), times)));
  return updated.replace("+-", "-");
}

export const applyModifiers = (text: string, modifiers: readonly ActiveModifier[]): string =>
  modifiers.reduce((old, each) => applyModifier(old, each).slice(0, LIMITS.proseLength), text);

export function isHidden(entry: Entry, here: Choice, links: Links): boolean {
  const hidden = entry.layers.some((layer) => isSet(layer, "hidden"));
  return applyModifiers(String(hidden), modifiersOfField(entry, "hidden", here, links)) === "true";
}

/** The price of one copy, without its children. A link's cost replaces its target's. */
export function priceOf(choice: Choice, links: Links): number {
  const isPrice = (typeId: string | undefined) => {
    const type = links.find(typeId);
    return type?.tag === "costType" && isPoints(type);
  };
  const cost = listedInLayers(choice.entry, "costs").findLast(
    (each) => isPoints(each) || isPrice(each.attributes.typeId),
  );
  const { value = "0", typeId, costTypeId } = cost?.attributes ?? {};
  const wanted = ({ attributes: { field, affects } }: XmlElement) =>
    !affects && (field === (typeId ?? costTypeId) || isPrice(field));
  return Number(applyModifiers(value, activeModifiers(choice.entry, wanted, choice, links)));
}
