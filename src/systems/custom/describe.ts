import { formatDiceExpression } from "../../dice/expression.js";
import type { Formula, Term } from "../../fields/formula/formula.js";
import type { Rulebook, RuleStep } from "./rulebook.js";

/** The formula as typed, with each field that it reads followed by its value: `roll + attacker.skill (3) >= 7`. */
function withValues({ text, mentions }: Formula, termFor: (name: string) => Term | undefined): string {
  let shown = text;
  for (const { name, typed, at, count } of mentions.toSorted((a, b) => b.at - a.at)) {
    const term = count === undefined ? termFor(name) : undefined;
    const value =
      term?.kind === "dice"
        ? formatDiceExpression(term.expression)
        : term?.kind === "number"
          ? term.value
          : undefined;
    if (value !== undefined)
      shown = `${shown.slice(0, at + typed.length)} (${value})${shown.slice(at + typed.length)}`;
  }
  return shown;
}

/** A weapon's lines for `explain`. */
export function describeRules(book: Rulebook, termFor: (name: string) => Term | undefined): string[] {
  const line = (step: RuleStep, heading: string): string => {
    const { critical } = step;
    const clauses = {
      "only when": step.when,
      "a pool of": step.pool,
      rolls: step.roll,
      against: step.against,
      counting: step.success,
      "passes if": step.passes,
      "stops the attack if": step.stops,
      "re-rolls if": step.reroll,
      "always if": step.always,
      "never if": step.never,
      "critical if": critical?.on,
      "for extra hits": critical?.extraHits,
      "for extra damage": critical?.extraDamage,
    };
    const words = Object.entries(clauses).flatMap(([lead, formula]) =>
      formula ? [`${lead} ${withValues(formula, termFor)}`] : [],
    );
    if (critical?.skips.length) words.push(`skipping ${critical.skips.join(" and ")}`);
    return `${heading}: ${words.join(", ")}`;
  };
  return [
    `attacks: ${withValues(book.attacks, termFor)}`,
    ...book.steps.map((step) => line(step, `${step.name}`)),
    `damage: ${withValues(book.damage, termFor)}${book.carryOver ? ", which carries over" : ""}`,
    ...book.perDamage.map((step) => line(step, `${step.name}, for each point`)),
  ];
}
