import type { Draw, Step } from "../../dice/dice.js";
import { type DiceExpression, fixed, rolled } from "../../dice/expression.js";
import { shared } from "../../dice/shared.js";
import { draw, repeat, step } from "../../dice/steps.js";
import type { Ranks } from "../ranks.js";
import { asStep, onFirstModel } from "./effects.js";
import type { UnitProfile } from "./fields.js";
import { NEVER } from "./kinds.js";
import type { DamageModifiers, Sequence } from "./sequence.js";

/** Dice to roll, or the number itself where there are none. */
export const amountOf = (expression: DiceExpression, purpose: string): number | Draw<number> =>
  expression.terms.length === 0 ? Math.max(0, expression.constant) : rolled(expression, purpose);

export const damageRoll = shared(
  (modify: Sequence["damage"], damage: DiceExpression, modifiers: DamageModifiers): Draw<number> => {
    const roll = amountOf(damage, "for damage");
    if (typeof roll !== "number") return draw((dice) => modify(dice.draw(roll), modifiers));
    return rolled(fixed(modify(roll, modifiers)));
  },
);

const pointsFelt = shared((ignores: Sequence["feelNoPain"], needed: number, damage: Draw<number>) => {
  const eachPoint = repeat(
    step<number>((total, dice) => total + Number(!ignores(dice, needed))),
    damage,
  );
  return draw((dice) => dice.run(eachPoint, 0));
});

export const afterFeelNoPain = (sequence: Sequence, needed: number, damage: Draw<number>): Draw<number> =>
  needed < NEVER ? pointsFelt(sequence.feelNoPain, needed, damage) : damage;

export const feelNoPainOf = ({ feelNoPain = NEVER }: UnitProfile): number => feelNoPain;

export const mortalFeelNoPainOf = (unit: UnitProfile): number =>
  Math.min(feelNoPainOf(unit), unit.feelNoPainMortal ?? NEVER);

const ONE_POINT = draw(() => 1);

/** They are taken one at a time, so they carry over. `feelNoPain` has the roll of each part of the target. */
export function mortalWounds(
  sequence: Sequence,
  ranks: Ranks,
  feelNoPain: readonly number[],
  amount: DiceExpression,
): Step<number> {
  const points = feelNoPain.map((needed) => afterFeelNoPain(sequence, needed, ONE_POINT));
  return repeat(asStep(ranks, onFirstModel(ranks, points)), amountOf(amount, "for mortal wounds"));
}
