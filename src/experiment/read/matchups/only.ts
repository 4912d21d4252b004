import { didYouMean } from "../../../fields/spelling.js";
import { itemsOf, type Located } from "../../source/entries.js";
import { readGiven, section } from "../../source/parsed-fields.js";
import type { Reading } from "../../source/problem-log.js";
import { AXES, type Axis, type Lineup } from "./axis-names.js";

export const ONLY_FIELDS = {
  attackers: section("a list of names", "The attackers to keep.", ["attacker"]),
  targets: section("a list of names", "The targets to keep.", ["target"]),
  situations: section("a list of names", "The situations to keep.", ["situation"]),
};

/** The names to keep. A kind that is not here is kept whole. */
export type Only = Partial<Record<Axis, string[]>>;

/** The kinds that a picked name is of, and its name in each. */
function meaningsOf(lineup: Lineup, typed: string): { axis: Axis; name: string }[] {
  const among = (axes: readonly Axis[], name: string) =>
    axes.flatMap((axis) => (lineup.names[axis].fits(name).length > 0 ? [{ axis, name }] : []));
  const whole = among(AXES, typed);
  const [, kind, name] = /^\s*(attacker|target|situation)s?\s*[=:]\s*(.*)$/is.exec(typed) ?? [];
  if (whole.length > 0 || kind === undefined || name === undefined) return whole;
  return [{ axis: `${kind.toLowerCase()}s` as Axis, name }];
}

/** `A,B` is two names, unless it is itself one. */
function splitPick(lineup: Lineup, typed: string): string[] {
  const known = (text: string) =>
    meaningsOf(lineup, text).some(({ axis, name }) => lineup.names[axis].fits(name).length > 0);
  const pieces = typed.split(",").map((piece) => piece.trim());
  return !known(typed) && pieces.length > 1 && pieces.every(known) ? pieces : [typed];
}

/** Each name narrows every kind that it is of, unless it begins with `attacker=`, `target=` or `situation=`. */
function readPicks(reading: Reading, lineup: Lineup, picks: readonly string[]): Only {
  const items: Record<Axis, Located[]> = { attackers: [], targets: [], situations: [] };
  const path = ["only"];
  for (const typed of picks.flatMap((pick) => splitPick(lineup, pick))) {
    const meanings = meaningsOf(lineup, typed);
    for (const { axis, name } of meanings) items[axis].push({ value: name, path });
    if (meanings.length > 1) {
      const kinds = meanings.map(({ axis }) => axis);
      const prefixed = kinds.map((axis) => `"${axis.slice(0, -1)}=${typed}"`).join(" or ");
      reading.warn(
        path,
        `"${typed}" narrows the ${kinds.join(" and the ")}. To narrow one of them, write ${prefixed}.`,
      );
    } else if (meanings.length === 0 && lineup.isComplete) {
      const advice = didYouMean(
        typed,
        AXES.flatMap((axis) => lineup.names[axis].all),
      );
      reading.refuse(
        path,
        `found "${typed}", expected the name of an attacker, a target or a situation.${advice}`,
      );
    }
  }
  return narrowed(lineup, (axis) => items[axis]);
}

const narrowed = (lineup: Lineup, itemsFor: (axis: Axis) => readonly Located[]): Only =>
  Object.fromEntries(
    AXES.map((axis) => [axis, lineup.findAll(axis, itemsFor(axis))] as const).filter(
      ([, names]) => names.length > 0,
    ),
  );

/** What the file's `only` keeps. The caller's picks replace it, kind by kind. */
export function readOnly(
  reading: Reading,
  lineup: Lineup,
  at: Located | undefined,
  picks: readonly string[],
): Only {
  const given = at && readGiven(reading, ONLY_FIELDS, at);
  return { ...narrowed(lineup, (axis) => itemsOf(given?.at(axis))), ...readPicks(reading, lineup, picks) };
}

export function keep<T extends { readonly name: string }>(
  items: readonly T[],
  names?: readonly string[],
): readonly T[] {
  const kept = new Set(names);
  return names ? items.filter(({ name }) => kept.has(name)) : items;
}
