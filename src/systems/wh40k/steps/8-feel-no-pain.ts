import type { Draw } from "../../../dice/dice.js";
import { shared } from "../../../dice/shared.js";
import { draw, repeat, step } from "../../../dice/steps.js";
import type { UnitProfile } from "../profiles/fields.js";
import { NEVER } from "../profiles/kinds.js";
import type { Sequence } from "../sequence.js";

export const feelNoPain: Sequence["feelNoPain"] = (dice, needed) =>
  dice.roll(6, "for Feel No Pain") >= needed;

export const feelNoPainOf = (target: UnitProfile): number => target.feelNoPain ?? NEVER;

/** Against mortal wounds, and the damage of a devastating wound, a model uses the better of its two rolls. */
export const mortalFeelNoPainOf = (target: UnitProfile): number =>
  Math.min(feelNoPainOf(target), target.feelNoPainMortal ?? NEVER);

const pointsNotIgnored = shared((ignores: Sequence["feelNoPain"], needed: number, damage: Draw<number>) => {
  const eachPoint = repeat(
    step<number>((total, dice) => total + Number(!ignores(dice, needed))),
    damage,
  );
  return draw((dice) => dice.run(eachPoint, 0));
});

/** What is left of some damage after a roll for each point. */
export const afterFeelNoPain = (
  sequence: Pick<Sequence, "feelNoPain">,
  needed: number,
  damage: Draw<number>,
): Draw<number> => (needed < NEVER ? pointsNotIgnored(sequence.feelNoPain, needed, damage) : damage);

export const explainFeelNoPain = (needed: number, what: string): string[] =>
  needed < NEVER ? [`ignores ${what} on ${needed}+: Feel No Pain`] : [];
