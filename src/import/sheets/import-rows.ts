import { describeProblem, type Problem } from "../../common/errors.js";
import { itemsInText } from "../../experiment/read/profiles/counted.js";
import type { Json, JsonObject } from "../../fields/data.js";
import type { Fields } from "../../fields/field.js";
import type { Names } from "../../fields/names.js";
import { isSection } from "../../fields/section.js";
import { didYouMean } from "../../fields/spelling.js";
import { readValues, withUnmodelled } from "../read-values.js";
import { SHARED_BY_MODES, sharedValues } from "./group-rows.js";
import type { Row, Value } from "./rows.js";

export interface RowContext {
  readonly fields: Fields;
  readonly weapons: Names;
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
    const value = field === "weapons" ? weaponsIn(row, cell, context, unmodelled) : String(cell);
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
