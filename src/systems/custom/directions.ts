// Which way each field is better, read from the formulas, so that an effect can `improve` it.

import { type Formula, isLookUp, type LookUp, type Term } from "../../fields/formula/formula.js";
import { canonical } from "../../fields/spelling.js";
import type { Holder } from "./check.js";
import type { Rulebook, RuleStep } from "./rulebook.js";

/** How one thing moves as another rises: 1 with it, -1 against it, 0 not at all, and NaN both ways. */
type Slope = number;

const together = (...slopes: Slope[]): Slope =>
  slopes.reduce((all, slope) => (all === 0 ? slope : slope === 0 || slope === all ? all : Number.NaN), 0);

const through = (inner: Slope, outer: () => Slope): Slope => (inner === 0 ? 0 : inner * outer());

function sizeOf(cell: Term): number {
  if (cell.kind !== "dice") return cell.kind === "number" ? cell.value : Number.NaN;
  const { terms, constant } = cell.expression;
  return terms.reduce((mean, { count, sides, sign }) => mean + (sign * count * (sides + 1)) / 2, constant);
}

const cellAt = (table: LookUp, key: number): Term | LookUp =>
  (table.findLast(({ from }) => from <= key) ?? (table[0] as LookUp[number])).cell;

function slopeBetween(low: Term | LookUp, high: Term | LookUp): Slope {
  if (!isLookUp(low) || !isLookUp(high)) return Math.sign(sizeOf(high as Term) - sizeOf(low as Term));
  return together(
    ...[...low, ...high].map(({ from }) => slopeBetween(cellAt(low, from), cellAt(high, from))),
  );
}

function slopeOfTable(table: LookUp, argument: number): Slope {
  if (argument > 0) return together(...table.map(({ cell }) => slopeOfTable(cell as LookUp, argument - 1)));
  return together(
    ...table.slice(1).map(({ cell }, row) => slopeBetween((table[row] as LookUp[number]).cell, cell)),
  );
}

const isNegative = (term: Term | undefined): boolean =>
  term?.kind === "call" && term.name === "-" && term.terms[0]?.kind === "number" && term.terms[0].value === 0;

/** Fields and rolls are taken to be 0 or more where they are multiplied. */
function slopeOfArgument(book: Rulebook, { name, terms }: Term & { kind: "call" }, place: number): Slope {
  const table = [...book.tables].find(([key]) => canonical(key) === name)?.[1];
  if (table) return slopeOfTable(table, place);
  const [first, second, third] = terms as [Term, Term, Term];
  if (name === "if") return place > 0 ? 1 : slopeBetween(third, second);
  if (name === "*") return isNegative(place === 0 ? second : first) ? -1 : 1;
  if (["-", "/", ">", ">="].includes(name)) return place === 0 ? 1 : -1;
  if (name === "<" || name === "<=") return place === 0 ? -1 : 1;
  if (name === "not") return -1;
  return ["=", "!=", "abs"].includes(name) ? Number.NaN : 1;
}

function slopeIn(book: Rulebook, term: Term, name: string): Slope {
  if (term.kind !== "call") return Number(term.kind === "name" && term.name === name);
  return together(
    ...term.terms.map((inner, place) =>
      through(slopeIn(book, inner, name), () => slopeOfArgument(book, term, place)),
    ),
  );
}

/** A formula, and how the harm that is done moves as it rises. */
type Use = readonly [Formula | undefined, () => Slope];

const harmFrom = (book: Rulebook, uses: readonly Use[], name: string): Slope =>
  together(
    ...uses.map(([formula, harm]) => (formula ? through(slopeIn(book, formula.term, name), harm) : 0)),
  );

function usesIn(book: Rulebook, step: RuleStep): Use[] {
  const { critical, pool } = step;
  const ofResult: Use[] = [
    [step.passes, () => 1],
    [step.stops, () => -1],
    ...[critical?.extraHits, critical?.extraDamage].map((formula): Use => [formula, () => 1]),
  ];
  const ofRoll = (roll: string, more: readonly Use[] = []): Slope =>
    together(
      harmFrom(book, [...ofResult, ...more], roll),
      harmFrom(book, allUses(book), `${canonical(step.name ?? "")}.${roll}`),
    );
  const ofSuccess = (): Slope => (pool ? ofRoll("successes") : step.stops ? -1 : 1);
  const success: Use = [step.success, ofSuccess];
  return [
    ...ofResult,
    success,
    [critical?.on, () => 1],
    [step.when, () => (critical || !(step.passes ?? step.stops) ? Number.NaN : -1)],
    [pool, ofSuccess],
    [step.roll, () => ofRoll("roll", [success])],
    [step.against, () => ofRoll("against")],
    [step.reroll, ofSuccess],
    [step.always, ofSuccess],
    [step.never, () => -ofSuccess()],
  ];
}

const allUses = (book: Rulebook): Use[] => [
  [book.attacks, () => 1],
  [book.damage, () => 1],
  [book.health, () => -1],
  ...[...book.steps, ...book.perDamage].flatMap((step) => usesIn(book, step)),
];

/** Which way a field is better for its owner, if the formulas all agree. A situation's owner is the attacker. */
export function betterWay(book: Rulebook, holder: Holder, key: string): "higher" | "lower" | undefined {
  const harm = (prefix: string): Slope => harmFrom(book, allUses(book), `${prefix}.${key}`);
  const slope = holder === "unit" ? together(harm("attacker"), -harm("target")) : harm(holder);
  return slope > 0 ? "higher" : slope < 0 ? "lower" : undefined;
}
