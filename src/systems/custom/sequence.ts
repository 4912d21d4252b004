import { type Bindings, bind, type Formula, numberTerm, type Term } from "../../fields/formula/formula.js";
import { canonical } from "../../fields/spelling.js";
import type { Rulebook, RuleStep } from "./rulebook.js";

const TERMS = [
  "pool",
  "roll",
  "against",
  "success",
  "test",
  "reroll",
  "always",
  "never",
  "critical",
  "extraHits",
  "extraDamage",
] as const;

/** A step with the profiles' numbers filled in. `test` is its `passes` or its `stops`. */
export type BoundStep = { readonly [K in (typeof TERMS)[number]]?: Term } & {
  readonly name: string;
  readonly when: Term;
  readonly stops: boolean;
  readonly skips: readonly string[];
  /** A later formula reads its roll, so different rolls lead to different steps. */
  readonly kept: boolean;
};

/** What is still to come for one attack on one profile. */
export interface Sequence {
  readonly steps: readonly BoundStep[];
  readonly damage: Term;
  readonly perDamage: readonly BoundStep[];
}

export const stageOf = (name: string): string => `past ${name}`;

export const skipped = ({ name, stops }: BoundStep): BoundStep => ({
  name,
  when: numberTerm(0),
  stops,
  skips: [],
  kept: false,
});

function bindStep(step: BoundStep, bindings: Bindings): BoundStep {
  const when = bind(step.when, bindings);
  if (when.kind === "number" && when.value === 0) return skipped(step);
  const terms = TERMS.flatMap((key) => (step[key] ? [[key, bind(step[key], bindings)]] : []));
  return { ...step, when, ...Object.fromEntries(terms) };
}

export const bindSequence = ({ steps, damage, perDamage }: Sequence, bindings: Bindings): Sequence => ({
  steps: steps.map((step) => bindStep(step, bindings)),
  damage: bind(damage, bindings),
  perDamage: perDamage.map((step) => bindStep(step, bindings)),
});

function formulasOf(step: RuleStep): Record<"when" | (typeof TERMS)[number], Formula | undefined> {
  const { when, pool, roll, against, success, passes, stops, reroll, always, never, critical } = step;
  const { on, extraHits, extraDamage } = critical ?? {};
  return {
    when,
    pool,
    roll,
    against,
    success,
    test: passes ?? stops,
    reroll,
    always,
    never,
    critical: on,
    extraHits,
    extraDamage,
  };
}

export function formulasIn({ health, attacks, steps, damage, perDamage }: Rulebook): Formula[] {
  const ofSteps = [...steps, ...perDamage].flatMap((step) => Object.values(formulasOf(step)));
  return [health, attacks, damage, ...ofSteps.filter((formula) => formula !== undefined)];
}

/** Whether a formula after a step reads that step's roll. */
export const isReadLater = (book: Rulebook, step: string): boolean =>
  formulasIn(book).some(({ mentions }) =>
    mentions.some(({ name }) => name.startsWith(`${canonical(step)}.`)),
  );

export function sequenceOf(book: Rulebook): Sequence {
  const unbound = (step: RuleStep): BoundStep => ({
    name: step.name ?? "",
    when: numberTerm(1),
    stops: step.stops !== undefined,
    skips: (step.critical?.skips ?? []).map(canonical),
    kept: isReadLater(book, step.name ?? ""),
    ...Object.fromEntries(
      Object.entries(formulasOf(step)).flatMap(([key, formula]) => (formula ? [[key, formula.term]] : [])),
    ),
  });
  return { steps: book.steps.map(unbound), damage: book.damage.term, perDamage: book.perDamage.map(unbound) };
}
