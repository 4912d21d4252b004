import type { Ranks } from "../../ranks.js";
import { byPart } from "../state.js";
import { asStep, type Harm } from "./7-inflict-damage.js";

/**
 * An attack is allocated to the first living model, in the order that the target's parts are listed. Given the
 * harm that it would do to a model of each part, this picks the right one when the attack is made.
 */
export function allocate(ranks: Ranks, toEachPart: readonly Harm[]): Harm {
  const first = toEachPart[0] as Harm;
  if (toEachPart.every((harm) => harm === first)) return first;
  return byPart(
    ranks,
    toEachPart.map((harm) => asStep(ranks, harm)),
  );
}
