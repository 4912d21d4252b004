import { type DiceExpression, formatDiceExpression } from "../../dice/expression.js";
import { type Data, isList, isMap, type Json } from "../../fields/data.js";
import {
  attempt,
  type Complaint,
  type Fields,
  field,
  type Kind,
  mismatch,
  type Profile,
  Refusal,
  readProfile,
  writeProfile,
} from "../../fields/field.js";
import { type Formula, isLookUp, type LookUp, numberTerm, type Term } from "../../fields/formula/formula.js";
import { parseFormula } from "../../fields/formula/parse.js";
import { decimal, diceExpression, flag, listOf, text, textOf } from "../../fields/kinds.js";

const MOST_STEPS = 20;
const signed = decimal({ min: -100_000, max: 100_000 });

/** What one of the user's own fields holds. */
export const amount: Kind<number | DiceExpression> = {
  expected: "a number, a target number such as 3+, dice such as 2D6+1, or true or false",
  example: 1,
  schema: { type: ["number", "string", "boolean"] },
  read(data) {
    const typed = typeof data === "boolean" ? String(data) : textOf(data, amount.expected);
    if (/^(true|yes|false|no)$/i.test(typed)) return Number(flag.read(typed));
    if (/d\s*\d/i.test(typed)) return diceExpression.read(typed);
    if (!/^[+-]?\s*[\d.,]/.test(typed)) throw mismatch(data, amount.expected);
    return signed.read(typeof data === "number" ? data : typed.replace(/(\+{1,3}|"|''|\s*(cm|in))$/, ""));
  },
  write: (value) => (typeof value === "number" ? value : formatDiceExpression(value)),
};

export const termOf = (value: number | DiceExpression): Term =>
  typeof value === "number" ? numberTerm(value) : { kind: "dice", expression: value };

const formula: Kind<Formula> = {
  expected: "a formula",
  example: 1,
  schema: { type: ["string", "number", "boolean"] },
  read: (data) => parseFormula(typeof data === "boolean" ? String(data) : textOf(data, formula.expected)),
  write: ({ text }) => text,
};

/** A condition on the roll, or just the natural results for which it holds: `6`, `[19, 20]` or `19+`. */
const naturals: Kind<Formula> = {
  ...formula,
  expected: "natural results, such as 6, [1, 2] or 19+, or a formula such as roll <= 2",
  schema: { type: ["string", "number", "array"] },
  read(data) {
    const typed = (isList(data) ? data : [data]).map((each) => textOf(each, naturals.expected));
    const tests = typed.map((each) => each.replace(/^\d+$/, "roll = $&").replace(/^(\d+)\+$/, "roll >= $1"));
    return parseFormula(tests.join(" or ") || "0");
  },
};

function profileOf<F extends Fields>(fields: F, expected: string): Kind<Profile<F>> {
  const properties = Object.fromEntries(
    Object.entries(fields).map(([name, { kind, about }]) => [name, { ...kind.schema, description: about }]),
  );
  return {
    expected,
    example: {},
    schema: { type: "object", properties },
    read: (data) => readProfile(fields, data),
    write: (profile) => writeProfile(fields, profile),
  };
}

function mapOf<T>(item: Kind<T>, expected: string): Kind<ReadonlyMap<string, T>> {
  return {
    expected,
    example: {},
    schema: { type: "object", additionalProperties: item.schema },
    read(data) {
      if (!isMap(data)) throw mismatch(data, expected);
      const complaints: Complaint[] = [];
      const entries = [...data].map(([key, value]) => [
        key,
        attempt(complaints, key, () => item.read(value)),
      ]);
      if (complaints.length > 0) throw new Refusal(complaints);
      return new Map(entries as [string, T][]);
    },
    write: (map) => Object.fromEntries([...map].map(([key, value]) => [key, item.write(value)])),
  };
}

export const depthOf = (cell: Term | LookUp | undefined): number =>
  cell && isLookUp(cell) ? 1 + depthOf(cell[0]?.cell) : 0;

const cell: Kind<Term | LookUp> = {
  expected: "a map from the number at which each row starts to its value",
  example: 1,
  schema: { type: ["number", "string", "object"] },
  read: (data: Data) => (isMap(data) ? table.read(data) : termOf(amount.read(data))),
  write(value): Json {
    if (isLookUp(value)) return table.write(value);
    return value.kind === "dice"
      ? amount.write(value.expression)
      : value.kind === "number"
        ? value.value
        : null;
  },
};

const table: Kind<LookUp> = {
  ...cell,
  schema: { type: "object" },
  read(data) {
    const rows = [...mapOf(cell, cell.expected).read(data)].map(([key, value]) => ({
      from: signed.read(key.replace(/\+$/, "")),
      cell: value,
    }));
    if (rows.length === 0) throw new Refusal("the table has no rows.");
    if (new Set(rows.map(({ from }) => from)).size < rows.length)
      throw new Refusal("two rows start at the same number.");
    if (new Set(rows.map((row) => depthOf(row.cell))).size > 1)
      throw new Refusal("either every row holds a table of its own, or none does.");
    return rows.sort((a, b) => a.from - b.from);
  },
  write: (rows) => Object.fromEntries(rows.map(({ from, cell: value }) => [from, cell.write(value)])),
};

const CRITICAL = {
  on: field(naturals, "When a roll that passes is critical.", { aliases: ["when"] }),
  extraHits: field(formula, "Ordinary hits that it adds. Each goes on from the next step.", {
    aliases: ["hits"],
  }),
  extraDamage: field(formula, "What it adds to its own damage.", { aliases: ["damage"] }),
  skips: field(listOf(text), "The later steps that it passes without a roll.", {
    aliases: ["skip"],
    default: [],
  }),
};

const STEP = {
  name: field(text, "What the game calls it."),
  when: field(formula, "The step is made only when this holds."),
  pool: field(formula, "How many times `roll` is made, to count its successes."),
  roll: field(formula, "The dice, such as D10 or 2D6."),
  against: field(formula, "The other side's roll, in an opposed test."),
  success: field(formula, "In a pool, how many successes one roll gives."),
  passes: field(formula, "The attack goes on only when this holds."),
  stops: field(formula, "The attack ends when this holds."),
  reroll: field(naturals, "When the roll is made again, once: `1`, `failed`, or a formula."),
  always: field(naturals, "Natural results that always succeed for whoever rolls."),
  never: field(naturals, "Natural results that always fail for whoever rolls."),
  critical: field(
    profileOf(CRITICAL, "a map with on, and extraHits, extraDamage or skips"),
    "What a critical does.",
  ),
};

const stepList = listOf(profileOf(STEP, "a step, such as { name: hit, roll: D6, passes: roll >= 4 }"));
const steps: typeof stepList = {
  ...stepList,
  read(data) {
    if (!isList(data)) throw mismatch(data, "a list of steps");
    if (data.length > MOST_STEPS) throw new Refusal(`the limit is ${MOST_STEPS} steps.`);
    return stepList.read(data);
  },
};

/** What goes under `rules` when the system is `custom`. */
export const RULEBOOK = {
  health: field(formula, "The damage that removes one model.", { default: 1 }),
  attacks: field(formula, "The attacks that one copy of a weapon makes.", { default: 1 }),
  steps: field(steps, "What each attack must get through, in order.", { default: [] }),
  damage: field(formula, "The damage of an attack that gets through.", { default: 1 }),
  perDamage: field(steps, "What each point of that damage must then get through.", { default: [] }),
  carryOver: field(flag, "Damage beyond a model's health goes on to the next model.", { default: false }),
  tables: field(mapOf(table, "a map from names to tables"), "Look-up tables, which formulas call by name.", {
    default: {},
  }),
  defaults: field(
    mapOf(amount, "a map such as { weapon.pierce: 0 }"),
    "Values for fields that a profile leaves out.",
    { default: {} },
  ),
};

export type Rulebook = Profile<typeof RULEBOOK>;
export type RuleStep = Profile<typeof STEP>;
