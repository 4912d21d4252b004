import type { Data, Json } from "../../fields/data.js";
import { type Fields, field, type Kind, readProfile } from "../../fields/field.js";
import type { Formula } from "../../fields/formula/formula.js";
import { amount } from "../../fields/formula/kinds.js";
import { inches, listOf, text } from "../../fields/kinds.js";
import { canonical } from "../../fields/spelling.js";
import type { Wounds } from "../attack.js";
import { DAMAGE_STAGES, defineSystem, type System } from "../system.js";
import { attackIn } from "./attack.js";
import { battleBy } from "./battle.js";
import { checkRulebook } from "./check/check.js";
import { type Content, type Holder, type Reads, type SetKeys, standsFor } from "./check/fields.js";
import { programOf } from "./compile/program.js";
import { stageOf } from "./compile/sequence.js";
import { isStage } from "./compile/step.js";
import { Directions } from "./directions.js";
import { amountOrText, word } from "./format/kinds.js";
import { testsFirst } from "./format/shape.js";
import { wornOff } from "./play/lasting.js";
import { checkKeywords, ProfileReader } from "./profiles.js";
import { countersOf, eventsOf, RULEBOOK, type Rulebook, type RuleStep } from "./rulebook.js";
import { STARTER } from "./starter.js";

const range: Kind<number | "melee"> = {
  expected: 'a distance, or "melee"',
  example: 12,
  schema: { type: ["number", "string"] },
  read(data) {
    if (typeof data !== "string") return inches.read(data);
    return canonical(data) === "melee" ? "melee" : inches.read(data.replace(/cm\s*$/i, ""));
  },
  write: (value) => value,
  size: (value: number | "melee") => (value === "melee" ? undefined : value),
};

export const CUSTOM = "custom";

const KINDS: Readonly<Record<Content, Kind<NonNullable<unknown>>>> = {
  number: amount,
  either: amountOrText,
  text: word,
  keywords: listOf(text),
};

/** What a profile that leaves a field out has in it. */
const LEFT_OUT: Readonly<Partial<Record<Content, Json>>> = { text: "", keywords: [] };

function fieldsOf(book: Rulebook, reads: Reads, directions: Directions, holder: Holder): Fields {
  const entries = [...reads[holder]].map(([key, { spelling, content }]) => {
    const given = [...book.defaults].find(([name]) => standsFor(name, holder, key));
    const usual = LEFT_OUT[content] ?? (holder === "situation" ? 0 : undefined);
    const isNumber = LEFT_OUT[content] === undefined;
    const notes = {
      default: given ? amountOrText.write(given[1]) : usual,
      better: holder === "unit" && isNumber ? ("measured" as const) : undefined,
      improves: isNumber ? directions.betterWay(holder, key) : undefined,
      isTargetNumber: isNumber && directions.isTargetNumber(holder, key),
    };
    return [spelling, field(KINDS[content], "Read by the rules.", notes)] as const;
  });
  return Object.fromEntries(entries);
}

function stagesOf(book: Rulebook): System["stages"] {
  const counts = ({ count }: RuleStep): string[] => [...(count?.keys() ?? [])];
  const ofAttack = book.steps.flatMap((step) => {
    const past = isStage(book, step) ? [stageOf(step.name ?? "")] : [];
    return testsFirst(book, step) ? [...past, ...counts(step)] : [...counts(step), ...past];
  });
  const names = [
    "attacks",
    ...(book.before ?? []).flatMap(counts),
    ...ofAttack,
    ...(book.after ?? []).flatMap(counts),
  ];
  return { ...Object.fromEntries(names.map((name) => [name, { label: name }])), ...DAMAGE_STAGES };
}

/** The game's events, wound levels, conditions and counters, where it has any. */
function lastingIn(book: Rulebook): Partial<Pick<System, "events" | "levels" | "counters" | "recover">> {
  const counters = countersOf(book);
  const declared = counters.map(({ typed, about, max, isCondition }) => {
    return [
      typed,
      { about: about ?? (isCondition ? `The unit is ${typed}.` : `The unit's ${typed}.`), max, isCondition },
    ];
  });
  const recover = ({ counters: values, ...wounds }: Wounds): Wounds => {
    const left = counters.map(({ wearsOff }, index) => wornOff(values?.[index], wearsOff));
    return left.some(Boolean) ? { ...wounds, counters: left } : wounds;
  };
  return {
    events: Object.fromEntries(eventsOf(book).map((event) => [event, event])),
    ...(book.levels && { levels: ["unharmed", ...book.levels.keys(), "killed"] }),
    ...(counters.length > 0 && { counters: Object.fromEntries(declared) }),
    ...(counters.some(({ wearsOff }) => wearsOff > 0) && { recover }),
  };
}

/**
 * The game that an experiment's `rules` describe. Its fields are those that its formulas, and the
 * `conditions` of the experiment's effects, read.
 * A `Refusal` has paths that start inside `rules`.
 */
export function customSystem(
  rules: Data,
  setKeys: SetKeys = {},
  conditions: readonly Formula[] = [],
): System {
  const book = readProfile(RULEBOOK, rules);
  const { reads, keywords } = checkRulebook(book, setKeys, conditions);
  const program = programOf(book);
  const profiles = new ProfileReader(book, reads, program.health);
  const directions = new Directions(book, program);
  const fields = (holder: Holder): Fields => fieldsOf(book, reads, directions, holder);
  return defineSystem({
    id: CUSTOM,
    name: "Your own game",
    unit: fields("unit"),
    weapon: {
      range: field(range, "How far it reaches, or `melee`. With none, it is always used.", {
        improves: "higher",
      }),
      ...fields("weapon"),
    },
    situation: fields("situation"),
    options: RULEBOOK,
    stages: stagesOf(book),
    ...lastingIn(book),
    leftOut: ["Whatever the experiment's own rules do not say."],
    mix: {
      Close: { weight: 1, situation: { distance: 6 } },
      Middle: { weight: 1, situation: { distance: 12 } },
      Far: { weight: 1, situation: { distance: 24 } },
      Melee: { weight: 1, situation: { phase: "melee" } },
    },
    starter: STARTER,
    battle: battleBy(book),
    checkUnit: (unit) => [...profiles.checkHealth(unit), ...checkKeywords(keywords.unit, unit)],
    checkWeapon: (weapon) => checkKeywords(keywords.weapon, weapon),
    attack: (engagement) => attackIn({ book, program, profiles }, engagement),
  });
}

let blank: System | undefined;

/** The game with no steps, which shows what `rules` may say. */
export function blankCustomSystem(): System {
  blank ??= customSystem(null);
  return blank;
}
