import { RuleError } from "../../../common/errors.js";
import { obtain } from "../../../common/maps.js";
import { sameContent } from "../../../dice/content-map.js";
import type { Dice, Draw } from "../../../dice/dice.js";
import { shared } from "../../../dice/shared.js";
import { draw } from "../../../dice/steps.js";
import type { Term } from "../../../fields/formula/formula.js";
import { SCORE } from "../compile/pool-uses.js";
import type { PoolLine } from "../compile/sequence.js";
import { evaluator, rollsIn } from "./evaluate.js";
import { spreadOver } from "./every-roll.js";
import { NO_VALUES, type Value } from "./values.js";

/** All that a pool remembers of one die. Faces that come to the same merge. */
export interface Die {
  /** What it adds to each of the pool's sums. */
  readonly adds: readonly number[];
  /** 0 unless the pool is sorted. */
  readonly score: number;
  readonly explodes: boolean;
  /** For a die that may be re-rolled if the pool has re-rolls left: the lower, the sooner. */
  readonly turn: number | null;
}

export interface DieRules
  extends Pick<PoolLine, "name" | "symbolDice" | "each" | "sums" | "reroll" | "explode"> {
  readonly roll: Term;
  readonly isSorted: boolean;
}

function rollOf({ name, roll, symbolDice }: DieRules, again: string) {
  if (roll.kind !== "text") {
    const evaluate = evaluator(roll, `for ${name}${again}`);
    return { sides: undefined, roll: draw((dice) => evaluate(dice, NO_VALUES)) };
  }
  const sides = symbolDice.find((die) => die.name === roll.text)?.sides;
  if (!sides) throw new RuleError(`"${name}" rolls "${roll.text}", which is not among the game's dice`);
  return { sides, roll: draw((dice) => dice.roll(sides.length, `${roll.text} for ${name}${again}`)) };
}

/** A roll that can fall in more ways is not searched for one that stops. The engines still find one that never does. */
const MOST_FACES = 5000;

export interface DieDraws {
  /** Rolled again at once if the rules say so. */
  readonly whole: Draw<Die>;
  /** The first roll alone, and the re-roll, for a pool whose re-rolls are limited. */
  readonly first: Draw<Die>;
  readonly second: Draw<Die>;
}

export const dieDraws = shared((rules: DieRules): DieDraws => {
  const purpose = `for ${rules.name}`;
  const [{ sides, roll }, { roll: reroll }] = [rollOf(rules, ""), rollOf(rules, ", re-rolled")];
  const symbols = rules.symbolDice.flatMap((die) => die.sides.flatMap(Object.keys));
  const blank = Object.fromEntries(symbols.map((symbol) => [symbol, 0]));
  const each = rules.each.map(({ name, term }) => ({ name, evaluate: evaluator(term, purpose) }));
  const [rerolls, explodes] = [rules.reroll, rules.explode].map((term) => term && evaluator(term, purpose));

  const dieOf = (dice: Dice, face: number, mayReroll: boolean): Die => {
    const values: Record<string, Value> = { ...blank, ...sides?.[face - 1], roll: face };
    for (const { name, evaluate } of each) values[name] = evaluate(dice, values);
    return {
      adds: rules.sums.map((name) => values[name] as number),
      score: rules.isSorted ? (values[SCORE] as number) : 0,
      explodes: Boolean(explodes?.(dice, values)),
      turn: mayReroll && rerolls?.(dice, values) ? face : null,
    };
  };
  const isSettledByFace = rollsIn([rules.each, rules.reroll, rules.explode]) === 0;
  /** Neighbouring faces that count alike take the same turn, so that they merge too. */
  const withEarliestTurn = (dice: Dice, die: Die): Die => {
    if (die.turn === null || die.turn <= 1 || !isSettledByFace) return die;
    let lowest = die;
    for (let turn = die.turn - 1; turn >= 1; turn--) {
      const lower = dieOf(dice, turn, true);
      if (!sameContent(lower, { ...die, turn })) break;
      lowest = lower;
    }
    return lowest;
  };
  /** Where a die follows from its face alone, each face is worked out once. */
  const byFace = (make: (dice: Dice, face: number) => Die): typeof make => {
    if (!isSettledByFace) return make;
    const known = new Map<number, Die>();
    return (dice, face) =>
      known.size < MOST_FACES ? obtain(known, face, () => make(dice, face)) : make(dice, face);
  };
  const rolled = byFace((dice, face) => dieOf(dice, face, true));
  const inTurn = byFace((dice, face) => withEarliestTurn(dice, dieOf(dice, face, true)));
  const rerolled = byFace((dice, face) => dieOf(dice, face, false));
  const second = draw((dice) => rerolled(dice, dice.draw(reroll)));
  if (explodes && spreadOver(MOST_FACES, (dice) => Number(dice.draw(second).explodes))?.least === 1)
    throw new RuleError(`every roll of "${rules.name}" explodes, so it never ends`);
  return {
    first: draw((dice) => inTurn(dice, dice.draw(roll))),
    second,
    whole: draw((dice) => {
      const die = rolled(dice, dice.draw(roll));
      return die.turn === null ? die : dice.draw(second);
    }),
  };
});
