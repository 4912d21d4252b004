import type { Dice, Step } from "../../dice/dice.js";
import { type DiceExpression, rolled } from "../../dice/expression.js";
import { shared } from "../../dice/shared.js";
import { draw, repeat, step } from "../../dice/steps.js";
import type { Ranks } from "../ranks.js";
import type { Sequence } from "./sequence.js";

// A state is the target's damage times 4, plus a flag for each re-roll that the attacking part has used.
const ELITE_USED = 1;
const VICIOUS_USED = 2;
const ONE_DAMAGE = 4;

export const stateOf = (damage: number): number => damage * ONE_DAMAGE;
export const damageIn = (state: number): number => state >> 2;

export const renewRerolls: Step<number> = step((state) => stateOf(damageIn(state)));

const passes = shared((roll: (dice: Dice, needed: number) => boolean, needed: number) =>
  draw((dice) => roll(dice, needed)),
);

/** One hit's roll to damage. `needed` has an entry for each of the target's parts. */
const damageDie = shared(
  (roll: Sequence["damage"], ranks: Ranks, needed: readonly number[], vicious: boolean) => {
    const rolls = needed.map((number) => passes(roll, number));
    return step<number>((before, dice) => {
      const damage = damageIn(before);
      const damages = rolls[ranks.part(damage)] as (typeof rolls)[number];
      let state = before;
      dice.count("damageRolls");
      if (!dice.draw(damages)) {
        if (!vicious || state & VICIOUS_USED) return state;
        state |= VICIOUS_USED;
        if (!dice.draw(damages)) return state;
      }
      const wipedOut = damage === ranks.total;
      dice.count(wipedOut ? "damageWasted" : "damageDealt");
      return wipedOut ? state : state + ONE_DAMAGE;
    });
  },
);

/** All that one die of a pool needs to know. */
export interface PoolDie {
  readonly toHit: number;
  /** For each of the target's parts. */
  readonly toDamage: readonly number[];
  readonly blast: DiceExpression | undefined;
  readonly elite: boolean;
  readonly vicious: boolean;
}

/** One die of a pool, from the roll to hit to the damage that it does. */
export const poolDie = shared(
  (sequence: Sequence, ranks: Ranks, { toHit, toDamage, blast, elite, vicious }: PoolDie) => {
    const hits = passes(sequence.hit, toHit);
    const damage = damageDie(sequence.damage, ranks, toDamage, vicious);
    const hit = blast ? repeat(damage, rolled(blast, "for Blast")) : damage;
    return step<number>((before, dice) => {
      let state = before;
      dice.count("attacks");
      if (!dice.draw(hits)) {
        if (!elite || state & ELITE_USED) return state;
        state |= ELITE_USED;
        if (!dice.draw(hits)) return state;
      }
      dice.count("hits");
      return dice.run(hit, state);
    });
  },
);
