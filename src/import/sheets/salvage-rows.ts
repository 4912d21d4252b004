import { describeProblem, type Problem } from "../../common/errors.js";
import { itemsInText } from "../../experiment/read/profiles/counted.js";
import { isSection } from "../../experiment/source/parsed-fields.js";
import type { Json, JsonObject } from "../../fields/data.js";
import type { Fields } from "../../fields/field.js";
import type { Names } from "../../fields/names.js";
import { didYouMean } from "../../fields/spelling.js";
import { salvage, withUnmodelled } from "../salvage.js";
import { OF_THE_WEAPON, wholeValues } from "./gather.js";
import type { Row, Value } from "./rows.js";

export interface Salvaging {
  readonly fields: Fields;
  readonly weapons: Names;
  readonly warnings: Problem[];
  /** Why the profile cannot be kept. */
  readonly fatal: Problem[];
}

/** A unit's weapons. One that no sheet has goes under `unmodelled`, with the name that was probably meant. */
function carried(row: Row, cell: Value, { weapons, warnings }: Salvaging, unmodelled: string[]): Json {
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

function salvageValues(
  row: Row,
  values: readonly (readonly [string, Value])[],
  context: Salvaging,
): JsonObject {
  const { fields, warnings, fatal } = context;
  const isReference = ([field]: readonly [string, Value]) =>
    fields[field] !== undefined && isSection(fields[field]);
  const { profile, unmodelled, faults } = salvage(
    fields,
    values.filter((value) => !isReference(value)),
  );
  for (const { field, message, isFatal } of faults)
    (isFatal ? fatal : warnings).push({ ...row.place(field), message });
  for (const [field, cell] of values.filter(isReference)) {
    const value = field === "weapons" ? carried(row, cell, context, unmodelled) : String(cell);
    if (!Array.isArray(value) || value.length > 0) profile[field] = value;
  }
  return withUnmodelled(profile, unmodelled);
}

/** As much of a profile as its rows give. The rest is under `unmodelled`, or is why it cannot be kept. */
export function salvageRows(rows: readonly [Row, ...Row[]], context: Salvaging): JsonObject {
  const [first] = rows;
  context.fatal.push(...rows.flatMap(({ problems }) => problems));
  if (first.mode === undefined) return salvageValues(first, [...first.values], context);
  const notes: string[] = [];
  const modes = rows.map((row) => {
    const own = [...row.values].filter(([field]) => !OF_THE_WEAPON.includes(field));
    const { unmodelled, ...mode } = salvageValues(row, own, context);
    if (Array.isArray(unmodelled)) notes.push(...unmodelled.map((note) => `${row.mode}: ${note}`));
    return [row.mode, mode];
  });
  return withUnmodelled(
    { ...salvageValues(first, wholeValues(rows), context), modes: Object.fromEntries(modes) },
    notes,
  );
}

export const detailOf = (problems: readonly Problem[]): string => problems.map(describeProblem).join(" ");
