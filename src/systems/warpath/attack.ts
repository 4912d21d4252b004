import type { Step } from "../../dice/dice.js";
import { shared } from "../../dice/shared.js";
import { chain, named, repeat } from "../../dice/steps.js";
import type { Attack, WeaponUse, Wounds } from "../attack.js";
import { type Ranks, ranksOf, totalLost } from "../ranks.js";
import { copiesIn } from "../unit.js";
import { assumptionsOf } from "./assumptions.js";
import { explainRoll, nameOf, whyHarmless } from "./explain.js";
import { toughOf, type WarpathEngagement } from "./fields.js";
import { meleePools, pistolsOf } from "./melee.js";
import { nerveTest } from "./nerve.js";
import { diceRolled, type PoolRoll, poolRollOf } from "./pool.js";
import { damageIn, poolDie, renewRerolls, stateOf } from "./rolls.js";
import { shootingPools } from "./shooting.js";

/** A step for each copy that rolls dice. A part's last step also resets Elite and Vicious for the next part. */
function stepsOf(
  engagement: WarpathEngagement,
  ranks: Ranks,
  roll: PoolRoll,
  isLast: boolean,
): Step<number>[] {
  const die = poolDie(engagement.sequence, ranks, roll.die);
  const stepByDice: Step<number>[] = [];
  const steps: Step<number>[] = [];
  let dice = 0;
  for (let copy = 0; copy < roll.pool.copies; copy++) {
    const own = diceRolled(roll, copy + 1) - diceRolled(roll, copy);
    if (own === 0) continue;
    dice = own;
    const step = stepByDice[dice] ?? named(nameOf(roll), repeat(die, dice));
    stepByDice[dice] = step;
    steps.push(step);
  }
  if (isLast && (roll.die.elite || roll.die.vicious)) {
    steps[steps.length - 1] = named(nameOf(roll), chain([repeat(die, dice), renewRerolls]));
  }
  return steps;
}

// Attacks that have these very functions share what a battle works out from them.
const start = (wounds?: Wounds): number => stateOf(totalLost(wounds));
const woundsIn = shared((ranks: Ranks) => (state: number) => ranks.wounds(damageIn(state)));

export function attack(engagement: WarpathEngagement): Attack<number> {
  const { attacker, target, situation } = engagement;
  const models = target.parts.map((part) => part.models);
  const health = target.parts.map(({ profile }) => toughOf(profile));
  const ranks = ranksOf(models, health);
  const melee = situation.phase === "melee";
  const steps: Step<number>[] = [];
  const uses: WeaponUse[] = [];
  const notes: string[] = [];
  const rolls: PoolRoll[] = [];

  for (const [index, part] of attacker.parts.entries()) {
    if (part.models === 0) continue;
    const rolling: PoolRoll[] = [];
    for (const pool of (melee ? meleePools : shootingPools)(engagement, part, notes)) {
      const roll = poolRollOf(engagement, part.profile, pool);
      const note = whyHarmless(roll);
      if (note) notes.push(note);
      if (diceRolled(roll) > 0) rolling.push(roll);
      rolls.push(roll);
      const weapon = pool.weapon?.name ?? null;
      uses.push({ part: index, weapon, copies: pool.copies, explain: () => explainRoll(roll, engagement) });
    }
    for (const roll of rolling) steps.push(...stepsOf(engagement, ranks, roll, roll === rolling.at(-1)));
  }

  return {
    health,
    start,
    round: () => steps,
    aftermath: nerveTest(models, health),
    wounds: woundsIn(ranks),
    uses,
    crowded: melee && attacker.parts.some((part) => copiesIn(pistolsOf(part)) > part.models),
    notes,
    assumptions: assumptionsOf(engagement, rolls),
  };
}
