import { counted } from "../../common/words.js";
import type { Part } from "../../systems/unit.js";
import type { Counted, Definitions, Option } from "./definitions.js";

/** An option that a unit can buy, on one of its parts. */
export interface OfferedOption {
  /** What `with` calls it: the option's name, after its part's if another part has one of that name. */
  readonly name: string;
  readonly part: string;
  readonly option: Option;
}

/** A unit has the options of all its parts. */
export function optionsOf(definitions: Definitions, parts: readonly Pick<Part, "name">[]): OfferedOption[] {
  const all = [...new Set(parts.map(({ name }) => name))].flatMap((part) =>
    [...definitions.unit(part).options].map(([name, option]) => ({ name, part, option })),
  );
  const isShared = (name: string): boolean => all.filter((other) => other.name === name).length > 1;
  return all.map((offer) =>
    isShared(offer.name) ? { ...offer, name: `${offer.part}'s ${offer.name}` } : offer,
  );
}

/** Why a part that has bought some options cannot buy one more. */
function whyNoRoom(
  definitions: Definitions,
  bought: readonly Option[],
  { name, part, option }: OfferedOption,
) {
  const { upTo, group } = option;
  const times = (count: number): string => (count === 1 ? "once" : `${count} times`);
  if (bought.filter((other) => other === option).length >= upTo)
    return `"${name}" may be bought only ${times(upTo)}. Buy fewer, or raise its "upTo".`;
  if (group === undefined) return undefined;
  const members = [...definitions.unit(part).options.values()].filter((other) => other.group === group);
  const most = Math.max(...members.map((member) => member.upTo));
  if (bought.filter((other) => other.group === group).length < most) return undefined;
  return `"${name}" is one too many: the group "${group}" allows ${counted(most, "option")} in all.`;
}

/** The options that each part gets, once for each time bought. A part that is listed twice fills up in order. */
export function allotOptions(
  definitions: Definitions,
  parts: readonly Part[],
  purchases: readonly Counted[],
  refuse: (message: string) => void,
): Option[][] {
  const offers = optionsOf(definitions, parts);
  const allotted = parts.map((): Option[] => []);
  for (const { name, count = 1 } of purchases) {
    const offer = offers.find((each) => each.name === name);
    if (!offer) throw new RangeError(`There is no option "${name}".`);
    const lists = allotted.filter((_, index) => parts[index]?.name === offer.part);
    for (let bought = 0; bought < count; bought++) {
      const list = lists.find((each) => !whyNoRoom(definitions, each, offer));
      if (!list) {
        refuse(whyNoRoom(definitions, lists[0] ?? [], offer) as string);
        break;
      }
      list.push(offer.option);
    }
  }
  return allotted;
}

/**
 * A part's size and weapons after its options. New models come first, each with as many of a weapon as every
 * model had. Weapons are gained before any is given up, so the order of buying does not decide what is legal.
 */
export function loadoutWith(
  listed: { readonly name: string; readonly models: number; readonly copies: readonly [string, number][] },
  options: readonly Option[],
  refuse: (message: string) => void,
): { models: number; copies: [string, number][] } {
  const more = options.reduce((total, { models }) => total + models, 0);
  const copies = new Map(
    listed.copies.map(([name, count]) => [name, count + more * Math.floor(count / listed.models)]),
  );
  for (const { name, count = 1 } of options.flatMap(({ take }) => take))
    copies.set(name, (copies.get(name) ?? 0) + count);
  for (const { name, count = 1 } of options.flatMap(({ replace }) => replace)) {
    const left = (copies.get(name) ?? 0) - count;
    if (left < 0) refuse(`${listed.name} has no ${copies.has(name) ? "more " : ""}"${name}" to replace.`);
    else copies.set(name, left);
  }
  return { models: listed.models + more, copies: [...copies].filter(([, count]) => count > 0) };
}
