import type { Data } from "./data.js";
import { attempt, type Kind, mismatch, Refusal } from "./field.js";
import { listOf, textOf } from "./kinds.js";
import { sizeOf, type Value } from "./numbers.js";
import { canonical, nearest } from "./spelling.js";

export interface Ability<T> {
  readonly name: string;
  readonly about: string;
  readonly aliases?: readonly string[];
  /** The kind of what follows the name, as in `Melta 2` or `Blast (D6)`. */
  readonly takes?: Kind<T>;
  /** How it is printed, with `X` for what it takes: `Blast (X)`. The default is the name, a space, and `X`. */
  readonly printed?: string;
  /** It may be listed more than once, as Anti is, and its value is then the list. */
  readonly many?: true;
}

type Abilities = Readonly<Record<string, Ability<unknown>>>;

type ValueOf<A> = A extends { takes: Kind<infer T> } ? (A extends { many: true } ? readonly T[] : T) : true;

/** What a profile has: `true` for a plain ability, or else the value that it takes. */
export type AbilitySet<A extends Abilities> = { readonly [K in keyof A]?: ValueOf<A[K]> };

const printedForm = ({ name, takes, printed: form }: Ability<unknown>): string =>
  takes ? (form ?? `${name} X`) : name;

const print = (ability: Ability<unknown>, value: unknown): string =>
  printedForm(ability).replace(/X(?!.*X)/, (letter) => (ability.takes ? String(value) : letter));

const printed = (ability: Ability<unknown>, value: unknown): string =>
  print(ability, ability.takes?.write(value));

const withoutNumber = (whole: string): string => whole.replace(/ \(?[\dD+-]+\)?$/, "");

/** Each way to cut the text in two, longest first part first, so that `Anti` never hides a longer name. */
function* cuts(typed: string): Generator<readonly [string, string]> {
  for (let end = Math.min(typed.length, 60); end > 0; end--) {
    const rest = typed.slice(end).replace(/^[\s:_-]+/, "");
    yield [typed.slice(0, end), rest.replace(/^\((.*)\)$/, "$1").trim()];
  }
}

/** A list of named abilities, such as `[Blast, Melta 2]`, read into `{ blast: true, melta: … }`. */
export function abilities<const A extends Abilities>(known: A): Kind<AbilitySet<A>> {
  const entries = Object.entries(known);
  const spellings = new Map(
    entries.flatMap((entry) =>
      [entry[1].name, ...(entry[1].aliases ?? [])].map((name) => [canonical(name), entry]),
    ),
  );
  const forms = entries.map(([, ability]) => printedForm(ability));

  function unknown(data: Data, typed: string): Refusal {
    const names = entries.map(([, { name }]) => name);
    const guess =
      nearest(typed.replace(/[\s(]+\d*d?\d.*$/i, ""), names) ?? nearest(typed.split(/[ -]/)[0] ?? "", names);
    const advice = guess ? ` Did you mean "${guess}"?` : ` They are: ${forms.join(", ")}.`;
    return mismatch(
      data,
      "one of this game's abilities",
      `${advice} List one that has no rule here under "unmodelled".`,
    );
  }

  function readOne(data: Data) {
    // Datasheets print an ability in square brackets.
    const typed = textOf(data, "the name of an ability").replace(/^\[ ?| ?\]$/g, "");
    for (const [name, rest] of cuts(typed)) {
      const entry = spellings.get(canonical(name));
      if (!entry) continue;
      const [key, ability] = entry;
      if (!ability.takes) {
        if (rest === "") return { key, ability, value: true };
        continue;
      }
      try {
        return { key, ability, value: ability.takes.read(rest) };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const example = print(ability, ability.takes.example);
        throw mismatch(
          data,
          `${printedForm(ability)}, as in "${example}", where X is ${ability.takes.expected}`,
        );
      }
    }
    throw unknown(data, typed);
  }

  const heldIn = (set: AbilitySet<A>): (readonly [Ability<unknown>, Value])[] =>
    entries
      .filter((entry) => set[entry[0]] !== undefined)
      .flatMap(([key, ability]) => {
        const values = (ability.many ? set[key] : [set[key]]) as Value[];
        return values.map((value) => [ability, value] as const);
      });

  const items = listOf({
    expected: "an ability",
    example: "",
    schema: {
      type: "string",
      examples: entries.map(([, ability]) => print(ability, ability.takes?.example)),
    },
    read: readOne,
    write: () => null,
  });

  return {
    expected: "a list of abilities",
    example: [],
    schema: items.schema,
    isList: true,
    abilities: entries.map(([, ability]) => ({ name: printedForm(ability), about: ability.about })),
    read(data) {
      const listed = items.read(data);
      const keys = new Set(listed.map(({ key }) => key));
      const set: Record<string, unknown> = {};
      for (const [key, ability] of entries.filter((entry) => keys.has(entry[0]))) {
        const values = listed.filter((item) => item.key === key).map(({ value }) => value);
        if (!ability.many && new Set(values.map((value) => JSON.stringify(value))).size > 1) {
          throw new Refusal(`${ability.name} is listed with different values; keep one.`);
        }
        set[key] = ability.many ? values : values[0];
      }
      return set as AbilitySet<A>;
    },
    write: (set) => heldIn(set).map(([ability, value]) => printed(ability, value)),
    // An ability is not cumulative: of two values, the greater counts.
    join(set: AbilitySet<A>, more: AbilitySet<A>) {
      const joined = entries.flatMap(([key, ability]) => {
        const values = [...heldIn(set), ...heldIn(more)].flatMap(([other, value]) =>
          other === ability ? [value] : [],
        );
        const size = (value: Value): number =>
          (ability.takes && sizeOf(ability.takes as Kind<Value>, value)) ?? 0;
        const distinct = [...new Map(values.map((value) => [printed(ability, value), value])).values()];
        return values.length === 0
          ? []
          : [[key, ability.many ? distinct : distinct.sort((a, b) => size(b) - size(a))[0]]];
      });
      return Object.fromEntries(joined);
    },
    words: (set: AbilitySet<A>) =>
      heldIn(set).flatMap(([ability, value]) => {
        const whole = printed(ability, value);
        return [ability.name, whole, withoutNumber(whole)];
      }),
    wordFor(typed) {
      const named = spellings.get(canonical(typed));
      if (named) return named[1].name;
      // `Melta 2` is an ability, and `Anti-Vehicle` is one once it has a roll.
      for (const suffix of ["", " 4+"]) {
        const found = attempt([], 0, () => readOne(typed + suffix));
        const whole = found && printed(found.ability, found.value);
        if (whole) return suffix ? withoutNumber(whole) : whole;
      }
      return undefined;
    },
  };
}
