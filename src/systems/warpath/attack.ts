import type { Step } from "../../dice/dice.js";
import { chain, named, repeat } from "../../dice/steps.js";
import type { Attack, WeaponUse } from "../attack.js";
import { type Ranks, ranksOf, totalLost } from "../ranks.js";
import { copiesIn } from "../unit.js";
import { assumptionsOf } from "./assumptions.js";
import { type Clash, toughOf } from "./fields.js";
import { meleePools, pistolsOf, shootingPools } from "./pools.js";
import { damageIn, nerveTest, poolDie, renewRerolls, stateOf } from "./rolls.js";
import { diceRolled, explainVolley, type Volley, volleyOf } from "./volley.js";

const nameOf = ({ pool }: Volley): string => pool.weapon?.name ?? "Close combat";

/** A step for each copy that rolls dice. The part's last one also renews its re-rolls, for whoever is next. */
function stepsOf(clash: Clash, ranks: Ranks, volley: Volley, isLast: boolean): Step<number>[] {
  const die = poolDie(clash.sequence, ranks, volley.die);
  const byDice: Step<number>[] = [];
  const steps: Step<number>[] = [];
  let dice = 0;
  for (let copy = 0; copy < volley.pool.copies; copy++) {
    const own = diceRolled(volley, copy + 1) - diceRolled(volley, copy);
    if (own === 0) continue;
    dice = own;
    const step = byDice[dice] ?? named(nameOf(volley), repeat(die, dice));
    byDice[dice] = step;
    steps.push(step);
  }
  if (isLast && (volley.die.elite || volley.die.vicious)) {
    steps[steps.length - 1] = named(nameOf(volley), chain([repeat(die, dice), renewRerolls]));
  }
  return steps;
}

function noteOn(volley: Volley): string | undefined {
  if (diceRolled(volley) === 0) {
    const result = volley.share === 0 ? "so it cannot hit" : "and half of its one die is none";
    return `${nameOf(volley)} needs ${volley.modifiedHit}+ to hit, ${result}.`;
  }
  if (volley.die.toDamage.some((needed) => needed <= 6)) return undefined;
  return `${nameOf(volley)} cannot damage this target: it would need more than 6.`;
}

/** The damage that the target has taken once it first has some on a tough model; past its health if it has none. */
function firstToughDamage(models: readonly number[], health: readonly number[]): number {
  let damage = 1;
  for (let part = 0; health[part] === 1; part++) damage += models[part] ?? 0;
  return damage;
}

export function attack(clash: Clash): Attack<number> {
  const { attacker, target, situation } = clash;
  const models = target.parts.map((part) => part.models);
  const health = target.parts.map(({ profile }) => toughOf(profile));
  const ranks = ranksOf(models, health);
  const melee = situation.phase === "melee";
  const steps: Step<number>[] = [];
  const uses: WeaponUse[] = [];
  const notes: string[] = [];
  const volleys: Volley[] = [];

  for (const [index, part] of attacker.parts.entries()) {
    if (part.models === 0) continue;
    const rolling: Volley[] = [];
    for (const pool of (melee ? meleePools : shootingPools)(clash, part, notes)) {
      const volley = volleyOf(clash, part.profile, pool);
      const note = noteOn(volley);
      if (note) notes.push(note);
      if (diceRolled(volley) > 0) rolling.push(volley);
      volleys.push(volley);
      const weapon = pool.weapon?.name ?? null;
      uses.push({ part: index, weapon, copies: pool.copies, explain: () => explainVolley(volley, clash) });
    }
    for (const volley of rolling) steps.push(...stepsOf(clash, ranks, volley, volley === rolling.at(-1)));
  }

  return {
    health,
    start: (wounds) => stateOf(totalLost(wounds)),
    round: () => steps,
    aftermath: nerveTest(ranks, firstToughDamage(models, health)),
    wounds: (state) => ranks.wounds(damageIn(state)),
    uses,
    crowded: melee && attacker.parts.some((part) => copiesIn(pistolsOf(part)) > part.models),
    notes,
    assumptions: assumptionsOf(clash, volleys),
  };
}
