import { describeProblem, type Problem } from "../../common/errors.js";
import { itemsInText } from "../../experiment/read/profiles/counted.js";
import type { Json, JsonObject } from "../../fields/data.js";
import type { Fields } from "../../fields/field.js";
import type { Names } from "../../fields/names.js";
import { isSection } from "../../fields/section.js";
import { didYouMean } from "../../fields/spelling.js";
import { readValues, withUnmodelled } from "../read-values.js";
import type { Value } from "./cells.js";
import { SHARED_BY_MODES, sharedValues } from "./group-rows.js";
import type { Row } from "./rows.js";

export interface RowContext {
  readonly fields: Fields;
  readonly weapons: Names;
  readonly effects: Names;
  readonly warnings: Problem[];
  /** Why the profile cannot be kept. */
  readonly fatal: Problem[];
}

/** A unit's weapons. One that no sheet has goes under `unmodelled`, with the name that was probably meant. */
function weaponsIn(row: Row, cell: Value, { weapons, warnings }: RowContext, unmodelled: string[]): Json {
  const items = itemsInText(String(cell), weapons).flatMap(({ name, count }) => {
    const [found, other] = weapons.fits(String(name));
    if (found !== undefined && other === undefined) return [{ name: found, count }];
    const guess = didYouMean(String(name), weapons.all);
    unmodelled.push(`${name}: no such weapon.${guess}`);
    warnings.push({
      ...row.place("weapons"),
      message: `there is no weapon "${name}", so it is listed under "unmodelled".${guess}`,
    });
    return [];
  });
  if (items.every(({ count }) => count === undefined)) return items.map(({ name }) => name);
  const totals = new Map<string, number>();
  for (const { name, count } of items) totals.set(name, (totals.get(name) ?? 0) + Number(count));
  return Object.fromEntries(totals);
}

/** A unit's effects. One that no sheet has goes under `unmodelled`. */
function effectsIn(row: Row, cell: Value, { effects, warnings }: RowContext, unmodelled: string[]): Json {
  return itemsInText(String(cell), effects).flatMap(({ name, count = 1 }) => {
    const [found] = Number(count) === 1 ? effects.fits(String(name)) : [];
    if (found !== undefined) return [found];
    const typed = Number(count) === 1 ? String(name) : `${count}x ${name}`;
    unmodelled.push(typed);
    warnings.push({
      ...row.place("effects"),
      message: `there is no effect "${typed}", so it is listed under "unmodelled".${didYouMean(typed, effects.all)}`,
    });
    return [];
  });
}

/** The names that a cell under Leads gives, less those of no unit that was read. */
export function leadsIn(row: Row, units: Names, warnings: Problem[]): string[] {
  return itemsInText(String(row.values.get("leads") ?? ""), units).flatMap(({ name }) => {
    const [found] = units.fits(String(name));
    if (found !== undefined) return [found];
    warnings.push({
      ...row.place("leads"),
      message: `there is no unit "${name}" to lead, so it is left out.${didYouMean(String(name), units.all)}`,
    });
    return [];
  });
}

function profileFromValues(
  row: Row,
  values: readonly (readonly [string, Value])[],
  context: RowContext,
): JsonObject {
  const { fields, warnings, fatal } = context;
  const isReference = ([field]: readonly [string, Value]) =>
    fields[field] !== undefined && isSection(fields[field]);
  const { profile, unmodelled, unreadable } = readValues(
    fields,
    values.filter((value) => !isReference(value)),
  );
  for (const { field, message, isFatal } of unreadable)
    (isFatal ? fatal : warnings).push({ ...row.place(field), message });
  for (const [field, cell] of values.filter(isReference)) {
    const read = field === "weapons" ? weaponsIn : field === "effects" ? effectsIn : undefined;
    const value = read ? read(row, cell, context, unmodelled) : String(cell);
    if (!Array.isArray(value) || value.length > 0) profile[field] = value;
  }
  return withUnmodelled(profile, unmodelled);
}

/**
 * A profile from its rows. A value that cannot be read goes under `unmodelled`, or else into `context.fatal`.
 */
export function profileFromRows(rows: readonly [Row, ...Row[]], context: RowContext): JsonObject {
  const [first] = rows;
  context.fatal.push(...rows.flatMap(({ problems }) => problems));
  if (first.mode === undefined) return profileFromValues(first, [...first.values], context);
  const notes: string[] = [];
  const modes = rows.map((row) => {
    const own = [...row.values].filter(([field]) => !SHARED_BY_MODES.includes(field));
    const { unmodelled, ...mode } = profileFromValues(row, own, context);
    if (Array.isArray(unmodelled)) notes.push(...unmodelled.map((note) => `${row.mode}: ${note}`));
    return [row.mode, mode];
  });
  return withUnmodelled(
    { ...profileFromValues(first, sharedValues(rows), context), modes: Object.fromEntries(modes) },
    notes,
  );
}

export const detailOf = (problems: readonly Problem[]): string => problems.map(describeProblem).join(" ");
