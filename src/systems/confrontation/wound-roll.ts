import type { Dice, Draw, Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { draw, step } from "../../dice/steps.js";
import type { ConfrontationEngagement } from "./fields.js";
import type { Sequence, WoundRoll } from "./sequence.js";
import type { TargetStates } from "./target.js";
import { healthLost, KILLED, LIGHT, penaltyOf, penaltyText } from "./wound-levels.js";
import { STAND_IN } from "./wound-table.js";

export const AUTO_HIT_TEXT = "hits without a roll: autoHit";

/** `+ 3` or `- 2`, to follow a die. */
export const signedTerm = (value: number): string => `${value < 0 ? "-" : "+"} ${Math.abs(value)}`;

const woundRoll = shared((sequence: Sequence, roll: WoundRoll) => draw((dice) => sequence.wound(dice, roll)));

function applyWound(
  sequence: Sequence,
  states: TargetStates,
  state: number,
  wound: number,
  dice: Dice,
): number {
  if (wound >= LIGHT) dice.count("wounds");
  if (states.wipedOut(state)) {
    dice.count("damageWasted", healthLost(wound));
    return state;
  }
  const level = states.level(state);
  const worse = Math.min(KILLED, sequence.worsen(dice, { level, wound }));
  const dealt = healthLost(worse) - healthLost(level);
  dice.count("damageDealt", dealt);
  dice.count("damageWasted", Math.max(0, healthLost(wound) - dealt));
  return states.withLevel(state, worse);
}

const hitStep = shared((sequence: Sequence, states: TargetStates, rolls: readonly Draw<number>[]) =>
  step<number>((state, dice) => {
    dice.count("hits");
    return applyWound(sequence, states, state, dice.draw(rolls[states.part(state)] as Draw<number>), dice);
  }),
);

/** All that follows a hit: the wound roll, and its result on the first living model. */
export interface Hit {
  readonly step: Step<number>;
  explain(): string[];
}

/** `level` is the wound level of the attacking model. */
export function hitOf(
  engagement: ConfrontationEngagement,
  states: TargetStates,
  strength: number,
  level: number,
): Hit {
  const { target, rules, sequence, need } = engagement;
  const penalty = penaltyOf(level);
  const rolls = target.parts.map(
    (part): WoundRoll => ({
      strength: strength - penalty,
      resilience: need(part, "resilience"),
      table: rules.woundTable ?? STAND_IN,
      doubleSix: rules.doubleSix,
    }),
  );
  return {
    step: hitStep(
      sequence,
      states,
      rolls.map((roll) => woundRoll(sequence, roll)),
    ),
    explain: () =>
      rolls.map((roll, index) => {
        const modifier = signedTerm(roll.strength - roll.resilience);
        return (
          `wounds ${target.parts[index]?.name} at the higher die ${modifier}: ` +
          `strength ${strength}${penaltyText(level)}, resilience ${roll.resilience}`
        );
      }),
  };
}
