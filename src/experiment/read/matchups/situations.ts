import { LIMITS } from "../../../common/limits.js";
import { type Data, dataFromJson, isList, type Json } from "../../../fields/data.js";
import { attempt, type Complaint, type Field, Refusal } from "../../../fields/field.js";
import type { System } from "../../../systems/system.js";
import type { Situation, SweepPoint } from "../../model/experiment.js";
import { fieldsOf } from "../../model/profile-fields.js";
import { entriesOf, type Located } from "../../source/entries.js";
import { type ParsedFields, parseFields, readValue, writeValue } from "../../source/parsed-fields.js";
import type { ProblemLog } from "../../source/problem-log.js";

/** The values of a field that is given as a list. */
class Swept {
  constructor(readonly values: readonly unknown[]) {}
}

const describeValue = (value: Json): string => {
  if (Array.isArray(value)) return value.map(describeValue).join(" + ") || "none";
  return typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "none");
};

/** A situation's name with one more swept value: `Open ground, distance 6`. */
export const nameAt = (name: string, { label, value }: SweepPoint): string =>
  `${name}, ${label} ${describeValue(value)}`;

export const TOO_MANY_SITUATIONS = `there are too many situations. The limit is ${LIMITS.situations}, counting each swept value.`;

/** The values that a field is swept over. Throws a `Refusal` for each that is wrong or repeated. */
export function readSweptValues(declared: Field<unknown>, list: readonly Data[]): unknown[] {
  if (list.length === 0) throw new Refusal("found an empty list, expected at least one value.");
  if (list.length > LIMITS.situations) throw new Refusal(TOO_MANY_SITUATIONS);
  const complaints: Complaint[] = [];
  const seen = new Set<string>();
  const values = list.map((item, index) =>
    attempt(complaints, index, () => {
      const value = readValue(declared, item);
      const shown = describeValue(writeValue(declared, value));
      if (seen.has(shown)) throw new Refusal(`the value ${shown} is listed twice; keep one.`);
      seen.add(shown);
      return value;
    }),
  );
  if (complaints.length > 0) throw new Refusal(complaints);
  return values;
}

const readOneOrMany = (declared: Field<unknown>, data: Data): unknown =>
  isList(data) && !declared.kind.isList
    ? new Swept(readSweptValues(declared, data))
    : readValue(declared, data);

/** The situations as the file has them, or else the ones that stand in for them. */
export function readSituations(log: ProblemLog, system: System, at: Located | undefined, useMix: boolean) {
  const { entries, complete } = entriesOf(log, at, "situation");
  const isMix = entries.size === 0 && useMix;
  if (entries.size === 0 && complete) {
    const standIns = isMix ? system.mix : { Default: { situation: {} } };
    for (const [name, { situation }] of Object.entries(standIns)) {
      entries.set(name, { value: dataFromJson(situation), path: at?.path ?? ["situations"] });
    }
  }
  const fields = fieldsOf(system).situation;
  const drafts = new Map(
    [...entries].map(([name, entry]) => [name, parseFields(log, fields, entry, readOneOrMany)]),
  );
  return { drafts, isMix, complete };
}

const sweptFields = (parsed: ParsedFields): [string, Swept][] =>
  [...parsed.values].flatMap(([name, { value }]) =>
    value instanceof Swept ? [[name, value] as [string, Swept]] : [],
  );

export const countValues = (parsed: ParsedFields): number =>
  sweptFields(parsed).reduce((count, [, { values }]) => count * values.length, 1);

/** One situation for each combination of the values that it lists, the first field changing most slowly. */
export function expandSituation(base: string, parsed: ParsedFields): Situation[] {
  const profile = parsed.profile(parsed.fields) as Situation["profile"];
  let situations: Situation[] = [{ name: base, base, profile, weight: 1, sweep: [] }];
  for (const [label, { values }] of sweptFields(parsed)) {
    const declared = parsed.fields[label] as Field<unknown>;
    situations = situations.flatMap((situation) =>
      values.map((value) => {
        const point = { label, value: writeValue(declared, value) };
        return {
          ...situation,
          name: nameAt(situation.name, point),
          profile: { ...situation.profile, [label]: value },
          sweep: [...situation.sweep, point],
        };
      }),
    );
  }
  return situations;
}

/** Swept fields come first, in the user's order, since the order of the situations follows theirs. */
export function writeSituation(parsed: ParsedFields): Json {
  const names = new Set([...sweptFields(parsed).map(([name]) => name), ...Object.keys(parsed.fields)]);
  const written = [...names].map((name) => {
    const value = parsed.get(name);
    const write = (each: unknown) => writeValue(parsed.fields[name] as Field<unknown>, each);
    return [name, value instanceof Swept ? value.values.map(write) : write(value)] as const;
  });
  return Object.fromEntries(written.filter(([, value]) => value !== null));
}
