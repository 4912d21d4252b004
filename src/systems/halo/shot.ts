import type { Dice, Draw, Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { chain, draw, step, until } from "../../dice/steps.js";
import { cool, nextCopy, overheat } from "./overheat.js";
import type { AttackRoll, Damage, Protection, Sequence } from "./sequence.js";
import type { Squad } from "./squad.js";
import { casualtiesIn, heatIn, noShotOwed, type State, stateOf } from "./state.js";

/** What of a weapon is the same whichever model it is aimed at. */
export interface Effects {
  readonly burstOfFire: boolean;
  readonly overheat: boolean;
  readonly extraShot: boolean;
  readonly flash: boolean;
  readonly spray: boolean;
  /** Dealt to the model hit after the hit itself, each on its own: Blast or Barrage. */
  readonly onTarget: readonly number[];
  /** Dealt to each nearby model, each on its own: Blast, Area or Barrage. */
  readonly onNearby: readonly number[];
}

/** The numbers of an attack on a model of one part. */
export interface Aim {
  readonly roll: AttackRoll;
  /** `null` where the hit itself deals nothing: Barrage and Flash. */
  readonly damage: Damage | null;
  readonly againstHit: Protection;
  readonly againstSplash: Protection;
}

/** Only what changes the state, so that rolls that come to the same thing merge. */
interface Outcome {
  readonly hit: boolean;
  readonly damage: number;
  readonly doubles: boolean;
  readonly overheated: boolean;
}

export const SPRAY = 1;

const attackRoll = shared((sequence: Sequence, roll: AttackRoll, burstOfFire: boolean) => {
  const once = draw((dice) => sequence.attack(dice, roll));
  if (!burstOfFire) return once;
  return draw((dice) => {
    const first = dice.draw(once);
    return first.hit ? first : dice.draw(once);
  });
});

const reduced = (sequence: Sequence, damage: number, { damageReduction, armour }: Protection, dice: Dice) =>
  sequence.reduce(dice, { damage, damageReduction, armour });

function eachReduced(
  sequence: Sequence,
  amounts: readonly number[],
  protection: Protection,
  dice: Dice,
): number {
  let total = 0;
  for (const amount of amounts) total += reduced(sequence, amount, protection, dice);
  return total;
}

const outcomeOf = shared((sequence: Sequence, effects: Effects, aim: Aim) => {
  const rollToHit = attackRoll(sequence, aim.roll, effects.burstOfFire);
  const doublesMatter = effects.extraShot || effects.spray;
  return draw((dice): Outcome => {
    dice.count("attacks");
    const roll = dice.draw(rollToHit);
    const overheated = effects.overheat && roll.doubleOne;
    if (overheated) dice.mark("overheated");
    if (!roll.hit) return { hit: false, damage: 0, doubles: false, overheated };
    dice.count("hits");
    if (effects.flash) dice.mark("actionToken");
    let damage = 0;
    if (aim.damage) {
      const { base, bonus, doublesBonus } = aim.damage;
      damage = reduced(
        sequence,
        sequence.damage(dice, { base, bonus, doublesBonus, roll }),
        aim.againstHit,
        dice,
      );
    }
    damage += eachReduced(sequence, effects.onTarget, aim.againstSplash, dice);
    if (damage > 0) dice.count("damagingHits");
    return { hit: true, damage, doubles: doublesMatter && roll.doubles, overheated };
  });
});

export interface Shot {
  readonly effects: Effects;
  /** For each of the target's parts. */
  readonly aims: readonly Aim[];
  readonly nearby: number;
  readonly chainShots: boolean;
  /** Where its overheated copies are counted. */
  readonly slot: number;
}

/** All that one copy of a weapon does in a round. */
export const shotOf = shared((sequence: Sequence, squad: Squad, shot: Shot): Step<State> => {
  const { effects, aims, nearby, slot } = shot;
  const outcomes = aims.map((aim) => outcomeOf(sequence, effects, aim));
  const sprayed = effects.spray ? [...effects.onNearby, SPRAY] : effects.onNearby;

  function attack(state: State, dice: Dice, earnsShot: boolean): State {
    let casualties = casualtiesIn(state);
    if (squad.wipedOut(casualties)) return stateOf(casualties, heatIn(state));
    const { hit, damage, doubles, overheated } = dice.draw(outcomes[squad.part(casualties)] as Draw<Outcome>);
    if (hit) {
      const amounts = doubles ? sprayed : effects.onNearby;
      const splash = (part: number) =>
        eachReduced(sequence, amounts, (aims[part] as Aim).againstSplash, dice);
      casualties = squad.hurt(casualties, damage, amounts.length > 0 ? nearby : 0, splash, dice);
    }
    if (overheated) return stateOf(casualties, overheat(heatIn(state), slot));
    return stateOf(casualties, heatIn(state), earnsShot && doubles);
  }

  const first = step<State>((state, dice) => {
    if (!effects.overheat) return attack(state, dice, effects.extraShot);
    const [cooling, heat] = nextCopy(heatIn(state), slot, dice);
    const next = stateOf(casualtiesIn(state), heat);
    return cooling ? next : attack(next, dice, effects.extraShot);
  });
  if (!effects.extraShot) return first;
  const extra = step<State>((state, dice) => attack(state, dice, shot.chainShots));
  return chain([first, until(extra, noShotOwed)]);
});

export const coolDown = step<State>((state) => stateOf(casualtiesIn(state), cool(heatIn(state))));
