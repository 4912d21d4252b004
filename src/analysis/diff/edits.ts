import type { Json, JsonObject } from "../../fields/data.js";
import { alike } from "./alike.js";
import type { Edit } from "./types.js";

type Subject = Pick<Edit, "kind" | "name">;

const PROFILES = { units: "unit", weapons: "weapon", effects: "effect", situations: "situation" } as const;
const WHOLE_FILE = ["system", "costFormula", "sweep", "only", "fight", "battle", "pin", "tolerance"];

const isObject = (json: Json | undefined): json is JsonObject =>
  typeof json === "object" && json !== null && !Array.isArray(json);

/** A list of maps that each have a name, or else are known by their places: a custom game's steps, or sweeps. */
const isSteps = (json: Json): json is readonly JsonObject[] => Array.isArray(json) && json.every(isObject);
const nameOf = ({ name }: JsonObject, at: number): string => String(name ?? at + 1);

/** The entries of a map, or of the list of maps that stands for one. */
const entriesIn = (json: Json | undefined): Map<string, Json> =>
  new Map([json].flat().flatMap((map) => (isObject(map) ? Object.entries(map) : [])));

const keysOfBoth = (a: Map<string, Json>, b: Map<string, Json>): string[] => [
  ...new Set([...b.keys(), ...a.keys()]),
];

function fieldEdits(
  subject: Subject,
  before: Json = null,
  after: Json = null,
  path: readonly string[] = [],
): Edit[] {
  // A unit's weapons are used in the order listed, so they are compared whole.
  const isOrdered = path.length === 1 && path[0] === "weapons";
  if (!isOrdered && isSteps(before) && isSteps(after) && alike(before.map(nameOf), after.map(nameOf)))
    return after.flatMap((step, at) => fieldEdits(subject, before[at], step, [...path, nameOf(step, at)]));
  if (isOrdered || ![before, after].every((json) => json === null || isObject(json))) {
    const isSame = isOrdered ? JSON.stringify(before) === JSON.stringify(after) : alike(before, after);
    return isSame ? [] : [{ ...subject, field: path.join(" > "), before, after }];
  }
  const [old, now] = [entriesIn(before), entriesIn(after)];
  return keysOfBoth(old, now).flatMap((key) =>
    fieldEdits(subject, old.get(key), now.get(key), [...path, key]),
  );
}

function profileEdits(kind: Edit["kind"], old: Map<string, Json>, now: Map<string, Json>): Edit[] {
  return keysOfBoth(old, now).flatMap((name) => {
    const [before = null, after = null] = [old.get(name), now.get(name)];
    return before === null || after === null
      ? [{ kind, name, field: null, before, after }]
      : fieldEdits({ kind, name }, before, after);
  });
}

/** The lines of `attackers` or `targets`. One with no name goes by its unit's, and its place among that unit's. */
function linesIn(lines: Json | undefined): Map<string, Json> {
  const named = new Map<string, Json>();
  for (const line of [lines ?? []].flat()) {
    const { name, ...fields } = isObject(line) ? line : ({ unit: line } as JsonObject);
    const base = String(name ?? fields.unit ?? fields.hazard);
    let key = base;
    for (let place = 2; named.has(key); place++) key = `${base} (${place})`;
    named.set(key, fields);
  }
  return named;
}

/** What differs between two experiments' data, field by field. How the dice are rolled is not an edit. */
export function editsBetween(before: JsonObject, after: JsonObject): Edit[] {
  const whole = (kind: Edit["kind"]): Subject => ({ kind, name: null });
  return [
    ...WHOLE_FILE.flatMap((key) => fieldEdits(whole("experiment"), before[key], after[key], [key])),
    ...fieldEdits(whole("rules"), before.rules, after.rules),
    ...Object.entries(PROFILES).flatMap(([key, kind]) =>
      profileEdits(kind, entriesIn(before[key]), entriesIn(after[key])),
    ),
    // A line that was added or removed is reported through its matchups.
    ...(["attacker", "target"] as const)
      .flatMap((kind) => profileEdits(kind, linesIn(before[`${kind}s`]), linesIn(after[`${kind}s`])))
      .filter(({ field }) => field !== null),
    ...fieldEdits(whole("weights"), before.weights, after.weights),
  ];
}
