import { describeData, isList, type Json } from "../../../fields/data.js";
import { type Field, fieldNamed, type Path } from "../../../fields/field.js";
import { isSection, section } from "../../../fields/section.js";
import type { ListedUnit, ProfileChange } from "../../model/definitions.js";
import type { Situation, SweepPoint } from "../../model/experiment.js";
import { fieldsOf } from "../../model/profile-fields.js";
import { WHOLE_UNIT_FIELDS } from "../../model/roster.js";
import { itemsOf, type Located } from "../../source/entries.js";
import { parseFields, unknownField, writeValue } from "../../source/parsed-fields.js";
import type { ProblemLog } from "../../source/problem-log.js";
import { effectListField } from "../effects/lists.js";
import type { Profiles } from "../profiles/roster.js";
import { nameAt, readSweptValues } from "./situations.js";

export const SWEEP_FIELDS = {
  weapon: section("a weapon's name", "The weapon whose field is swept."),
  unit: section("a unit's name", "The unit whose field is swept."),
  field: section("a field's name", "The field that is swept."),
  values: section("a list", "The values to run."),
};

/** One field of one profile, and the values that it takes. */
export interface Sweep extends Pick<ProfileChange, "kind" | "name" | "field"> {
  readonly path: Path;
  readonly steps: readonly { readonly change: Located<ProfileChange>; readonly point: SweepPoint }[];
}

function readField(log: ProblemLog, profiles: Profiles, kind: Sweep["kind"], { value, path }: Located) {
  const fields = fieldsOf(profiles.system)[kind];
  if (typeof value !== "string")
    return log.refuse(path, `found ${describeData(value)}, expected a field's name.`);
  const field = fieldNamed(fields, value);
  if (field === undefined) return log.refuse(path, unknownField(fields, value).message);
  const declared = fields[field] as Field<unknown>;
  if (isSection(declared) && field === "effects")
    return { field, declared: effectListField(profiles.drafts.effects) };
  if (isSection(declared) || field === "unmodelled") {
    return log.refuse(path, `"${field}" cannot be swept. Make a variant with "like" instead.`);
  }
  return { field, declared };
}

/** Why sweeping this field would change nothing. */
function whyIdle(
  { drafts }: Profiles,
  { kind, name, field }: Omit<Sweep, "steps" | "path">,
): string | undefined {
  if (kind === "unit") {
    const isWhole = drafts.units.get(name).includes.length > 0 && !WHOLE_UNIT_FIELDS.includes(field);
    return isWhole ? `"${name}" is made with "includes"; sweep one of its parts.` : undefined;
  }
  const modes = [...drafts.weapons.get(name).modes.values()];
  const overridden = modes.length > 0 && modes.every(({ values }) => values.has(field));
  return overridden
    ? `every mode of "${name}" has its own "${field}", so the sweep would change nothing.`
    : undefined;
}

function readSweep(log: ProblemLog, profiles: Profiles, at: Located): Sweep | undefined {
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
  const name = profiles.drafts[`${kind}s`].find(subject);
  const { field, declared } = readField(log, profiles, kind, fieldAt) ?? {};
  const items = list.value;
  const values = declared && log.attempt(list.path, () => readSweptValues(declared, items));
  if (name === undefined || field === undefined || !declared || !values) return undefined;
  const idle = whyIdle(profiles, { kind, name, field });
  if (idle) return log.refuse(at.path, idle);
  const steps = values.map((each, index) => {
    const value = writeValue(declared, each);
    return {
      change: { value: { kind, name, field, operation: "set", value } as const, path: [...list.path, index] },
      point: { label: `${name} ${field}`, value },
    };
  });
  return { kind, name, field, path: at.path, steps };
}

export function readSweeps(log: ProblemLog, profiles: Profiles, at: Located | undefined): Sweep[] {
  const sweeps: Sweep[] = [];
  const slot = ({ kind, name, field }: Sweep): string => `${kind} ${field.replace("PerModel", "")} ${name}`;
  for (const sweep of itemsOf(at).flatMap((item) => readSweep(log, profiles, item) ?? [])) {
    const { kind, name, field, path } = sweep;
    if (sweeps.some((other) => slot(other) === slot(sweep)))
      log.refuse(path, "this field is swept twice; keep one.");
    else sweeps.push(sweep);
    if (kind === "unit" && field === "models" && profiles.drafts.units.get(name).parsed.at("points")) {
      log.warn(
        path,
        `"${name}" keeps its price at every size. Give it "pointsPerModel" in place of "points".`,
      );
    }
  }
  return sweeps;
}

/** Each situation at each combination of the sweeps' values. `units` are checked at each. */
export function sweepSituations(
  situations: readonly Situation[],
  sweeps: readonly Sweep[],
  profiles: Profiles,
  units: readonly ListedUnit[],
): readonly Situation[] {
  if (sweeps.length === 0) return situations;
  const combinations = sweeps
    .reduce<Sweep["steps"][]>(
      (all, { steps }) => all.flatMap((before) => steps.map((step) => [...before, step])),
      [[]],
    )
    .map((steps) => {
      const roster = profiles.rosterWith(steps.map(({ change }) => change));
      const remade = units.map((unit) => [unit, roster.remake(unit)] as const);
      return {
        points: steps.map(({ point }) => point),
        changes: steps.map(({ change }) => change.value),
        variants: new Map(remade.filter(([before, after]) => before !== after)),
      };
    });
  return situations.flatMap((situation) =>
    combinations.map(({ points, changes, variants }) => ({
      ...situation,
      name: points.reduce(nameAt, situation.name),
      sweep: [...situation.sweep, ...points],
      changes,
      variants,
    })),
  );
}

export const writeSweep = ({ kind, name, field, steps }: Sweep): Json => ({
  [kind]: name,
  field,
  values: steps.map(({ point }) => point.value),
});
