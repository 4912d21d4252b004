import { Draw, type Step } from "../../../dice/dice.js";
import { type DiceExpression, fixed, formatDiceExpression, rolled } from "../../../dice/expression.js";
import { shared } from "../../../dice/shared.js";
import { draw, step } from "../../../dice/steps.js";
import type { Ranks } from "../../ranks.js";
import { isAtHalfRange, type WeaponContext } from "../context.js";
import type { UnitProfile } from "../profiles/fields.js";
import type { DamageModifiers, Sequence } from "../sequence.js";
import { lostIn } from "../state.js";
import { amountOf, withCommas } from "./rolls.js";

export const damage: Sequence["damage"] = (rolled, { halved, melta, reduction }) => {
  if (rolled + melta === 0) return 0;
  return Math.max(1, Math.ceil((halved ? rolled / 2 : rolled) + melta - reduction));
};

/** In 11th edition Melta is added before the damage is halved. */
export const eleventhDamage: Sequence["damage"] = (rolled, modifiers) =>
  damage(rolled + modifiers.melta, { ...modifiers, melta: 0 });

const modifiersOf = (context: WeaponContext, target: UnitProfile): DamageModifiers => ({
  halved: target.halveDamage,
  melta: isAtHalfRange(context) ? (context.weapon.profile.abilities.melta ?? 0) : 0,
  reduction: target.damageReduction,
});

const modifiedRoll = shared(
  (
    modify: Sequence["damage"],
    expression: DiceExpression,
    rerollUpTo: number,
    modifiers: DamageModifiers,
  ): Draw<number> => {
    const roll = amountOf(expression, "for damage");
    if (typeof roll === "number") return rolled(fixed(modify(roll, modifiers)));
    if (rerollUpTo === 0) return draw((dice) => modify(dice.draw(roll), modifiers));
    const reroll = rolled(expression, "for damage, re-rolled");
    return draw((dice) => {
      const first = dice.draw(roll);
      return modify(first <= rerollUpTo ? dice.draw(reroll) : first, modifiers);
    });
  },
);

/** The damage of one unsaved wound on this model. */
export function damageRoll(context: WeaponContext, target: UnitProfile): Draw<number> {
  const { damage, rerollDamage } = context.weapon.profile;
  return modifiedRoll(context.sequence.damage, damage, rerollDamage, modifiersOf(context, target));
}

/** Damage goes to the first living model, and what exceeds its wounds is lost. */
const inflict = shared((ranks: Ranks, damage: Draw<number>) =>
  step<number>((state, dice) => {
    const rolled = dice.draw(damage);
    if (rolled === 0) return state;
    const dealt = Math.min(rolled, ranks.left(lostIn(ranks, state)));
    dice.count("damageDealt", dealt);
    dice.count("damageWasted", rolled - dealt);
    return state + dealt;
  }),
);

/**
 * What an attack does from some point in the sequence on. If that is only damage to one model, it is a draw of
 * the amount, which is faster: one table serves whatever the target has lost. If it can reach several models, as
 * Sustained Hits can, it is a step.
 */
export type Harm = Draw<number> | Step<number>;

export const asStep = (ranks: Ranks, harm: Harm): Step<number> =>
  harm instanceof Draw ? inflict(ranks, harm) : harm;

export function explainDamage(context: WeaponContext, target: UnitProfile): string {
  const { halved, melta, reduction } = modifiersOf(context, target);
  const { damage, rerollDamage } = context.weapon.profile;
  const halving = halved && "halved";
  const bonus = melta > 0 && `+${melta} for Melta at half range`;
  return `damage: ${withCommas([
    formatDiceExpression(damage),
    rerollDamage > 0 && damage.terms.length > 0 && `re-rolling ${rerollDamage} or less`,
    ...(context.edition === 11 ? [bonus, halving] : [halving, bonus]),
    reduction > 0 && `-${reduction} for damage reduction, to no less than 1`,
  ])}`;
}
