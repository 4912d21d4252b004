import { LIMITS } from "../../common/limits.js";
import type { Dice, Draw, Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { chain, draw, repeat, select, step } from "../../dice/steps.js";
import { type Bindings, bind, numberTerm, type Term } from "../../fields/formula/formula.js";
import { canonical } from "../../fields/spelling.js";
import type { Ranks } from "../ranks.js";
import { CRITICAL, counted, STOPPED, type Verdict, verdictOf } from "./rolls.js";
import { type BoundStep, bindSequence, type Sequence, skipped, stageOf } from "./sequence.js";

/** The target, and what is still to come for an attack on each of its parts. The state is the health it has lost. */
interface Course {
  readonly ranks: Ranks;
  readonly carryOver: boolean;
  readonly sequences: readonly Sequence[];
}

function byPart<T>(
  ranks: Ranks,
  each: readonly T[],
  stepOf: (item: T, part: number) => Step<number>,
): Step<number> {
  const steps = each.map(stepOf);
  return steps.length === 1
    ? (steps[0] as Step<number>)
    : select((lost) => steps[ranks.part(lost)] as Step<number>);
}

/** 1 if a point of damage gets through its own steps, or else 0. */
const pointFelt = shared((perDamage: readonly BoundStep[]): Draw<number> => {
  const verdicts = perDamage.map(verdictOf);
  return draw((dice) => Number(verdicts.every((verdict) => dice.draw(verdict) !== STOPPED)));
});

const damageRoll = ({ damage }: Sequence): Draw<number> => counted(damage, "damage", LIMITS.unitHealth);

const damageFelt = shared((roll: Draw<number>, felt: Draw<number>): Draw<number> => {
  const eachPoint = repeat(
    step<number>((total, dice) => total + dice.draw(felt)),
    roll,
  );
  return draw((dice) => dice.run(eachPoint, 0));
});

function suffer(dice: Dice, ranks: Ranks, lost: number, damage: number): number {
  const dealt = Math.min(damage, ranks.left(lost));
  dice.count("damageDealt", dealt);
  dice.count("damageWasted", damage - dealt);
  return lost + dealt;
}

function damageStep({ ranks, carryOver, sequences }: Course): Step<number> {
  const taking = (damage: Draw<number>) =>
    step<number>((lost, dice) => suffer(dice, ranks, lost, dice.draw(damage)));
  if (carryOver) {
    // Each point meets the profile of the model that would take it.
    const point = byPart(ranks, sequences, ({ perDamage }) => taking(pointFelt(perDamage)));
    return byPart(ranks, sequences, (sequence) => repeat(point, damageRoll(sequence)));
  }
  return byPart(ranks, sequences, (sequence) => {
    const roll = damageRoll(sequence);
    return taking(sequence.perDamage.length === 0 ? roll : damageFelt(roll, pointFelt(sequence.perDamage)));
  });
}

/** What follows a step that an attack on one part got through. */
function onward(course: Course, part: number, verdict: Verdict): Step<number> {
  const [result, roll = 0, against = 0, successes = 0] = typeof verdict === "number" ? [verdict] : verdict;
  const rule = course.sequences[part]?.steps[0] as BoundStep;
  const rolls = (prefix: string): Bindings => {
    const values = new Map(
      Object.entries({ roll, against, successes }).map(([name, value]) => [prefix + name, numberTerm(value)]),
    );
    return { termFor: (name) => values.get(name) };
  };
  const rest = course.sequences.map((sequence) =>
    bindSequence({ ...sequence, steps: sequence.steps.slice(1) }, rolls(`${canonical(rule.name)}.`)),
  );
  const ordinary = resolution({ ...course, sequences: rest });
  if (result !== CRITICAL) return ordinary;
  const skipping = (steps: readonly BoundStep[]) =>
    steps.map((later) => (rule.skips.includes(canonical(later.name)) ? skipped(later) : later));
  const withExtra = (damage: Term): Term =>
    rule.extraDamage
      ? { kind: "call", name: "+", terms: [damage, bind(rule.extraDamage, rolls(""))] }
      : damage;
  const sequences = rest.map(({ steps, damage, perDamage }) => ({
    steps: skipping(steps),
    damage: withExtra(damage),
    perDamage: skipping(perDamage),
  }));
  const critical = resolution({ ...course, sequences });
  if (!rule.extraHits) return critical;
  const stage = stageOf(rule.name);
  const extraHit = step<number>((lost, dice) => {
    dice.count(stage);
    return dice.run(ordinary, lost);
  });
  return chain([critical, repeat(extraHit, counted(bind(rule.extraHits, rolls("")), "extra hits"))]);
}

/** One attack, from the first of the steps that are still to come. */
const resolution = shared((course: Course): Step<number> => {
  if (course.sequences[0]?.steps.length === 0) return damageStep(course);
  return byPart(course.ranks, course.sequences, ({ steps }, part) => {
    const rule = steps[0] as BoundStep;
    const roll = verdictOf(rule);
    const stage = stageOf(rule.name);
    const followers = new Map<number | string, Step<number>>();
    return step((lost, dice) => {
      const verdict = dice.draw(roll);
      if (verdict === STOPPED) return lost;
      dice.count(stage);
      const key = typeof verdict === "number" ? verdict : verdict.join();
      let next = followers.get(key);
      if (!next) {
        next = onward(course, part, verdict);
        followers.set(key, next);
      }
      return dice.run(next, lost);
    });
  });
});

/** All the attacks of one copy. Their number is given for each part of the target. */
export const volley = shared((course: Course, attacks: readonly Term[]): Step<number> => {
  const rest = resolution(course);
  const attack = step<number>((lost, dice) => {
    dice.count("attacks");
    return dice.run(rest, lost);
  });
  return byPart(course.ranks, attacks, (term) => repeat(attack, counted(term, "attacks")));
});
