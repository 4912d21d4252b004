import type { Dice, Draw, Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { chain, draw, step, until } from "../../dice/steps.js";
import { attackRoll } from "./attack-roll.js";
import { reduced } from "./damage.js";
import type { AttackNumbers, SpecialRules } from "./numbers.js";
import { nextCopy, overheat } from "./overheat.js";
import type { Sequence } from "./sequence.js";
import { SPRAY, splashDamage } from "./splash.js";
import { casualtiesIn, heatIn, noExtraShot, type State, stateOf } from "./state.js";
import type { TargetModels } from "./target.js";

/** What one attack's dice decide. It holds only what changes the state, so that equivalent rolls merge. */
interface Outcome {
  readonly hit: boolean;
  readonly damage: number;
  readonly doubles: boolean;
  readonly overheated: boolean;
}

const outcomeOf = shared((sequence: Sequence, special: SpecialRules, numbers: AttackNumbers) => {
  const rollToHit = attackRoll(sequence, numbers.roll, special.burstOfFire);
  const doublesMatter = special.extraShot || special.spray;
  return draw((dice): Outcome => {
    dice.count("attacks");
    const roll = dice.draw(rollToHit);
    const overheated = special.overheat && roll.doubleOne;
    if (overheated) dice.mark("overheated");
    if (!roll.hit) return { hit: false, damage: 0, doubles: false, overheated };
    dice.count("hits");
    if (special.flash) dice.mark("actionToken");
    let damage = 0;
    if (numbers.damage) {
      const { base, bonus, doublesBonus } = numbers.damage;
      damage = reduced(
        sequence,
        sequence.damage(dice, { base, bonus, doublesBonus, roll }),
        numbers.againstHit,
        dice,
      );
    }
    damage += splashDamage(sequence, special.onTarget, numbers.againstSplash, dice);
    if (damage > 0) dice.count("damagingHits");
    return { hit: true, damage, doubles: doublesMatter && roll.doubles, overheated };
  });
});

export interface WeaponAttack {
  readonly special: SpecialRules;
  /** For each of the target's parts. */
  readonly byPart: readonly AttackNumbers[];
  readonly nearby: number;
  readonly chainShots: boolean;
  /** Its `slot` in the state's `Heat`, if it can overheat. */
  readonly slot: number;
}

/** All that one copy of a weapon does in a round. */
export const weaponAttack = shared(
  (sequence: Sequence, models: TargetModels, weapon: WeaponAttack): Step<State> => {
    const { special, byPart, nearby, slot } = weapon;
    const outcomes = byPart.map((numbers) => outcomeOf(sequence, special, numbers));
    const nearbyOnDoubles = special.spray ? [...special.onNearby, SPRAY] : special.onNearby;

    function attack(state: State, dice: Dice, earnsShot: boolean): State {
      let casualties = casualtiesIn(state);
      if (models.wipedOut(casualties)) return stateOf(casualties, heatIn(state));
      const { hit, damage, doubles, overheated } = dice.draw(
        outcomes[models.part(casualties)] as Draw<Outcome>,
      );
      if (hit) {
        const amounts = doubles ? nearbyOnDoubles : special.onNearby;
        const splash = (part: number) =>
          splashDamage(sequence, amounts, (byPart[part] as AttackNumbers).againstSplash, dice);
        casualties = models.hurt(casualties, damage, amounts.length > 0 ? nearby : 0, splash, dice);
      }
      if (overheated) return stateOf(casualties, overheat(heatIn(state), slot));
      return stateOf(casualties, heatIn(state), earnsShot && doubles);
    }

    const first = step<State>((state, dice) => {
      if (!special.overheat) return attack(state, dice, special.extraShot);
      const [cooling, heat] = nextCopy(heatIn(state), slot, dice);
      const next = stateOf(casualtiesIn(state), heat);
      return cooling ? next : attack(next, dice, special.extraShot);
    });
    if (!special.extraShot) return first;
    const extra = step<State>((state, dice) => attack(state, dice, weapon.chainShots));
    return chain([first, until(extra, noExtraShot)]);
  },
);
