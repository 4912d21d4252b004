import { section } from "../../../fields/section.js";
import { didYouMean } from "../../../fields/spelling.js";
import { itemsOf, type Located } from "../../source/entries.js";
import { parseFields } from "../../source/parsed-fields.js";
import type { ProblemLog } from "../../source/problem-log.js";
import { AXES, type Axis, type AxisNames } from "./axis-names.js";

export const ONLY_FIELDS = {
  attackers: section("a list of names", "The attackers to keep.", ["attacker"]),
  targets: section("a list of names", "The targets to keep.", ["target"]),
  situations: section("a list of names", "The situations to keep.", ["situation"]),
};

/** The names to keep. A kind that is not here is kept whole. */
export type Only = Partial<Record<Axis, string[]>>;

/** The kinds that a picked name is of, and its name in each. */
function meaningsOf(axes: AxisNames, typed: string): { axis: Axis; name: string }[] {
  const among = (kinds: readonly Axis[], name: string) =>
    kinds.flatMap((axis) => (axes.names[axis].fits(name).length > 0 ? [{ axis, name }] : []));
  const whole = among(AXES, typed);
  const [, kind, name] = /^\s*(attacker|target|situation)s?\s*[=:]\s*(.*)$/is.exec(typed) ?? [];
  if (whole.length > 0 || kind === undefined || name === undefined) return whole;
  return [{ axis: `${kind.toLowerCase()}s` as Axis, name }];
}

/** `A,B` is two names, unless it is itself one. */
function splitPick(axes: AxisNames, typed: string): string[] {
  const known = (text: string) =>
    meaningsOf(axes, text).some(({ axis, name }) => axes.names[axis].fits(name).length > 0);
  const pieces = typed.split(",").map((piece) => piece.trim());
  return !known(typed) && pieces.length > 1 && pieces.every(known) ? pieces : [typed];
}

/** Each name narrows every kind that it is of, unless it begins with `attacker=`, `target=` or `situation=`. */
function readPicks(log: ProblemLog, axes: AxisNames, picks: readonly string[]): Only {
  const items: Record<Axis, Located[]> = { attackers: [], targets: [], situations: [] };
  const path = ["only"];
  for (const typed of picks.flatMap((pick) => splitPick(axes, pick))) {
    const meanings = meaningsOf(axes, typed);
    for (const { axis, name } of meanings) items[axis].push({ value: name, path });
    if (meanings.length > 1) {
      const kinds = meanings.map(({ axis }) => axis);
      const prefixed = kinds.map((axis) => `"${axis.slice(0, -1)}=${typed}"`).join(" or ");
      log.warn(
        path,
        `"${typed}" narrows the ${kinds.join(" and the ")}. To narrow one of them, write ${prefixed}.`,
      );
    } else if (meanings.length === 0 && axes.isComplete) {
      const advice = didYouMean(
        typed,
        AXES.flatMap((axis) => axes.names[axis].all),
      );
      log.refuse(
        path,
        `found "${typed}", expected the name of an attacker, a target or a situation.${advice}`,
      );
    }
  }
  return narrowed(axes, (axis) => items[axis]);
}

const narrowed = (axes: AxisNames, itemsFor: (axis: Axis) => readonly Located[]): Only =>
  Object.fromEntries(
    AXES.map((axis) => [axis, axes.findAll(axis, itemsFor(axis))] as const).filter(
      ([, names]) => names.length > 0,
    ),
  );

/** What the file's `only` keeps. The caller's picks replace it, kind by kind. */
export function readOnly(
  log: ProblemLog,
  axes: AxisNames,
  at: Located | undefined,
  picks: readonly string[],
): Only {
  const parsed = at && parseFields(log, ONLY_FIELDS, at);
  return { ...narrowed(axes, (axis) => itemsOf(parsed?.at(axis))), ...readPicks(log, axes, picks) };
}

export function keep<T extends { readonly name: string }>(
  items: readonly T[],
  names?: readonly string[],
): readonly T[] {
  const kept = new Set(names);
  return names ? items.filter(({ name }) => kept.has(name)) : items;
}
