import type { Complaint, Path } from "../../fields/field.js";
import { Refusal } from "../../fields/field.js";
import { type Formula, FUNCTIONS, type Mention, ROLLING } from "../../fields/formula/formula.js";
import { depthOf } from "../../fields/formula/kinds.js";
import { atPlace, canonicalName } from "../../fields/formula/parse.js";
import { canonical, didYouMean } from "../../fields/spelling.js";
import type { Rulebook, RuleStep } from "./rulebook.js";
import { formulasIn, isReadLater } from "./sequence.js";

export type Holder = "unit" | "weapon" | "situation";

export const HOLDERS: ReadonlyMap<string, Holder> = new Map([
  ["attacker", "unit"],
  ["target", "unit"],
  ["unit", "unit"],
  ["weapon", "weapon"],
  ["situation", "situation"],
]);

/** Names that every game has, which a formula may read. */
export const COMMON = new Set([
  "attacker.models",
  "target.models",
  "situation.distance",
  "situation.melee",
  "weapon.range",
]);
const NOT_NUMBERS =
  /^(unit\.(points(permodel)?|weapons|includes|choose|like|unmodelled)|weapon\.(points|modes|like|unmodelled)|situation\.(phase|rounds))$/;

/** The fields that formulas read: for each holder, the first spelling of each, by its canonical one. */
export type Reads = Record<Holder, Map<string, string>>;

/** The keys that the file's units, weapons and situations set, where they are known. */
export type SetKeys = Partial<Record<Holder, readonly string[]>>;

/** What a step's roll leaves for formulas to read. */
const rollsOf = ({ roll, against, pool }: RuleStep): string[] => [
  ...(pool ? ["successes"] : roll ? ["roll"] : []),
  ...(against ? ["against"] : []),
];

/** Whether a name such as `weapon.pierce` stands for this field. */
export function standsFor(name: string, holder: Holder, field: string): boolean {
  const [prefix = "", key] = canonicalName(name).split(".");
  return HOLDERS.get(prefix) === holder && key === canonical(field);
}

class Checker {
  readonly complaints: Complaint[] = [];
  readonly reads: Reads = { unit: new Map(), weapon: new Map(), situation: new Map() };
  readonly called = new Set<string>();
  /** The rolls of the steps so far, such as `hit.roll`. */
  private readonly earlier: string[] = [];
  private readonly names = new Set<string>();

  constructor(
    private readonly book: Rulebook,
    private readonly setKeys: SetKeys,
  ) {}

  complain(path: Path, message: string): void {
    this.complaints.push({ path, message });
  }

  formula(
    path: Path,
    formula: Formula | undefined,
    own: readonly string[],
    holders = ["attacker", "target", "weapon", "situation"],
  ): void {
    for (const mention of formula?.mentions ?? []) {
      const cause =
        mention.count === undefined ? this.read(mention, own, holders) : this.call(mention, mention.count);
      if (cause && formula) this.complain(path, atPlace(formula.text, mention.at, cause));
    }
  }

  steps(key: "steps" | "perDamage"): void {
    const steps = this.book[key];
    for (const [index, step] of steps.entries()) {
      const at = (...path: string[]): Path => [key, index, ...path];
      this.shape(step, at);
      const after = rollsOf(step);
      const eachRoll = step.pool ? ["roll"] : after;
      for (const name of ["when", "pool", "roll", "against"] as const) this.formula(at(name), step[name], []);
      for (const name of ["success", "always", "never"] as const)
        this.formula(at(name), step[name], eachRoll);
      this.formula(at("reroll"), step.reroll, [...eachRoll, "failed"]);
      for (const name of ["passes", "stops"] as const) this.formula(at(name), step[name], after);
      const { critical } = step;
      for (const name of ["on", "extraHits", "extraDamage"] as const)
        this.formula(at("critical", name), critical?.[name], after);
      if (critical && key === "perDamage")
        this.complain(at("critical"), "a step for each point of damage cannot be critical.");
      else if (critical && !critical.on)
        this.complain(at("critical"), 'it needs "on": when the roll is critical.');
      const later = [...steps.slice(index + 1), ...this.book.perDamage].map(({ name }) => name ?? "");
      for (const skipped of critical?.skips ?? []) {
        if (later.some((name) => canonical(name) === canonical(skipped))) continue;
        this.complain(
          at("critical", "skips"),
          `found "${skipped}", expected the name of a later step.${didYouMean(skipped, later)}`,
        );
      }
      if (key === "steps") this.earlier.push(...after.map((name) => `${canonical(step.name ?? "")}.${name}`));
    }
  }

  /** A field that only a condition reads exists if the file gives it a value. If not, the condition is refused. */
  readByCondition({ typed, name }: Mention): void {
    const [prefix = "", key] = name.split(".");
    const holder = HOLDERS.get(prefix);
    if (!holder || !key || COMMON.has(name) || NOT_NUMBERS.test(`${holder}.${key}`)) return;
    const isSet = this.setKeys[holder]?.some((other) => canonical(other) === key) ?? true;
    const hasDefault = [...this.book.defaults.keys()].some((other) => standsFor(other, holder, key));
    if ((isSet || hasDefault) && !this.reads[holder].has(key))
      this.reads[holder].set(key, typed.split(".")[1] as string);
  }

  private shape(step: RuleStep, at: (...path: string[]) => Path): void {
    const name = canonical(step.name ?? "");
    if (!name) this.complain(at(), 'a step needs a "name".');
    else if (this.names.has(name) || HOLDERS.has(name))
      this.complain(at("name"), `the name "${step.name}" is taken.`);
    this.names.add(name);
    if (step.passes && step.stops) this.complain(at("stops"), 'a step has "passes" or "stops", not both.');
    if (!step.pool !== !step.success)
      this.complain(at(), 'a pool needs both "pool" (how many rolls) and "success".');
    for (const key of ["pool", "reroll", "always", "never"] as const) {
      if (step[key] && !step.roll) this.complain(at(key), 'the step has no "roll".');
    }
    if (step.passes || step.stops || step.pool) return;
    if (step.always || step.never || !(step.critical || isReadLater(this.book, name))) {
      this.complain(at(), 'the step decides nothing: give it "passes" or "stops".');
    }
  }

  private call({ typed, name }: Mention, count: number): string | undefined {
    const [, table] = [...this.book.tables].find(([key]) => canonical(key) === name) ?? [];
    this.called.add(name);
    const takes =
      name === ROLLING ? [2, 2] : (FUNCTIONS.get(name)?.takes ?? (table && [depthOf(table), depthOf(table)]));
    const known = [...FUNCTIONS.keys(), ROLLING, ...this.book.tables.keys()];
    if (!takes)
      return `"${typed}" is no function or table.${didYouMean(typed, known) || ` They are: ${known.join(", ")}.`}`;
    const [least = 0, most = 0] = takes;
    if (count >= least && count <= most) return undefined;
    return `"${typed}" takes ${least === most ? least : `from ${least} to ${most}`} in its brackets, and has ${count}.`;
  }

  private read(
    { typed, name }: Mention,
    own: readonly string[],
    holders: readonly string[],
  ): string | undefined {
    const [prefix = "", key] = name.split(".");
    const [, spelling = typed] = typed.split(".");
    const holder = HOLDERS.get(prefix);
    if (own.includes(name) || this.earlier.includes(name)) return undefined;
    if (!key || !holder || !holders.includes(prefix)) {
      const known = [...own, ...this.earlier, ...holders.map((each) => `${each}.${spelling}`)];
      return `"${typed}" cannot be read here.${(key && didYouMean(typed, known)) || didYouMean(typed, own) || ` You could write: ${known.join(", ")}.`}`;
    }
    if (NOT_NUMBERS.test(`${holder}.${key}`))
      return `"${typed}" means the same in every game, and formulas cannot read it.`;
    if (COMMON.has(name)) return undefined;
    if (!this.reads[holder].has(key)) this.reads[holder].set(key, spelling);
    return this.unset(holder, spelling);
  }

  /** A profile needs only the fields that its matchups read, so one that none sets is blamed only as a misspelling. */
  private unset(holder: Holder, spelling: string): string | undefined {
    const keys = this.setKeys[holder];
    const isSame = (key: string): boolean => canonical(key) === canonical(spelling);
    const hasDefault = [...this.book.defaults.keys()].some((name) => standsFor(name, holder, spelling));
    if (!keys || keys.some(isSame) || hasDefault) return undefined;
    const start = `no ${holder} sets "${spelling}".`;
    if (holder === "situation")
      return start + (didYouMean(spelling, keys) || ' Set it in one, or under "defaults".');
    const known = [
      ...COMMON,
      ...formulasIn(this.book).flatMap(({ mentions }) => mentions.map(({ name }) => name)),
    ];
    const unread = [...new Set(keys)].filter(
      (key) =>
        !NOT_NUMBERS.test(`${holder}.${canonical(key)}`) &&
        !known.some((name) => standsFor(name, holder, key)),
    );
    const advice = didYouMean(spelling, unread);
    return advice ? start + advice : undefined;
  }
}

/** Checks what each formula reads, given the keys that the file sets, and refuses with every mistake. */
export function checkRulebook(book: Rulebook, setKeys: SetKeys, conditions: readonly Formula[]): Reads {
  const checker = new Checker(book, setKeys);
  checker.formula(["health"], book.health, [], ["target"]);
  checker.formula(["attacks"], book.attacks, []);
  checker.steps("steps");
  checker.formula(["damage"], book.damage, []);
  checker.steps("perDamage");
  for (const mention of conditions.flatMap(({ mentions }) => mentions)) checker.readByCondition(mention);
  for (const name of book.tables.keys()) {
    if (FUNCTIONS.has(canonical(name)) || canonical(name) === ROLLING)
      checker.complain(["tables", name], "a function has that name.");
    else if (!checker.called.has(canonical(name)))
      checker.complain(["tables", name], `no formula looks it up, as "${name}(roll)" would.`);
  }
  for (const name of book.defaults.keys()) {
    const [prefix = "", key = ""] = canonicalName(name).split(".");
    const holder = HOLDERS.get(prefix);
    if (!holder || !checker.reads[holder].has(key))
      checker.complain(
        ["defaults", name],
        `no formula reads "${name}". Name a field as a formula does: weapon.pierce.`,
      );
  }
  if (checker.complaints.length > 0) throw new Refusal(checker.complaints);
  return checker.reads;
}
