import { describeData, isList, type Json } from "../../../fields/data.js";
import { type Field, fieldNamed, type Path } from "../../../fields/field.js";
import type { Unit } from "../../../systems/unit.js";
import type { Situation, SweepPoint } from "../../model/experiment.js";
import type { Change, Roster } from "../../model/roster.js";
import { itemsOf, type Located } from "../../source/entries.js";
import { isSection, parseFields, section, unknownField, writeValue } from "../../source/parsed-fields.js";
import type { ProblemLog } from "../../source/problem-log.js";
import { fieldsOf } from "../fields.js";
import { nameAt, readSweptValues } from "./situations.js";

export const SWEEP_FIELDS = {
  weapon: section("a weapon's name", "The weapon whose field is swept."),
  unit: section("a unit's name", "The unit whose field is swept."),
  field: section("a field's name", "The field that is swept."),
  values: section("a list", "The values to run."),
};

/** One field of one profile, and the values that it takes. */
export interface Sweep extends Pick<Change, "kind" | "name" | "field"> {
  readonly path: Path;
  readonly steps: readonly { readonly change: Change; readonly point: SweepPoint }[];
}

function readField(log: ProblemLog, roster: Roster, kind: Sweep["kind"], { value, path }: Located) {
  const fields = fieldsOf(roster.system)[kind];
  if (typeof value !== "string")
    return log.refuse(path, `found ${describeData(value)}, expected a field's name.`);
  const field = fieldNamed(fields, value);
  if (field === undefined) return log.refuse(path, unknownField(fields, value).message);
  const declared = fields[field] as Field<unknown>;
  if (isSection(declared) || field === "unmodelled") {
    return log.refuse(path, `"${field}" cannot be swept. Make a variant with "like" instead.`);
  }
  return { field, declared };
}

/** Why sweeping this field would change nothing. */
function whyIdle(
  { drafts }: Roster,
  { kind, name, field }: Omit<Sweep, "steps" | "path">,
): string | undefined {
  if (kind === "unit") {
    const isWhole = drafts.units.get(name).includes.length > 0 && field !== "choose";
    return isWhole ? `"${name}" is made with "includes"; sweep one of its parts.` : undefined;
  }
  const modes = [...drafts.weapons.get(name).modes.values()];
  const overridden = modes.length > 0 && modes.every(({ values }) => values.has(field));
  return overridden
    ? `every mode of "${name}" has its own "${field}", so the sweep would change nothing.`
    : undefined;
}

function readSweep(log: ProblemLog, roster: Roster, at: Located): Sweep | undefined {
  const parsed = parseFields(log, SWEEP_FIELDS, at);
  const kind = parsed.at("weapon") ? "weapon" : "unit";
  const [subject, fieldAt, list] = [parsed.at(kind), parsed.at("field"), parsed.at("values")];
  if (parsed.unread.size > 0) return undefined;
  if (!subject || !fieldAt || !list || !isList(list.value) || (kind === "weapon" && parsed.at("unit"))) {
    return log.refuse(
      at.path,
      'a sweep needs one "weapon" or one "unit", a "field", and a list of "values".',
    );
  }
  const name = roster.drafts[`${kind}s`].find(subject);
  const { field, declared } = readField(log, roster, kind, fieldAt) ?? {};
  const items = list.value;
  const values = declared && log.attempt(list.path, () => readSweptValues(declared, items));
  if (name === undefined || field === undefined || !declared || !values) return undefined;
  const idle = whyIdle(roster, { kind, name, field });
  if (idle) return log.refuse(at.path, idle);
  const steps = values.map((value, index) => ({
    change: { kind, name, field, value, path: [...list.path, index] } as const,
    point: { label: `${name} ${field}`, value: writeValue(declared, value) },
  }));
  return { kind, name, field, path: at.path, steps };
}

export function readSweeps(log: ProblemLog, roster: Roster, at: Located | undefined): Sweep[] {
  const sweeps: Sweep[] = [];
  const slot = ({ kind, name, field }: Sweep): string => `${kind} ${field.replace("PerModel", "")} ${name}`;
  for (const sweep of itemsOf(at).flatMap((item) => readSweep(log, roster, item) ?? [])) {
    const { kind, name, field, path } = sweep;
    if (sweeps.some((other) => slot(other) === slot(sweep)))
      log.refuse(path, "this field is swept twice; keep one.");
    else sweeps.push(sweep);
    if (kind === "unit" && field === "models" && roster.drafts.units.get(name).parsed.at("points")) {
      log.warn(
        path,
        `"${name}" keeps its price at every size. Give it "pointsPerModel" in place of "points".`,
      );
    }
  }
  return sweeps;
}

export const isChangedBy = ({ parts }: Unit, { kind, name }: Sweep): boolean =>
  kind === "weapon"
    ? parts.some(({ weapons }) => weapons.some(({ weapon }) => weapon.name === name))
    : parts.some((part) => part.name === name);

/** Each situation at each combination of the sweeps' values. `makers` say how each force is made from a roster. */
export function sweepSituations(
  situations: readonly Situation[],
  sweeps: readonly Sweep[],
  roster: Roster,
  makers: ReadonlyMap<Unit, (roster: Roster) => Unit>,
): readonly Situation[] {
  if (sweeps.length === 0) return situations;
  const changed = [...makers].filter(([unit]) =>
    sweeps.some((sweep) => sweep.field === "choose" || isChangedBy(unit, sweep)),
  );
  const combinations = sweeps
    .reduce<Sweep["steps"][]>(
      (all, { steps }) => all.flatMap((before) => steps.map((step) => [...before, step])),
      [[]],
    )
    .map((steps) => {
      const varied = roster.with(steps.map(({ change }) => change));
      const variants = new Map(changed.map(([unit, make]) => [unit, { ...unit, ...make(varied) }]));
      return { points: steps.map(({ point }) => point), variants };
    });
  return situations.flatMap((situation) =>
    combinations.map(({ points, variants }) => ({
      ...situation,
      name: points.reduce(nameAt, situation.name),
      sweep: [...situation.sweep, ...points],
      variants,
    })),
  );
}

export const writeSweep = ({ kind, name, field, steps }: Sweep): Json => ({
  [kind]: name,
  field,
  values: steps.map(({ point }) => point.value),
});
