import type { Dice, Draw, Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { draw, step } from "../../dice/steps.js";
import type { Fight } from "./fields.js";
import { healthLost, KILLED, LIGHT, penaltyOf, penaltyText } from "./levels.js";
import type { Line } from "./line.js";
import type { Sequence, WoundRoll } from "./sequence.js";
import { signedTerm } from "./volley.js";
import { STAND_IN } from "./wound-table.js";

const woundRoll = shared((sequence: Sequence, roll: WoundRoll) => draw((dice) => sequence.wound(dice, roll)));

function suffer(sequence: Sequence, line: Line, state: number, wound: number, dice: Dice): number {
  if (wound >= LIGHT) dice.count("wounds");
  if (line.wipedOut(state)) {
    dice.count("damageWasted", healthLost(wound));
    return state;
  }
  const level = line.level(state);
  const worse = Math.min(KILLED, sequence.worsen(dice, { level, wound }));
  const dealt = healthLost(worse) - healthLost(level);
  dice.count("damageDealt", dealt);
  dice.count("damageWasted", Math.max(0, healthLost(wound) - dealt));
  return line.withLevel(state, worse);
}

const hit = shared((sequence: Sequence, line: Line, rolls: readonly Draw<number>[]) =>
  step<number>((state, dice) => {
    dice.count("hits");
    return suffer(sequence, line, state, dice.draw(rolls[line.part(state)] as Draw<number>), dice);
  }),
);

/** What a hit of some strength does to the target. */
export interface Wounding {
  readonly step: Step<number>;
  explain(): string[];
}

export function wounding(fight: Fight, line: Line, strength: number, level: number): Wounding {
  const { target, rules, sequence, need } = fight;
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
    step: hit(
      sequence,
      line,
      rolls.map((roll) => woundRoll(sequence, roll)),
    ),
    explain: () =>
      rolls.map((roll, index) => {
        const lead = signedTerm(roll.strength - roll.resilience);
        return (
          `wounds ${target.parts[index]?.name} at the higher die ${lead}: ` +
          `strength ${strength}${penaltyText(level)}, resilience ${roll.resilience}`
        );
      }),
  };
}
