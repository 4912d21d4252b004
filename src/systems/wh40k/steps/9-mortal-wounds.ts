import type { Step } from "../../../dice/dice.js";
import type { DiceExpression } from "../../../dice/expression.js";
import { draw, repeat } from "../../../dice/steps.js";
import type { Ranks } from "../../ranks.js";
import type { Context } from "../context.js";
import { allocate } from "./5-allocate.js";
import { asStep } from "./7-inflict-damage.js";
import { afterFeelNoPain, mortalFeelNoPainOf } from "./8-feel-no-pain.js";
import { amountOf } from "./rolls.js";

const ONE_POINT = draw(() => 1);

/** Mortal wounds allow no save. They are allocated one at a time, so they carry over to the next model. */
export function mortalWounds(
  { sequence, target }: Context,
  ranks: Ranks,
  amount: DiceExpression,
): Step<number> {
  const toEachPart = target.parts.map(({ profile }) =>
    afterFeelNoPain(sequence, mortalFeelNoPainOf(profile), ONE_POINT),
  );
  return repeat(asStep(ranks, allocate(ranks, toEachPart)), amountOf(amount, "for mortal wounds"));
}
