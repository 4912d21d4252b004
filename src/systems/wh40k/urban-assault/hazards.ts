import type { Step } from "../../../dice/dice.js";
import { type DiceExpression, fixed, formatDiceExpression } from "../../../dice/expression.js";
import { shared } from "../../../dice/shared.js";
import { draw, named, step } from "../../../dice/steps.js";
import type { Ranks } from "../../ranks.js";
import type { Context } from "../context.js";
import { hasKeyword, isVehicleOrMonster } from "../profiles/keywords.js";
import type { Round } from "../round.js";
import { explainFeelNoPain, mortalFeelNoPainOf } from "../steps/8-feel-no-pain.js";
import { mortalWounds } from "../steps/9-mortal-wounds.js";

interface Hazard {
  readonly about: string;
  /** The highest roll that is a mishap. */
  readonly upTo: number;
  readonly wounds: DiceExpression;
}

export const HAZARDS: Readonly<Record<string, Hazard>> = {
  "obstacle-crossing": {
    about: "A Vehicle or Monster crosses an obstacle: on a 1 it takes a mortal wound.",
    upTo: 1,
    wounds: fixed(1),
  },
  "wall-breach": {
    about: "A Vehicle or Monster drives through a wall: on a 1 or 2 it takes D3 mortal wounds.",
    upTo: 2,
    wounds: { terms: [{ count: 1, sides: 3, sign: 1 }], constant: 0 },
  },
};

const hazardRoll = shared((upTo: number, rerolls: boolean, harm: Step<number>) => {
  const goesWrong = draw(
    (dice) =>
      dice.roll(6, "for a mishap") <= upTo && (!rerolls || dice.roll(6, "for a mishap, re-rolled") <= upTo),
  );
  return step<number>((state, dice) => {
    if (!dice.draw(goesWrong)) return state;
    dice.mark("mishap");
    return dice.run(harm, state);
  });
});

export function roundOfHazard(name: string, context: Context, ranks: Ranks): Round {
  const { target } = context;
  const { upTo, wounds } = HAZARDS[name] as Hazard;
  const profiles = target.parts.map(({ profile }) => profile);
  const rams = profiles[0] !== undefined && hasKeyword(profiles[0], "ram");
  const explain = () => [
    `a mishap on ${upTo === 1 ? 1 : `${upTo} or less`}${rams ? ", re-rolled once: Ram" : ""}`,
    `mortal wounds from a mishap: ${formatDiceExpression(wounds)}`,
    ...target.parts.flatMap(({ name, profile }) =>
      explainFeelNoPain(mortalFeelNoPainOf(profile), `each mortal wound on ${name}`),
    ),
  ];
  return {
    steps: [named(name, hazardRoll(upTo, rams, mortalWounds(context, ranks, wounds)))],
    uses: [{ part: 0, weapon: null, copies: 1, explain }],
    notes: profiles.every(isVehicleOrMonster)
      ? []
      : [`Only Vehicles and Monsters may try ${name}; ${target.name} is resolved as if it could.`],
  };
}
