/* What several steps have in common: above all the D6 of a hit or wound roll, with its modifiers and re-rolls. */

import type { Dice, Draw } from "../../../dice/dice.js";
import { type DiceExpression, rolled } from "../../../dice/expression.js";
import { type Modifier, sumOf, withSources } from "../../sources.js";
import type { WeaponContext } from "../context.js";
import { REROLLS, type Reroll } from "../profiles/fields.js";
import { NEVER } from "../profiles/kinds.js";
import type { RollResult, Sequence, Test } from "../sequence.js";

/** Dice to roll, or the number itself where there are none. */
export const amountOf = (expression: DiceExpression, purpose: string): number | Draw<number> =>
  expression.terms.length === 0 ? Math.max(0, expression.constant) : rolled(expression, purpose);

/** What a hit or wound roll needs, and how that was worked out. */
export interface ModifiedRoll {
  readonly test: Test;
  /** The roll needed before modifiers. */
  readonly base: number;
  readonly modifiers: readonly Modifier[];
  /** What they come to, once limited. */
  readonly modifier: number;
}

/** The modifiers that the user gave the weapon and the situation. */
export function listedModifiers(
  { weapon, situation }: WeaponContext,
  field: "hitModifier" | "woundModifier",
): Modifier[] {
  const modifiers: Modifier[] = [];
  if (weapon.profile[field] !== 0) modifiers.push(["weapon", weapon.profile[field]]);
  if (situation[field] !== 0) modifiers.push(["situation", situation[field]]);
  return modifiers;
}

export const limitModifier: Sequence["limitModifier"] = (sum) => Math.max(-1, Math.min(1, sum));

export const widerReroll = (a: Reroll, b: Reroll): Reroll =>
  REROLLS.indexOf(a) < REROLLS.indexOf(b) ? b : a;

/** A natural roll below `lowest` always fails. Otherwise a critical roll always succeeds. */
export function testOf(needed: number, critical: number, reroll: Reroll, lowest = 2): Test {
  return {
    needed: Math.max(lowest, Math.min(needed, critical)),
    critical: Math.max(lowest, critical),
    reroll,
  };
}

function isRerolled(roll: number, { needed, critical, reroll }: Test): boolean {
  if (reroll === "none") return false;
  if (reroll === "ones") return roll === 1;
  return roll < (reroll === "failed" ? needed : critical);
}

export function rollTest(dice: Dice, test: Test, purpose: string, rerollPurpose: string): RollResult {
  let roll = dice.roll(6, purpose);
  if (isRerolled(roll, test)) roll = dice.roll(6, rerollPurpose);
  if (roll >= test.critical) return "critical";
  return roll >= test.needed ? "success" : "failure";
}

/** Joins the phrases that apply, for a line of `explain`. */
export const withCommas = (phrases: readonly (string | false | undefined)[]): string =>
  phrases.filter(Boolean).join(", ");

const REROLL_PHRASES: Readonly<Record<Reroll, string>> = {
  none: "",
  ones: "re-rolling ones",
  failed: "re-rolling failures",
  noncritical: "re-rolling all but criticals",
};

/** A line such as `hits on 4+: skill 3+, dense cover -1, re-rolling ones`. */
export function explainRoll(verb: string, roll: ModifiedRoll, causes: string, lowest?: number): string {
  const { test, base, modifiers, modifier } = roll;
  if (test.needed >= NEVER) return `never ${verb}: ${causes}`;
  const reasons = withCommas([
    withSources(causes, modifiers),
    modifier !== sumOf(modifiers) && `modifiers held to ${modifier > 0 ? "+" : ""}${modifier}`,
    lowest === undefined
      ? base - modifier < 2 && test.needed === 2 && "a natural 1 fails"
      : `natural rolls below ${lowest} fail`,
    base - modifier > test.needed && `a natural ${test.critical} is critical`,
    REROLL_PHRASES[test.reroll],
  ]);
  return `${verb} on ${test.needed}+: ${reasons}`;
}
