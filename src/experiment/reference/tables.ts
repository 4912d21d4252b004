import type { Json, JsonObject } from "../../fields/data.js";
import type { System } from "../../systems/system.js";
import { describeSystem, type FieldDescription } from "./describe.js";

/** One section of a game's reference. With no columns, its rows are a list of sentences. */
export interface ReferenceTable {
  readonly title: string;
  readonly columns: readonly { readonly title: string; readonly isCode?: boolean }[];
  readonly rows: readonly (readonly string[])[];
}

/** A value as it could be typed in a file. */
function typed(value: Json): string {
  if (value === null || typeof value !== "object") return String(value ?? "");
  return Array.isArray(value)
    ? `[${value.map(typed).join(", ")}]`
    : `{ ${typedFields(value as JsonObject)} }`;
}

const typedFields = (fields: JsonObject): string =>
  Object.entries(fields)
    .map(([name, value]) => `${name}: ${typed(value)}`)
    .join(", ");

const isRows = (value: Json): value is readonly JsonObject[] =>
  Array.isArray(value) &&
  value.length > 0 &&
  value.every((row) => typeof row === "object" && !Array.isArray(row));

const code = (title: string) => ({ title, isCode: true });

/** A table of fields, and then one for each default that is itself a table. */
function fieldTables(title: string, fields: readonly FieldDescription[]): ReferenceTable[] {
  const columns = [code("Field"), code("Also"), { title: "Value" }, code("Default"), { title: "Meaning" }];
  const rows = fields.map(({ name, aliases, expected, default: value, about }) => [
    name,
    aliases.join(", "),
    expected,
    isRows(value) ? "(below)" : typed(value),
    about,
  ]);
  const defaults = fields.flatMap(({ name, default: value }) => {
    if (!isRows(value)) return [];
    const keys = Object.keys(value[0] ?? {});
    const cells = value.map((row) => keys.map((key) => typed(row[key] ?? null)));
    return [{ title: `The default ${name}`, columns: keys.map((key) => ({ title: key })), rows: cells }];
  });
  return [{ title, columns, rows }, ...defaults];
}

const noteTable = (
  title: string,
  noun: string,
  notes: readonly { name: string; about: string }[],
): ReferenceTable => ({
  title,
  columns: [code(noun), { title: "Meaning" }],
  rows: notes.map(({ name, about }) => [name, about]),
});

const sentences = (title: string, lines: readonly string[]): ReferenceTable => ({
  title,
  columns: [],
  rows: lines.map((line) => [line]),
});

const profileTable = (title: string, profiles: JsonObject): ReferenceTable => ({
  title,
  columns: [{ title: "Name" }, code("Profile")],
  rows: Object.entries(profiles).map(([name, profile]) => [name, typedFields(profile as JsonObject)]),
});

/** A game's reference, for the terminal and for its page in the docs. */
export function referenceTables(system: System): ReferenceTable[] {
  const { fields, abilities, options, events, hazards, assumptions, leftOut, mix, armoury } =
    describeSystem(system);
  const own = (all: readonly FieldDescription[], declared: object) =>
    all.filter(({ name }) => name in declared);
  const common = (all: readonly FieldDescription[], declared: object) =>
    all.flatMap(({ name, default: value }) => {
      if (name in declared) return [];
      return typed(value).replace("[]", "") === "" ? name : `${name} (default ${typed(value)})`;
    });
  const kinds = ["unit", "weapon", "situation"] as const;
  const tables: ReferenceTable[] = [
    ...fieldTables("Unit fields", own(fields.unit, system.unit)),
    noteTable("Unit abilities", "Ability", abilities.unit),
    ...fieldTables("Weapon fields", own(fields.weapon, system.weapon)),
    noteTable("Weapon abilities", "Ability", abilities.weapon),
    ...fieldTables("Situation fields", own(fields.situation, system.situation)),
    sentences(
      "Fields that every game has",
      kinds.map((kind) => `Of a ${kind}: ${common(fields[kind], system[kind]).join(", ")}.`),
    ),
    ...fieldTables("Options, under rules", options),
    noteTable("Events", "Event", events),
    noteTable("Hazards", "Hazard", hazards),
    sentences("Assumed rules", assumptions),
    sentences("Not modelled", leftOut),
    {
      title: "The mix for prices",
      columns: [{ title: "Situation" }, { title: "Weight" }, code("Fields")],
      rows: Object.entries(mix).map(([name, { weight, situation }]) => [
        name,
        String(weight),
        typedFields(situation),
      ]),
    },
    profileTable("Armoury: weapons", armoury.weapons),
    profileTable("Armoury: units", armoury.units),
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}
