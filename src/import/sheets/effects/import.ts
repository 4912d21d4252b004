import { describeProblem, type Problem } from "../../../common/errors.js";
import { EffectSection, writeEffects } from "../../../experiment/read/effects/effects.js";
import { itemsInText } from "../../../experiment/read/profiles/counted.js";
import { readOptions, writeOptions } from "../../../experiment/read/profiles/options.js";
import type { NameLookup } from "../../../experiment/read/profiles/section.js";
import { ProblemLog } from "../../../experiment/source/problem-log.js";
import type { Source } from "../../../experiment/source/source.js";
import type { Data, Json, JsonObject } from "../../../fields/data.js";
import { attempt, type Complaint } from "../../../fields/field.js";
import { looseName, Names } from "../../../fields/names.js";
import type { System } from "../../../systems/system.js";
import type { Checkpoint } from "../../checkpoint.js";
import type { Skipped } from "../../imported.js";
import type { ColumnMaps } from "../columns.js";
import type { Grid } from "../grid.js";
import type { ChangeSection } from "./headers.js";
import { effectsSource } from "./sources.js";
import { type ChangeRow, changeSchemaOf, readChangeRows } from "./table.js";

export interface ChangeImport {
  readonly system: System;
  readonly columns: ColumnMaps;
  readonly checkpoint: Checkpoint;
  readonly warnings: Problem[];
  readonly skipped: Skipped[];
}

const DEFAULTS: JsonObject = { while: "attacking", reach: "own", points: 0, upTo: 1 };

/** An effect or an option as a designer would write it: no defaults, and no list round one weapon. */
function plainly(json: Json): Json {
  if (Array.isArray(json)) return json.map(plainly);
  const stated = Object.entries(json as JsonObject).filter(([key, value]) => DEFAULTS[key] !== value);
  const isOne = (key: string, value: Json): value is [Json] =>
    (key === "take" || key === "replace") && Array.isArray(value) && value.length === 1;
  return Object.fromEntries(stated.map(([key, value]) => [key, isOne(key, value) ? value[0] : value]));
}

const onlyValue = (written: Json): Json => plainly(Object.values(written as JsonObject)[0] as Json);

async function rowsOf(
  grids: readonly Grid[],
  of: ChangeSection,
  context: ChangeImport,
): Promise<ChangeRow[]> {
  const { system, columns, checkpoint, warnings } = context;
  const all: ChangeRow[][] = [];
  for (const grid of grids) {
    const sheet = await readChangeRows(grid, changeSchemaOf(system, of, columns[of]), checkpoint);
    warnings.push(...sheet.warnings);
    all.push(sheet.rows);
  }
  return all.flat();
}

/** What `read` gives, or `undefined` once the row is listed as skipped. */
function readOrSkip(
  row: ChangeRow,
  piece: Omit<Source, "files">,
  { warnings, skipped }: ChangeImport,
  read: (log: ProblemLog, value: Data) => Json,
): Json | undefined {
  const log = new ProblemLog({ ...piece, files: [] });
  const json = log.count === 0 ? read(log, piece.data) : null;
  warnings.push(...log.warnings);
  if (log.count === 0) return json;
  skipped.push({
    name: row.name || `row ${row.place().line}`,
    reason: "with a value that cannot be read",
    detail: log.failure().problems.map(describeProblem).join(" "),
  });
  return undefined;
}

/** The effects of some sheets. One that has a mistake in any of its rows is skipped whole. */
export async function importEffects(
  grids: readonly Grid[],
  context: ChangeImport,
): Promise<Map<string, Json>> {
  const rows = await rowsOf(grids, "effects", context);
  const places = new Map<string, number[]>();
  for (const [index, { name }] of rows.entries()) {
    const key = looseName(name) || ` ${index}`;
    places.set(key, [...(places.get(key) ?? []), index]);
  }
  const effects = new Map<string, Json>();
  for (const indexes of places.values()) {
    await context.checkpoint();
    const own = indexes.map((index) => rows[index]) as [ChangeRow];
    const effect = readOrSkip(
      own[0],
      effectsSource(String(own[0].place().file), own),
      context,
      (log, value) =>
        onlyValue(writeEffects(new EffectSection(log, context.system, { value, path: [] }, false))),
    );
    if (effect !== undefined) effects.set(own[0].name, effect);
  }
  return effects;
}

const lookupIn = (log: ProblemLog, names: Names): NameLookup => ({
  names,
  find: ({ value, path }) => log.attempt(path, () => names.read(value)),
});

/** Gives `units` the options of some sheets. One with a mistake is skipped, and its unit is kept. */
export async function importOptions(
  grids: readonly Grid[],
  units: Map<string, JsonObject>,
  known: { readonly weapons: Names; readonly effects: Names },
  context: ChangeImport,
): Promise<void> {
  const unitNames = new Names("a unit", units.keys());
  const optionsOf = (unit: string) => (units.get(unit)?.options ?? {}) as JsonObject;
  for (const row of await rowsOf(grids, "options", context)) {
    await context.checkpoint();
    const complaints: Complaint[] = [];
    const owners = itemsInText(row.unit, unitNames).flatMap(
      ({ name }) => attempt(complaints, 0, () => unitNames.read(name)) ?? [],
    );
    for (const owner of owners) {
      if (Object.hasOwn(optionsOf(owner), row.name))
        complaints.push({ message: `"${owner}" already has an option of this name.` });
      if (units.get(owner)?.includes)
        complaints.push({
          message: `"${owner}" is made with "includes", so give the option to one of its parts.`,
        });
    }
    const piece: Omit<Source, "files"> = {
      data: new Map([[row.name, row.data]]),
      locate: ([, ...path]) => row.place(path),
      problems: [...row.problems, ...complaints.map(({ message }) => ({ ...row.place(["unit"]), message }))],
    };
    const option = readOrSkip(row, piece, context, (log, value) => {
      const lookups = { weapons: lookupIn(log, known.weapons), effects: lookupIn(log, known.effects) };
      return onlyValue(writeOptions(readOptions(log, context.system, lookups, [{ value, path: [] }])));
    });
    for (const owner of option === undefined ? [] : owners)
      units.set(owner, { ...units.get(owner), options: { ...optionsOf(owner), [row.name]: option as Json } });
  }
}
