import type { FieldChange } from "../../../fields/change.js";
import { type Data, isMap, type Json } from "../../../fields/data.js";
import {
  type Fields,
  field,
  fieldNamed,
  type Kind,
  mismatch,
  type Path,
  Refusal,
} from "../../../fields/field.js";
import { choice, decimal } from "../../../fields/kinds.js";
import { Names } from "../../../fields/names.js";
import { section } from "../../../fields/section.js";
import { canonical } from "../../../fields/spelling.js";
import { type Effect, type Holder, reads } from "../../../systems/effect.js";
import type { System } from "../../../systems/system.js";
import { fieldsOf } from "../../model/profile-fields.js";
import { entriesOf, itemsOf, type Located, writeEntries } from "../../source/entries.js";
import { parseFields } from "../../source/parsed-fields.js";
import type { ProblemLog } from "../../source/problem-log.js";
import { UNREAD } from "../../source/source.js";
import type { NameLookup } from "../profiles/section.js";
import {
  CHANGE_FIELDS,
  CHANGED_TWICE,
  isRepeat,
  readChange,
  type TypedChange,
  typedChanges,
  writeChanges,
} from "./changes.js";
import { gameFieldsOf, HOLDERS, holderNamed, readCondition } from "./condition.js";

const distance = decimal({ max: 100_000 });

const reach: Kind<Effect["reach"]> = {
  expected: "own, unit or a distance",
  example: "unit",
  schema: { anyOf: [{ enum: ["own", "unit"] }, { type: ["number", "string"], minimum: 0, pattern: "^\\d" }] },
  read(data) {
    const word = typeof data === "string" ? canonical(data) : "";
    if (word === "own" || word === "unit") return word;
    if (typeof data !== "number" && !/^\d/.test(word)) throw mismatch(data, reach.expected);
    return distance.read(typeof data === "number" ? data : word.replace(/("|''|in|inch(es)?|cm)$/, ""));
  },
  write: (value) => value,
};

export const EFFECT_FIELDS = {
  while: field(
    choice(["attacking", "attacked"], { defending: "attacked" }),
    "The role in which its owner has it.",
    {
      default: "attacking",
    },
  ),
  when: section("a condition", "It holds only when this is true. By default, always."),
  reach: field(reach, "Who has it: the part that lists it, its whole unit, or also every friend this near.", {
    default: "own",
  }),
  ...CHANGE_FIELDS,
};

/** The fields of a holder that an effect may change. */
export function changeableFields(system: System, holder: Holder): Fields {
  const { distance: howFar } = fieldsOf(system).situation;
  return { ...(holder === "situation" && howFar && { distance: howFar }), ...gameFieldsOf(system, holder) };
}

function readEffectChange(system: System, typed: TypedChange): [Holder, FieldChange] {
  const [prefix = "", ...rest] = typed.key.split(".");
  const [holder, key] = [holderNamed(prefix), rest.join(".")];
  if (!holder || key === "") {
    const word = key || prefix;
    const fitting = HOLDERS.filter((each) => fieldNamed(changeableFields(system, each), word));
    const advice =
      fitting.length > 0 ? ` Write ${fitting.map((each) => `"${each}.${word}"`).join(" or ")}.` : "";
    throw new Refusal(`a field begins with attacker, weapon, target or situation, and a dot.${advice}`);
  }
  const fields = changeableFields(system, holder);
  const common = fieldNamed(
    fieldsOf(system)[holder === "weapon" || holder === "situation" ? holder : "unit"],
    key,
  );
  if (common !== undefined && !Object.hasOwn(fields, common))
    throw new Refusal(
      `an effect cannot change "${common}". Use an option, or another ${holder === "situation" ? holder : "profile"}.`,
    );
  return [holder, readChange(fields, { ...typed, key })];
}

const HELPS_THE_ENEMY =
  'this helps the unit that its owner attacks. To protect the owner, give the effect "while: attacked".';

function readEffect(log: ProblemLog, system: System, name: string, order: number, at: Located): Effect {
  const before = log.count;
  const parsed = parseFields(log, EFFECT_FIELDS, at);
  const [role, whenAt] = [parsed.get("while"), parsed.at("when")];
  const isStated = whenAt && whenAt.value !== null && whenAt.value !== "" && whenAt.value !== UNREAD;
  const when = isStated ? log.attempt(whenAt.path, () => readCondition(system, whenAt.value)) : undefined;
  const changes: Record<Holder, FieldChange[]> = { attacker: [], weapon: [], target: [], situation: [] };
  const lines = typedChanges(log, parsed, (key) => holderNamed(key) !== undefined);
  for (const typed of lines.filter(({ value }) => value !== UNREAD)) {
    log.attempt(typed.path, () => {
      const [holder, change] = readEffectChange(system, typed);
      if (isRepeat(changes[holder], change)) throw new Refusal(CHANGED_TWICE);
      if (holder !== "weapon" && when && reads(when.condition, "weapon"))
        throw new Refusal("the condition reads the weapon, so the effect may change only the weapon.");
      if (holder === "target" && change.operation === "improve" && !parsed.at("while"))
        log.warn(typed.path, HELPS_THE_ENEMY);
      const isReversed = holder === "situation" && role === "attacked" && change.operation === "improve";
      changes[holder].push(isReversed ? { ...change, isReversed } : change);
    });
  }
  if (lines.length === 0 && log.count === before && parsed.unread.size === 0)
    log.refuse(
      at.path,
      'an effect needs "set", "improve" or "add". List a rule that has none under "unmodelled".',
    );
  return { name, order, while: role, ...(when && { when }), reach: parsed.get("reach"), changes };
}

/** The effects that a file defines. */
export class EffectSection implements NameLookup {
  readonly names: Names;
  readonly all = new Map<string, readonly Effect[]>();
  readonly #complete: boolean;
  readonly #paths = new Map<string, Path>();

  constructor(
    private readonly log: ProblemLog,
    system: System,
    at: Located | undefined,
    isDoubtful: boolean,
  ) {
    const { entries, complete } = entriesOf(log, at, "effect");
    this.#complete = complete && !isDoubtful;
    const advice = entries.size === 0 ? ' Define it under "effects", at the top of the file.' : undefined;
    this.names = new Names("an effect", entries.keys(), () => advice);
    let order = 0;
    for (const [name, entry] of entries) {
      const maps = itemsOf(entry).length > 0 ? itemsOf(entry) : [{ value: null, path: entry.path }];
      this.all.set(
        name,
        maps.map((map) => readEffect(log, system, name, order++, map)),
      );
      this.#paths.set(name, entry.path);
    }
  }

  find({ value, path }: Located): string | undefined {
    if (!this.#complete && this.names.fits(String(value)).length === 0) return undefined;
    return this.log.attempt(path, () => this.names.read(value));
  }

  pathTo(name: string): Path | undefined {
    return this.#paths.get(name);
  }
}

function writeEffect({ while: role, when, reach: who, changes }: Effect): Json {
  const all = HOLDERS.flatMap((holder) => changes[holder].map((change) => ({ ...change, holder })));
  return {
    while: role,
    ...(when && { when: when.text }),
    reach: who,
    ...writeChanges(all, ({ holder, field: name }) => `${holder}.${name}`),
  };
}

export const writeEffects = ({ all }: EffectSection): Json =>
  writeEntries(
    [...all].map(([name, effects]) => [
      name,
      effects.length === 1 ? writeEffect(effects[0] as Effect) : effects.map(writeEffect),
    ]),
  );

/** What the effects say before they are read: their conditions, and the fields that they change, as typed. */
export function previewEffects(section: Data): { conditions: Data[]; changed: string[] } {
  const valuesOf = (data: Data): Data[] =>
    [data].flat().flatMap((each) => (isMap(each) ? [...each.values()] : []));
  const lines = valuesOf(section)
    .flat()
    .flatMap((effect) => (isMap(effect) ? [...effect] : []));
  const keysOf = (changes: Data): string[] =>
    (isMap(changes) ? [...changes] : []).flatMap(([key, value]) =>
      isMap(value) ? [...value.keys()].map((inner) => `${key}.${inner}`) : key,
    );
  return {
    conditions: lines.flatMap(([key, value]) => (canonical(key) === "when" ? [value] : [])),
    changed: lines.flatMap(([, value]) => keysOf(value)),
  };
}
