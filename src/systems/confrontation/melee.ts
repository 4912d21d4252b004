import type { Draw, Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { draw, repeat, step } from "../../dice/steps.js";
import type { Fight, Fighters } from "./fields.js";
import { KILLED, LEVELS, penaltyOf, penaltyText } from "./levels.js";
import type { Line } from "./line.js";
import type { Sequence } from "./sequence.js";
import { type Action, AUTO_HIT_TEXT, byLevel, everyModel, signedTerm } from "./volley.js";
import { wounding } from "./wounding.js";

const FAILED = 0;
const DEFENDED = 1;
const LANDED = 2;

/** An attack and the defence against it, both after penalties. `null` stands for a roll that is not made. */
const exchange = shared((sequence: Sequence, attack: number | null, defence: number | null) =>
  draw((dice): number => {
    dice.count("attacks");
    const total = attack === null ? 0 : sequence.attack(dice, { attack });
    if (total === null) return FAILED;
    dice.count("onTarget");
    return defence !== null && sequence.defend(dice, { needed: total - defence }) ? DEFENDED : LANDED;
  }),
);

interface Guard {
  /** How many attacks each model may try to defend in a round. */
  readonly dice: number;
  /** The defence of each of the target's parts; empty if it has no dice. */
  readonly defences: readonly number[];
}

const blow = shared(
  (sequence: Sequence, line: Line, attack: number | null, guard: Guard, hit: Step<number>) => {
    const unopposed = exchange(sequence, attack, null);
    const opposed = guard.defences.map((defence) =>
      LEVELS.slice(0, KILLED).map((_, level) => exchange(sequence, attack, defence - penaltyOf(level))),
    );
    return step<number>((state, dice) => {
      const defends = line.defenceSpent(state) < guard.dice && !line.wipedOut(state);
      const rolls = defends ? (opposed[line.part(state)]?.[line.level(state)] as Draw<number>) : unopposed;
      const result = dice.draw(rolls);
      if (result === FAILED) return state;
      const after = defends ? line.spendDefence(state) : state;
      return result === DEFENDED ? after : dice.run(hit, after);
    });
  },
);

const times = (count: number): string => (count === 1 ? "1 attack" : `${count} attacks`);

export function strike(fight: Fight, line: Line, part: Fighters): Action {
  const { target, situation, sequence, need } = fight;
  const { autoHit, attackDice } = situation;
  if (attackDice === 0) return { volleys: [], notes: [`${part.name} makes no attack: attackDice is 0.`] };
  const dice = autoHit ? 0 : situation.defenceDice;
  const guard = { dice, defences: dice === 0 ? [] : target.parts.map((each) => need(each, "defence")) };
  const skill = autoHit ? null : need(part, "attack");

  const volleys = byLevel(fight, part, everyModel(part)).map(({ level, copies }) => {
    const attack = skill === null ? null : skill - penaltyOf(level);
    const hit = wounding(fight, line, need(part, "strength"), level);
    const explain = () => [
      `each model makes ${times(attackDice)}`,
      attack === null
        ? AUTO_HIT_TEXT
        : `attacks on 2+, for a total of D6 ${signedTerm(attack)}: attack ${skill}${penaltyText(level)}`,
      ...guard.defences.map(
        (defence, index) =>
          `${target.parts[index]?.name} defends by reaching that total with D6 + ${defence}, less its wound ` +
          `penalty, against ${times(dice)} a model each round`,
      ),
      ...hit.explain(),
    ];
    return {
      weapon: null,
      copies,
      step: repeat(blow(sequence, line, attack, guard, hit.step), attackDice),
      explain,
    };
  });
  const notes = part.weapons.map(
    ({ weapon }) => `${weapon.name} is not used in melee, where a model's own strength counts.`,
  );
  return { volleys, notes };
}
