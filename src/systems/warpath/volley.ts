import { formatDiceExpression } from "../../dice/expression.js";
import { sumOf, withSources } from "../sources.js";
import type { Clash, UnitProfile } from "./fields.js";
import type { Pool } from "./pools.js";
import type { PoolDie } from "./rolls.js";

/** A pool, with the numbers that it needs against one target. */
export interface Volley {
  readonly pool: Pool;
  /** The roll to hit after modifiers, which may be below 2 or above 6. */
  readonly modifiedHit: number;
  /** The share of the pool that is rolled. */
  readonly share: 0 | 0.5 | 1;
  readonly defences: readonly number[];
  readonly die: PoolDie;
}

const SHARE_ROLLED = { "half-dice": 0.5, sixes: 1, impossible: 0 } as const;

export function volleyOf({ target, rules, need }: Clash, { abilities }: UnitProfile, pool: Pool): Volley {
  const modifiedHit = pool.hit[1] - sumOf(pool.modifiers);
  const defences = target.parts.map((part) => need(part, "defence"));
  return {
    pool,
    modifiedHit,
    share: modifiedHit > 6 ? SHARE_ROLLED[rules.sevenPlus] : 1,
    defences,
    // A natural 1 always fails.
    die: {
      toHit: Math.min(6, Math.max(2, modifiedHit)),
      toDamage: defences.map((defence) => Math.max(2, defence - pool.bonus[1])),
      blast: pool.blast,
      elite: Boolean(abilities.elite),
      vicious: Boolean(abilities.vicious),
    },
  };
}

/** The dice rolled by the pool's first copies, or by all of them. */
export const diceRolled = ({ pool, share }: Volley, copies = pool.copies): number =>
  Math.floor(copies * pool.diceEach * share);

export function explainVolley(volley: Volley, { target }: Clash): string[] {
  const { pool, modifiedHit, defences, die } = volley;
  const listed = pool.copies * pool.diceEach;
  const rolled = diceRolled(volley);
  const sources = withSources(`${pool.hit[0]} ${pool.hit[1]}+`, pool.modifiers);
  if (rolled === 0) return [`rolls no dice, needing ${modifiedHit}+: ${sources}`];
  const dice = `${rolled < listed ? `${rolled} of ` : ""}${listed} ${listed === 1 ? "die" : "dice"}`;
  const lines = [
    `rolls ${dice}${pool.indirect ? ", firing indirectly" : ""}`,
    `hits on ${die.toHit}+${modifiedHit > 6 ? ` in place of ${modifiedHit}+` : ""}: ${sources}`,
  ];
  if (die.elite) lines.push("Elite re-rolls the first miss of the round");
  if (die.blast) lines.push(`Blast makes each hit ${formatDiceExpression(die.blast)} hits`);
  for (const [index, needed] of die.toDamage.entries()) {
    const whom = target.parts.length > 1 ? ` ${target.parts[index]?.name}` : "";
    const result = needed > 6 ? `cannot damage${whom}, needing` : `damages${whom} on`;
    lines.push(`${result} ${needed}+: ${withSources(`Defence ${defences[index]}+`, [pool.bonus])}`);
  }
  if (die.vicious) lines.push("Vicious re-rolls the first failed damage die of the round");
  return lines;
}
