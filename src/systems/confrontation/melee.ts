import type { Draw, Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { draw, repeat, step } from "../../dice/steps.js";
import { everyModel, groupByLevel, type PartAttacks } from "./attackers.js";
import type { ConfrontationEngagement, ConfrontationPart } from "./fields.js";
import type { Sequence } from "./sequence.js";
import type { TargetStates } from "./target.js";
import { KILLED, LEVELS, penaltyOf, penaltyText } from "./wound-levels.js";
import { AUTO_HIT_TEXT, hitOf, signedTerm } from "./wound-roll.js";

const FAILED = 0;
const DEFENDED = 1;
const HIT = 2;

/** An attack and the defence against it, both after penalties. `null` stands for a roll that is not made. */
const attackAndDefence = shared((sequence: Sequence, attack: number | null, defence: number | null) =>
  draw((dice): number => {
    dice.count("attacks");
    const total = attack === null ? 0 : sequence.attack(dice, { attack, defence: defence ?? undefined });
    if (total === null) return FAILED;
    dice.count("onTarget");
    return defence !== null && sequence.defend(dice, { needed: total - defence }) ? DEFENDED : HIT;
  }),
);

interface Defence {
  /** How many attacks each model may try to defend in a round. */
  readonly dice: number;
  /** The defence of each of the target's parts; empty if it has no dice. */
  readonly values: readonly number[];
}

const meleeAttack = shared(
  (sequence: Sequence, states: TargetStates, attack: number | null, defence: Defence, hit: Step<number>) => {
    const unopposed = attackAndDefence(sequence, attack, null);
    const opposed = defence.values.map((value) =>
      LEVELS.slice(0, KILLED).map((_, level) => attackAndDefence(sequence, attack, value - penaltyOf(level))),
    );
    return step<number>((state, dice) => {
      const defends = states.defenceSpent(state) < defence.dice && !states.wipedOut(state);
      const rolls = defends
        ? (opposed[states.part(state)]?.[states.level(state)] as Draw<number>)
        : unopposed;
      const result = dice.draw(rolls);
      if (result === FAILED) return state;
      const after = defends ? states.spendDefence(state) : state;
      return result === DEFENDED ? after : dice.run(hit, after);
    });
  },
);

const ROLLING_ON_TEXT =
  "a 6 is rolled again and added, failing on a 1, if the target has a defence die left and that makes a hit likelier";

const attacksText = (count: number): string => (count === 1 ? "1 attack" : `${count} attacks`);

export function meleeAttacks(
  engagement: ConfrontationEngagement,
  states: TargetStates,
  part: ConfrontationPart,
): PartAttacks {
  const { target, situation, sequence, need } = engagement;
  const { autoHit, attackDice } = situation;
  if (attackDice === 0) return { groups: [], notes: [`${part.name} makes no attack: attackDice is 0.`] };
  const dice = autoHit ? 0 : situation.defenceDice;
  const defence = { dice, values: dice === 0 ? [] : target.parts.map((each) => need(each, "defence")) };
  const skill = autoHit ? null : need(part, "attack");

  const groups = groupByLevel(engagement, part, everyModel(part)).map(({ level, copies }) => {
    const attack = skill === null ? null : skill - penaltyOf(level);
    const hit = hitOf(engagement, states, need(part, "strength"), level);
    const explain = () => [
      `each model makes ${attacksText(attackDice)}`,
      attack === null
        ? AUTO_HIT_TEXT
        : `attacks on 2+, for a total of D6 ${signedTerm(attack)}: attack ${skill}${penaltyText(level)}`,
      ...(dice > 0 ? [ROLLING_ON_TEXT] : []),
      ...defence.values.map(
        (value, index) =>
          `${target.parts[index]?.name} defends by reaching that total with D6 + ${value}, less its wound ` +
          `penalty, against ${attacksText(dice)} a model each round`,
      ),
      ...hit.explain(),
    ];
    return {
      weapon: null,
      copies,
      step: repeat(meleeAttack(sequence, states, attack, defence, hit.step), attackDice),
      explain,
    };
  });
  const notes = part.weapons.map(
    ({ weapon }) => `${weapon.name} is not used in melee, where a model's own strength counts.`,
  );
  return { groups, notes };
}
