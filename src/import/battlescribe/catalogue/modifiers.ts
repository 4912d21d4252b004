import { LIMITS } from "../../../common/limits.js";
import { type Element, isSet, listed } from "../files/xml.js";
import { isPoints } from "../selection.js";
import { type Choice, timesApplied } from "./conditions.js";
import { type Entry, type Links, layered } from "./links.js";

/** A modifier whose conditions hold. */
export interface Change {
  readonly modifier: Element;
  readonly times: number;
}

type Wanted = (modifier: Element) => boolean;

/** Conditions are tested only for the modifiers that are wanted, as most are for campaigns. */
function collect(changes: Change[], holder: Element, wanted: Wanted, here: Choice, links: Links): Change[] {
  for (const modifier of listed(holder, "modifiers")) {
    links.spend();
    const times = wanted(modifier) ? timesApplied(modifier, here, links) : 0;
    if (times > 0) changes.push({ modifier, times });
  }
  for (const group of listed(holder, "modifierGroups")) {
    links.spend();
    const inner = collect([], group, wanted, here, links);
    const repeats = inner.length > 0 ? timesApplied(group, here, links) : 0;
    if (repeats > 0)
      for (const { modifier, times } of inner) changes.push({ modifier, times: times * repeats });
  }
  return changes;
}

export function changesOf(entry: Entry, wanted: Wanted, here: Choice, links: Links): Change[] {
  const changes: Change[] = [];
  for (const layer of entry.layers) collect(changes, layer, wanted, here, links);
  return changes;
}

/** The changes that an entry makes to one of its own fields. */
export const changesTo = (entry: Entry, field: string | undefined, here: Choice, links: Links): Change[] =>
  changesOf(entry, ({ attributes }) => attributes.field === field && !attributes.affects, here, links);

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

function change(text: string, { modifier, times }: Change): string {
  const { type, value = "", join = " ", arg } = modifier.attributes;
  if (type === "set") return value;
  if (type === "append") return text === "" || text === "-" ? value : text + join + value;
  if (type === "prepend") return value + join + text;
  if (type === "replace") return arg ? text.replace(arg, () => value) : text || value;
  const operate = ARITHMETIC.get(type);
  if (!operate) return text;
  const whole = /d\d+$/i.test(text) ? `${text}+0` : text;
  const changed = whole.replace(LAST_NUMBER, (old) => String(operate(Number(old), Number(value), times)));
  return changed.replace("+-", "-");
}

export const changed = (text: string, changes: readonly Change[]): string =>
  changes.reduce((old, each) => change(old, each).slice(0, LIMITS.proseLength), text);

export function isHidden(entry: Entry, here: Choice, links: Links): boolean {
  const hidden = entry.layers.some((layer) => isSet(layer, "hidden"));
  return changed(String(hidden), changesTo(entry, "hidden", here, links)) === "true";
}

/** The price of one copy, without its children. A link's cost replaces its target's. */
export function priceOf(choice: Choice, links: Links): number {
  const isPrice = (typeId: string | undefined) => {
    const type = links.find(typeId);
    return type?.tag === "costType" && isPoints(type);
  };
  const cost = layered(choice.entry, "costs").findLast(
    (each) => isPoints(each) || isPrice(each.attributes.typeId),
  );
  const { value = "0", typeId, costTypeId } = cost?.attributes ?? {};
  const wanted = ({ attributes: { field, affects } }: Element) =>
    !affects && (field === (typeId ?? costTypeId) || isPrice(field));
  return Number(changed(value, changesOf(choice.entry, wanted, choice, links)));
}
