import { formatDiceExpression } from "../../dice/expression.js";
import { withSources } from "../sources.js";
import type { WarpathEngagement } from "./fields.js";
import { diceRolled, type PoolRoll } from "./pool.js";

export const nameOf = ({ pool }: PoolRoll): string => pool.weapon?.name ?? "Close combat";

/** Why a pool does nothing, if it cannot. */
export function whyHarmless(roll: PoolRoll): string | undefined {
  if (diceRolled(roll) === 0) {
    const result = roll.share === 0 ? "so it cannot hit" : "and half of its one die is none";
    return `${nameOf(roll)} needs ${roll.modifiedHit}+ to hit, ${result}.`;
  }
  if (roll.die.toDamage.some((needed) => needed <= 6)) return undefined;
  return `${nameOf(roll)} cannot damage this target: it would need more than 6.`;
}

export function explainRoll(roll: PoolRoll, { target }: WarpathEngagement): string[] {
  const { pool, modifiedHit, defences, die } = roll;
  const listed = pool.copies * pool.diceEach;
  const rolled = diceRolled(roll);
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
